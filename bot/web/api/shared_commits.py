"""Requests that arrive together share one transaction, and so one wait for the disk."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from bot.engine.turn import Refused
from storage.database import Connection, Database

T = TypeVar("T")
Work = Callable[[Connection], Any]


class SharedCommits:
    def __init__(self, database: Database) -> None:
        self._database, self._writing = database, threading.Lock()
        self._waiting: deque[tuple[Work, Future[Any]]] = deque()

    def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once it is committed. `work` may raise Refused, but only before it has changed anything."""
        result: Future[T] = Future()
        self._waiting.append((work, result))
        with self._writing:
            if not result.done():
                self._commit([self._waiting.popleft() for _ in range(len(self._waiting))])
        return result.result()

    def _commit(self, batch: list[tuple[Work, Future[Any]]]) -> None:
        try:
            outcomes = self._database.write(lambda db: [_outcome(work, db) for work, _ in batch])
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, result), outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, Exception):
                result.set_exception(outcome)
            else:
                result.set_result(outcome)


def _outcome(work: Work, db: Connection) -> Any:
    try:
        return work(db)
    except Refused as refusal:
        return refusal
