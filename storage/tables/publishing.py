"""Published versions."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, Table, Text

from storage.tables.columns import Instant, metadata

versions = Table(
    "versions",
    metadata,
    Column("business", Text, ForeignKey("businesses.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("published", Instant, nullable=False),
    Column("files", JSON, nullable=False),
)
