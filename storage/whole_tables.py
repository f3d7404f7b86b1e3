"""Copying whole tables from one database to another, of either kind."""

from collections.abc import Sequence

from sqlalchemy import JSON, Connection, Table, Text, cast, column, func, select, table, text

_ROWS_AT_ONCE = 200  # A row may hold a photo.
_SQLITE_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))


def copy_tables(source: Connection, target: Connection, tables: Sequence[Table]) -> None:
    """The target's tables are empty, and each is named after those that it refers to."""
    for each in tables:
        _copy_rows(source, target, each)
        if each.autoincrement_column is not None:
            highest = target.execute(select(func.max(each.autoincrement_column))).scalar() or 0
            _set_counter(target, each, max(highest, _counter(source, each)))


def empty_tables(db: Connection, tables: Sequence[Table]) -> None:
    if db.dialect.name == "postgresql":
        db.execute(text(f"TRUNCATE {', '.join(map(db.dialect.identifier_preparer.format_table, tables))}"))
    else:
        for each in reversed(tables):
            db.execute(each.delete())


def _copy_rows(source: Connection, target: Connection, which: Table) -> None:
    """JSON goes as the text that it is, since decoding it would confuse its null with SQL's."""
    is_json = {each.name: isinstance(each.type, JSON) for each in which.c}
    query = select(*(cast(each, Text).label(each.name) if is_json[each.name] else each for each in which.c))
    into = table(which.name, *(column(each.name, None if is_json[each.name] else each.type) for each in which.c))
    with source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)) as found:
        for rows in found.partitions():
            target.execute(into.insert(), [row._asdict() for row in rows])


def _counter(db: Connection, which: Table) -> int:
    """Gives the last id that was given out. Its row may be gone while a conversation still names it."""
    if db.dialect.name == "postgresql":
        if not (sequence := _sequence(db, which)):
            return 0
        return db.execute(text(f"SELECT last_value - (NOT is_called)::int FROM {sequence}")).scalar() or 0
    return db.execute(select(_SQLITE_COUNTERS.c.seq).where(_SQLITE_COUNTERS.c.name == which.name)).scalar() or 0


def _set_counter(db: Connection, which: Table, last: int) -> None:
    if db.dialect.name == "sqlite":
        db.execute(_SQLITE_COUNTERS.delete().where(_SQLITE_COUNTERS.c.name == which.name))
        db.execute(_SQLITE_COUNTERS.insert(), {"name": which.name, "seq": last})
    elif sequence := _sequence(db, which):
        db.execute(text(f"ALTER SEQUENCE {sequence} RESTART WITH {last + 1}"))  # Unlike setval, this is rolled back.


def _sequence(db: Connection, which: Table) -> str | None:
    name: str | None = db.execute(select(func.pg_get_serial_sequence(which.name, which.primary_key.c[0].name))).scalar()
    return name
