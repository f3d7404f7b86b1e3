"""Statements that every turn runs, compiled once and then run on the driver's own cursor.

SQLAlchemy still writes the SQL and converts the values. Leaving out its bookkeeping for each execution saves about a
fifth of a turn's CPU. A prepared statement cannot have an `expanding` parameter.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Delete, Dialect, Insert, SelectBase, TextClause, Update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]
Convert = Callable[[Any], Any]
Statement = SelectBase | TextClause | Insert | Update | Delete


class _Compiled:
    def __init__(self, statement: Statement, dialect: Dialect, names: Sequence[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names), for_executemany=True)
        assert isinstance(compiled, SQLCompiler)
        self.sql = str(compiled)
        self._order = compiled.positiontup
        parameters = {name: parameter for parameter, name in compiled.bind_names.items()}
        self._constants = {name: parameter.value for name, parameter in parameters.items() if not parameter.required}
        writers = {name: each.type.dialect_impl(dialect).bind_processor(dialect) for name, each in parameters.items()}
        self._writers: list[tuple[str, Convert]] = [(name, write) for name, write in writers.items() if write]
        columns = () if isinstance(statement, TextClause) else statement.exported_columns
        self.gives_rows = len(columns) > 0
        readers = (column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns)
        self._readers: list[tuple[int, Convert]] = [(at, read) for at, read in enumerate(readers) if read]

    def parameters(self, values: Values) -> Any:
        bound = {**self._constants, **values}
        for name, write in self._writers:
            bound[name] = write(bound[name])
        return bound if self._order is None else list(map(bound.__getitem__, self._order))

    def row(self, stored: Sequence[Any]) -> list[Any]:
        row = list(stored)
        for at, read in self._readers:
            row[at] = read(row[at])
        return row


class Prepared:
    """An insert or an update sets the columns that its values name."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def rows(self, db: Connection, values: Values) -> list[list[Any]]:
        compiled, cursor = self._execute(db, [values])
        return [compiled.row(row) for row in cursor.fetchall()]

    def first(self, db: Connection, values: Values) -> list[Any] | None:
        rows = self.rows(db, values)
        return rows[0] if rows else None

    def run(self, db: Connection, *each: Values) -> int:
        """Once for each set of values. Gives the number of rows changed."""
        if not each:
            return 0
        compiled, cursor = self._execute(db, each)
        if compiled.gives_rows:
            cursor.fetchall()  # Until then, SQLite would keep its snapshot open.
        return int(cursor.rowcount)

    def _execute(self, db: Connection, each: Sequence[Values]) -> tuple[_Compiled, Any]:
        key = (self, *each[0])
        try:
            compiled, cursor = db.info.get(key) or db.info.setdefault(key, self._ready_on(db, tuple(each[0])))
            if len(each) == 1:
                cursor.execute(compiled.sql, compiled.parameters(each[0]))
            else:
                cursor.executemany(compiled.sql, [compiled.parameters(values) for values in each])
        except db.dialect.loaded_dbapi.Error as error:
            raise DBAPIError.instance(None, None, error, db.dialect.loaded_dbapi.Error, dialect=db.dialect) from error
        return compiled, cursor

    def _ready_on(self, db: Connection, names: tuple[str, ...]) -> tuple[_Compiled, Any]:
        """The connection keeps it: a cursor that has run a statement before remembers how to convert its values."""
        key = (db.dialect.name, *names)
        if key not in self._compiled:
            self._compiled[key] = _Compiled(self._statement, db.dialect, names)
        return self._compiled[key], db.connection.cursor()
