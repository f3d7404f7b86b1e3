"""Who may use the console, who has which thread, absences, notices of changes, and unpublished drafts."""

from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from storage.tables.columns import ROWS_ERASED, Instant, metadata

users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, ForeignKey("businesses.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("invited", Instant, nullable=False),
    Column("invited_by", Text),
    Column("seen", Instant),
    Column("revoked", Instant),
    Index("users_by_business", "business"),
)

user_tokens = Table(
    "user_tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("user", Text, ForeignKey("users.id"), nullable=False),
    Column("purpose", Text, nullable=False),
    Column("expires", Instant, nullable=False),
)

failed_sign_ins = Table(
    "failed_sign_ins",
    metadata,
    Column("source", Text, nullable=False),
    Column("at", Instant, nullable=False),
    Index("failed_sign_ins_by_source", "source"),
)

assignments = Table(
    "assignments",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("business", Text, nullable=False),
    Column("user", Text, ForeignKey("users.id"), nullable=False),
    info=ROWS_ERASED,
)

absences = Table(
    "absences",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, ForeignKey("businesses.id"), nullable=False),
    Column("staff", Text, nullable=False),
    Column("start", Instant, nullable=False),
    Column("finish", Instant, nullable=False),
    Column("service", Text),
    Index("absences_by_staff", "business", "staff", "finish"),
)

notices = Table(
    "notices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("subject", Text, nullable=False),
    Column("class_id", BigInteger),
    Column("start", Instant, nullable=False),
    Column("at", Instant, nullable=False),
    Column("event", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("last_heard", JSON, nullable=False),
    Column("state", Text, nullable=False),
    Column("until", Instant),
    Column("reason", Text),
    Index("notices_by_subject", "contact", "subject"),
    Index("notices_by_class", "class_id"),
    Index("notices_by_time", "business", "at"),
    info=ROWS_ERASED,
)


drafts = Table(
    "drafts",
    metadata,
    Column("user", Text, ForeignKey("users.id"), primary_key=True),
    Column("file", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("based_on", Integer, nullable=False),
    Column("text", Text),
)
