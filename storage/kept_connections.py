"""Connections that stay open, and that threads take turns with.

Going through SQLAlchemy's pool each time, three times a turn, was a tenth of its CPU. The connection that rested last
is lent first, since its pages and prepared statements are the likeliest to be at hand.
"""

import select
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import TimeoutError as PoolTimeout

MOST_CONNECTIONS = 10

_PATIENCE_SECONDS = 10


class KeptConnections:
    """Their driver begins no transaction by itself."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._has_a_server = engine, engine.dialect.name != "sqlite"
        self._idle: list[Connection] = []
        self._places: SimpleQueue[None] = SimpleQueue()  # A semaphore, at a fraction of the cost of threading's.
        for _ in range(MOST_CONNECTIONS):
            self._places.put(None)
        if self._has_a_server:
            event.listen(engine, "before_cursor_execute", _note_a_stream)

    @contextmanager
    def borrowed(self) -> Iterator[Connection]:
        try:
            self._places.get(timeout=_PATIENCE_SECONDS)
        except Empty:
            raise PoolTimeout(f"all {MOST_CONNECTIONS} connections are in use") from None
        try:
            connection = self._take()
            try:
                yield connection
            except BaseException:
                _discard(connection, for_good=_is_still_streaming(connection))
                raise
            if self._has_a_server and _is_still_streaming(connection):
                _discard(connection, for_good=True)
            else:
                self._idle.append(connection)
        finally:
            self._places.put(None)

    def _take(self) -> Connection:
        connection = self._idle_or_new()
        while self._has_a_server and _was_hung_up(connection):
            _discard(connection, for_good=True)
            connection = self._idle_or_new()
        return connection

    def _idle_or_new(self) -> Connection:
        with suppress(IndexError):
            return self._idle.pop()
        connection = self._engine.connect()
        connection.begin()  # It sends nothing. It only keeps SQLAlchemy and Alembic from committing by themselves.
        return connection

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


def _discard(connection: Connection, *, for_good: bool) -> None:
    """Either way it is rolled back, whatever state it was left in."""
    if for_good:
        connection.invalidate()
    connection.close()


def _note_a_stream(connection: Connection, cursor: Any, *_statement: object) -> None:
    if hasattr(cursor, "name"):
        connection.info.setdefault("streams", []).append(cursor)


def _is_still_streaming(connection: Connection) -> bool:
    """A server-side cursor that is closed later, as by the collector, would abort the next borrower's transaction."""
    return not connection.invalidated and any(not cursor.closed for cursor in connection.info.pop("streams", ()))


def _was_hung_up(connection: Connection) -> bool:
    """An idle connection has nothing to read unless the server has hung up. Looking is far cheaper than a ping."""
    watch = select.poll()
    watch.register(connection.connection.fileno(), select.POLLIN)
    return bool(watch.poll(0))
