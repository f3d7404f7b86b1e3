"""What keeping a business running needs: its open problems, its day's spending, and its contacts' other addresses."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, Table, Text

from storage.tables.columns import ROWS_ERASED, Instant, metadata

problems = Table(
    "problems",
    metadata,
    Column("business", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("description", Text, nullable=False),
    Column("since", Instant, nullable=False),
    Column("until", Instant),
    Column("failing", Boolean, nullable=False),
)

spending = Table(
    "spending",
    metadata,
    Column("business", Text, primary_key=True),
    Column("day", Text, nullable=False),
    Column("segments", Integer, nullable=False),
)

other_addresses = Table(
    "other_addresses",
    metadata,
    Column("business", Text, primary_key=True),
    Column("address", Text, primary_key=True),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Index("other_addresses_by_contact", "contact"),
    info=ROWS_ERASED,
)
