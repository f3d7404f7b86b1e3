"""What is wrong with a workspace, and where."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

Where = tuple[str | int, ...]  # The keys and list positions that lead to a value in a file.
Problems = Iterator[tuple[Where, str]]  # What is wrong at each place, before its file and line are known.

MOST_FAULTS = 50
_LONGEST_MESSAGE = 1200


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    line: int
    message: str
    conversation: tuple[str, ...] = field(default=(), compare=False)  # For a fault on a path, the shortest way to it.

    def __post_init__(self) -> None:
        # A message may quote a value of any length. Its start says what is wrong, and its end gives the fix.
        if len(self.message) > _LONGEST_MESSAGE:
            object.__setattr__(self, "message", f"{self.message[:300]} ... {self.message[-200:]}")

    def __str__(self) -> str:
        told = ["  The shortest conversation that gets there:", *self.conversation] if self.conversation else []
        return f"{self.file}:{self.line}: {self.message}" + ("\n" + "\n    ".join(told) if told else "")


def capped(faults: Iterable[Fault]) -> list[Fault]:
    """The first faults, in order. An iterator is not read past the limit, so the rest are never looked for."""
    found: set[Fault] = set()
    for fault in faults:
        found.add(fault)
        if len(found) > MOST_FAULTS + 1:  # A list that is already capped has one more line, which says so.
            listed = sorted(found)[:MOST_FAULTS]
            more = f"there are more, and only {MOST_FAULTS} are listed. Mend these, and check again"
            return [*listed, Fault(listed[-1].file, listed[-1].line + 1, more)]
    return sorted(found)


def capped_by_file(warnings: Iterable[Fault]) -> list[Fault]:
    """An owner may leave warnings as they are, so those of one file must not hide another's."""
    return [each for _, of_one in groupby(sorted(warnings), attrgetter("file")) for each in capped(of_one)]


class WorkspaceError(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = capped(faults)
        super().__init__("\n".join(map(str, self.faults)))


def refuse(faults: Iterable[Fault]) -> None:
    if found := capped(faults):
        raise WorkspaceError(found)


def reserved(word: str) -> str:
    return f"'{word}' is kept for opting out, opting in or help. Use another word"
