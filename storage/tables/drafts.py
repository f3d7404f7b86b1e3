"""Edits that a console user has saved but not yet published."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from storage.tables.columns import metadata

drafts = Table(
    "drafts",
    metadata,
    Column("user", Text, ForeignKey("users.id"), primary_key=True),
    Column("file", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("based_on", Integer, nullable=False),
    Column("text", Text),
)
