"""Groups, approvals, standby queues, documents, invitations and seats held for friends."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from storage.tables.columns import PERSONAL, ROWS_ERASED, Instant, Serial, metadata

group_members = Table(
    "group_members",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Index("group_members_by_name", "business", "name"),
    info=ROWS_ERASED,
)

approvals = Table(
    "approvals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("status", Text, nullable=False),
    Column("asked", JSON, nullable=False),
    Column("decided_by", Text),
    Column("reason", Text, info=PERSONAL),
    info=ROWS_ERASED,
)

queue_places = Table(
    "queue_places",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("queue", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("joined", Instant, nullable=False),
    Column("answers", JSON, nullable=False, info=PERSONAL),
    Column("rank", Integer, nullable=False),
    Column("is_here", Boolean, nullable=False),
    Column("warned", Boolean, nullable=False),
    Column("called", Instant),
    Index("queue_places_by_queue", "business", "queue", "joined"),
    Index("queue_places_by_contact", "contact"),
    info=ROWS_ERASED,
    sqlite_autoincrement=True,
)

documents = Table(
    "documents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("version", Text, nullable=False),
    Column("attendee", Text, info=PERSONAL),
    Column("status", Text, nullable=False),
    Column("given", Instant, nullable=False),
    Column("expires", Instant),
    Index("documents_by_contact", "contact"),
    info=ROWS_ERASED,
)

invited_clients = Table(
    "invited_clients",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("campaign", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("wave", Integer, nullable=False),
    Column("booking", Text),
    Index("invited_clients_by_wave", "business", "campaign", "wave", "booking"),
    info=ROWS_ERASED,
)

friend_seats = Table(
    "friend_seats",
    metadata,
    Column("business", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("beside", Text, nullable=False),
    Column("hold", Text, nullable=False),
    Index("friend_seats_by_contact", "contact"),
    info=ROWS_ERASED,
)

counters = Table(
    "counters",
    metadata,
    Column("contact", Text, primary_key=True),
    Column("business", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("total", BigInteger, nullable=False),
    Column("since", Instant, nullable=False),
    info=ROWS_ERASED,
)
