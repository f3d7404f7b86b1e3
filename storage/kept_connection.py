"""A SQLite connection that stays open and that threads take turns with.

SQLite has one writer anyway, and makes the others sleep and poll, where a lock hands over at once. Keeping the
connection also spares each turn three trips through the pool, which were a tenth of its CPU.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, text

from storage.prepared import Prepared

_BEGIN, _COMMIT = Prepared(text("BEGIN IMMEDIATE")), Prepared(text("COMMIT"))
_SET_FLUSHING = {
    True: Prepared(text("PRAGMA synchronous = FULL")),
    False: Prepared(text("PRAGMA synchronous = NORMAL")),
}


class KeptConnection:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._lock = engine, threading.Lock()
        self._connection: Connection | None = None

    @contextmanager
    def borrowed(self) -> Iterator[Connection]:
        with self._lock:
            if self._connection is None:
                self._connection = self._engine.connect()
                # Only so that SQLAlchemy and Alembic commit nothing themselves: the driver begins no transaction.
                self._connection.begin()
            try:
                yield self._connection
            except BaseException:
                self._drop()  # Which rolls back, whatever state it was left in.
                raise

    @contextmanager
    def transaction(self, *, flushed: bool | None) -> Iterator[Connection]:
        """`flushed`: whether its commit waits for the disk. None leaves that as the connection was opened."""
        with self.borrowed() as connection:
            if flushed is not None:
                _SET_FLUSHING[flushed].run(connection, {})
            _BEGIN.run(connection, {})
            yield connection
            _COMMIT.run(connection, {})

    def close(self) -> None:
        with self._lock:
            self._drop()

    def _drop(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()
