"""The ledger."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from storage.tables.columns import ROWS_ERASED, ROWS_KEPT, Serial, index_where, metadata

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
    info=ROWS_KEPT,
)
index_where("ledger_by_source", ledger.c.source.is_not(None), ledger.c.contact, ledger.c.source)

ledger_details = Table(
    "ledger_details",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("business", Text, nullable=False),
    Column("details", Text, nullable=False),
    info=ROWS_ERASED,
    sqlite_with_rowid=False,
)
