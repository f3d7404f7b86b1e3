"""API keys, outgoing webhooks and photos."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    literal_column,
)

from storage.tables.columns import ROWS_ERASED, Instant, index_where, metadata
from storage.tables.core import bookings

# Written out, since a database uses a partial index only for a query that has its very words.
WAS_BOOKED = bookings.c.status != literal_column("'held'")
index_where("bookings_by_reference", WAS_BOOKED, bookings.c.reference)

api_keys = Table(
    "api_keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, ForeignKey("businesses.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("hash", Text, nullable=False),
    Column("scopes", JSON, nullable=False),
    Column("per_second", Integer, nullable=False),
    Column("created", Instant, nullable=False),
    Column("revoked", Instant),
)

api_answers = Table(
    "api_answers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text),
    Column("at", Instant, nullable=False),
    Column("request", Text, nullable=False),
    Column("body", Text, nullable=False),
    Index("api_answers_by_age", "business", "at"),
    info=ROWS_ERASED,
)
index_where("api_answers_by_contact", api_answers.c.contact.is_not(None), api_answers.c.contact)

webhooks = Table(
    "webhooks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, ForeignKey("businesses.id"), nullable=False),
    Column("url", Text, nullable=False),
    Column("events", JSON, nullable=False),
    Column("masked", Boolean, nullable=False),
    Column("queued_to", BigInteger, nullable=False),
    Column("given_up", Integer, nullable=False),
    Column("last_fault", Text),
)

webhook_deliveries = Table(
    "webhook_deliveries",
    metadata,
    Column("webhook", Text, ForeignKey("webhooks.id", ondelete="CASCADE"), primary_key=True),
    Column("entry", BigInteger, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("due", Instant, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("webhook_deliveries_by_due", "webhook", "due", "entry"),
    info=ROWS_ERASED,
)

photos = Table(
    "photos",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("at", Instant, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Index("photos_by_contact", "contact"),
    info=ROWS_ERASED,
)
