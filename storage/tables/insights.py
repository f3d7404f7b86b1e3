"""What has been counted from the ledger. None of it holds anything that a client typed."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from storage.tables.columns import ROWS_ERASED, ROWS_KEPT, Instant, metadata

daily_counts = Table(
    "daily_counts",
    metadata,
    Column("business", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("measure", Text, primary_key=True),
    Column("label", Text, primary_key=True),
    Column("total", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

counting_marks = Table(
    "counting_marks",
    metadata,
    Column("business", Text, primary_key=True),
    Column("through", BigInteger, nullable=False),
    Column("round", BigInteger, nullable=False),
)

counted_threads = Table(
    "counted_threads",
    metadata,
    Column("contact", Text, primary_key=True),
    Column("state", Text, nullable=False),
    info=ROWS_KEPT,
    sqlite_with_rowid=False,
)

missed_texts = Table(
    "missed_texts",
    metadata,
    Column("contact", Text, primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("business", Text, nullable=False),
    Column("at", Instant, nullable=False),
    Index("missed_texts_by_time", "business", "at"),
    info=ROWS_ERASED,
)
