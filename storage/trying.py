"""Dry runs."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from storage.database import Connection, Database

T = TypeVar("T")


class _RollBack(Exception):
    pass


def try_out(database: Database, work: Callable[[Connection], T]) -> T:
    """What a transaction would give, with none of its writes kept."""
    results = []

    def work_and_undo(db: Connection) -> None:
        results.append(work(db))
        raise _RollBack

    with suppress(_RollBack):
        database.write(work_and_undo)
    return results[-1]
