"""Published versions, and the folders that they came from."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, Table, Text

from storage.tables.columns import Instant, metadata

versions = Table(
    "versions",
    metadata,
    Column("business", Text, ForeignKey("businesses.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("published", Instant, nullable=False),
    Column("files", JSON, nullable=False),
    Column("digest", Text),
    Column("author", Text),
    Column("note", Text),
    Column("former_services", JSON),  # The names of those that only earlier versions had, by id and language.
)

copies = Table(
    "copies",
    metadata,
    Column("host", Text, primary_key=True),
    Column("path", Text, primary_key=True),
    Column("business", Text, ForeignKey("businesses.id"), nullable=False),
    Column("version", Integer, nullable=False),
)
