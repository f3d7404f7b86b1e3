"""Writing many items: in one transaction, or in short ones between which others can write."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from storage.database import Connection, Database

T = TypeVar("T")

AT_A_TIME = 200
_PAUSE_SECONDS = 0.11  # A writer that is waiting for SQLite tries again every tenth of a second.


def paced(items: Iterable[T]) -> Iterator[list[T]]:
    """Gives a few items at a time, with a pause after each few."""
    left = iter(items)
    while part := list(islice(left, AT_A_TIME)):
        yield part
        time.sleep(_PAUSE_SECONDS)


class Writer(ABC):
    @abstractmethod
    def in_parts(self, items: Iterable[T], work: Callable[[Connection, Iterable[T]], object]) -> None: ...

    def each(self, items: Iterable[T], work: Callable[[Connection, T], object]) -> None:
        self.in_parts(items, lambda db, part: [work(db, item) for item in part])


@dataclass(frozen=True)
class AtOnce(Writer):
    db: Connection

    def in_parts(self, items: Iterable[T], work: Callable[[Connection, Iterable[T]], object]) -> None:
        work(self.db, items)


@dataclass(frozen=True)
class InParts(Writer):
    database: Database

    def in_parts(self, items: Iterable[T], work: Callable[[Connection, Iterable[T]], object]) -> None:
        for part in paced(items):
            self.database.write(lambda db: work(db, part))  # noqa: B023
