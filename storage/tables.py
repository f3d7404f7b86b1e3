"""The schema as it stands after the last migration."""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Instant(TypeDecorator[datetime]):
    """Microseconds since 1970, which both databases compare alike whatever their time zone."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MICROSECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MICROSECOND


# SQLite numbers rows by itself only in a column whose type is exactly INTEGER.
Serial = BigInteger().with_variant(Integer, "sqlite")


def _index_where(name: str, condition: ColumnElement[bool], *columns: ColumnElement[Any]) -> None:
    Index(name, *columns, sqlite_where=condition, postgresql_where=condition)


# Every index that a row is in costs its commit another page, so none has rows that no query looks for, and SQLite
# keeps small rows in their key's own tree.
metadata = MetaData()

businesses = Table(
    "businesses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("next_send", Instant),
    Column("next_urgent_send", Instant),
)

versions = Table(
    "versions",
    metadata,
    Column("business", Text, ForeignKey("businesses.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("published", Instant, nullable=False),
    Column("files", JSON, nullable=False),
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
    Index("contacts_by_address", "business", "address", unique=True),
    sqlite_with_rowid=False,
)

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
    Column("wording", Text),
    Index("consents_by_contact", "contact"),
)

runs = Table(
    "runs",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("state", Text, nullable=False),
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
    Column("place", Text),
    Column("start", Instant, nullable=False),
    Column("finish", Instant, nullable=False),
    Column("busy_until", Instant, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("attendees", JSON, nullable=False),
    Column("price", BigInteger, nullable=False),
    Column("currency", Text, nullable=False),
    Column("series", Text),
    Column("revision", Integer, nullable=False),
    Column("notes", JSON, nullable=False),
    Index("bookings_by_contact", "contact", "status", "start"),
    sqlite_with_rowid=False,
)
_index_where("bookings_by_class", bookings.c.class_id.is_not(None), bookings.c.class_id)
_index_where("bookings_by_staff", bookings.c.class_id.is_(None), *bookings.c["business", "staff", "start"])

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
    sqlite_with_rowid=False,
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Instant, nullable=False),
    Column("businesses", JSON, nullable=False),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("sequence", Integer, nullable=False),
    Column("source", Text),
    Column("body", Text, nullable=False),
    Column("hash", Text, nullable=False),
    Index("ledger_by_contact", "contact", "sequence", unique=True),
)
_index_where("ledger_by_source", ledger.c.source.is_not(None), ledger.c.contact, ledger.c.source)

ledger_details = Table(
    "ledger_details",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("business", Text, nullable=False),
    Column("details", Text, nullable=False),
    sqlite_with_rowid=False,
)
