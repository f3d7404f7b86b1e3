"""Businesses, contacts, bookings and jobs."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from storage.tables.columns import PERSONAL, ROWS_ERASED, ROWS_KEPT, Instant, Serial, index_where, metadata

businesses = Table(
    "businesses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("next_send", Instant),
    Column("next_urgent_send", Instant),
)

contacts = Table(
    "contacts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, ForeignKey("businesses.id"), nullable=False),
    Column("address", Text, nullable=False),
    Column("country", Text),
    Column("name", Text),
    Column("language", Text),
    Column("opted_out", Boolean, nullable=False),
    Column("marketing", Boolean, nullable=False),
    Column("handoff_until", Instant),
    Column("wake_at", Instant),
    Column("unsent", Integer, nullable=False),
    Column("entries", Integer, nullable=False),
    Column("last_hash", Text, nullable=False),
    Column("profile", JSON, nullable=False),
    Column("tally", JSON, nullable=False),
    Column("channel", Text, nullable=False, server_default="sms"),
    Column("zone", Text),
    Column("needs_person", Instant),
    Index("contacts_by_address", "business", "address", unique=True),
    sqlite_with_rowid=False,
)
index_where("contacts_in_need", contacts.c.needs_person.is_not(None), *contacts.c["business", "needs_person"])

consents = Table(
    "consents",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("at", Instant, nullable=False),
    Column("scope", Text, nullable=False),
    Column("granted", Boolean, nullable=False),
    Column("source", Text, nullable=False),
    Column("wording", Text, info=PERSONAL),
    Index("consents_by_contact", "contact"),
    info=ROWS_KEPT,
)

runs = Table(
    "runs",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("state", Text, nullable=False),
    info=ROWS_ERASED,
)

classes = Table(
    "classes",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, ForeignKey("businesses.id"), nullable=False),
    Column("service", Text, nullable=False),
    Column("planned", Instant, nullable=False),
    Column("start", Instant, nullable=False),
    Column("finish", Instant, nullable=False),
    Column("capacity", Integer, nullable=False),
    Column("staff", Text),
    Column("place", Text),
    Column("open", Boolean, nullable=False),
    Column("changed_by_staff", Boolean, nullable=False),
    Index("classes_by_service", "business", "service", "start"),
    Index("classes_by_start", "business", "start"),
)

staff = Table(
    "staff",
    metadata,
    Column("business", Text, ForeignKey("businesses.id"), primary_key=True),
    Column("name", Text, primary_key=True),
)

bookings = Table(
    "bookings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("reference", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("held_until", Instant),
    Column("service", Text, nullable=False),
    Column("variant", Text),
    Column("class_id", BigInteger, ForeignKey("classes.id")),
    Column("staff", Text),
    Column("place", Text, info=PERSONAL),
    Column("start", Instant, nullable=False),
    Column("finish", Instant, nullable=False),
    Column("busy_until", Instant, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("attendees", JSON, nullable=False, info=PERSONAL),
    Column("price", BigInteger, nullable=False),
    Column("currency", Text, nullable=False),
    Column("series", Text),
    Column("revision", Integer, nullable=False),
    Column("notes", JSON, nullable=False, info=PERSONAL),
    Index("bookings_by_contact", "contact", "status", "start"),
    info=ROWS_KEPT,
    sqlite_with_rowid=False,
)
index_where("bookings_by_class", bookings.c.class_id.is_not(None), bookings.c.class_id)
index_where("bookings_by_staff", bookings.c.class_id.is_(None), *bookings.c["business", "staff", "start"])

waitlist = Table(
    "waitlist",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("service", Text, nullable=False),
    Column("class_id", BigInteger, ForeignKey("classes.id")),
    Column("earliest", Instant, nullable=False),
    Column("latest", Instant, nullable=False),
    Column("request", Text, nullable=False),
    Column("skipped_until", Instant),
    Index("waitlist_by_time", "business", "latest"),
    Index("waitlist_by_contact", "contact"),
    info=ROWS_ERASED,
    sqlite_autoincrement=True,
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text),
    Column("kind", Text, nullable=False),
    Column("due", Instant),
    Column("claim", Integer, nullable=False),
    Column("payload", JSON, nullable=False),
    Index("jobs_by_due", "due"),
    Index("jobs_by_contact", "contact", "kind"),
    info=ROWS_ERASED,
    sqlite_with_rowid=False,
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Instant, nullable=False),
    Column("businesses", JSON, nullable=False),
)

# Every turn adds a row, and only a replay reads them, so it has no index.
turns = Table(
    "turns",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("at", Instant, nullable=False),
    Column("tape", Text, nullable=False),
    info=ROWS_ERASED,
)
