"""What every table is built from."""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Dialect, Index, Integer, MetaData, TypeDecorator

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


def index_where(name: str, condition: ColumnElement[bool], *columns: ColumnElement[Any]) -> None:
    Index(name, *columns, sqlite_where=condition, postgresql_where=condition)


# Every index that a row is in costs its commit another page, so none has rows that no query looks for, and SQLite
# keeps small rows in their key's own tree.
metadata = MetaData()

# What erasing a contact does to a table that has a `contact` column. Each such table gives one as its `info`.
ROWS_ERASED = {"erasure": "rows"}
ROWS_KEPT = {"erasure": "columns"}  # Only the columns whose `info` is PERSONAL are emptied.
PERSONAL = {"personal": True}
