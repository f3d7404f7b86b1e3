"""What is wrong with a workspace, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field

Where = tuple[str | int, ...]  # The keys and list positions that lead to a value in a file.


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    line: int
    message: str
    conversation: tuple[str, ...] = field(default=(), compare=False)  # For a fault on a path, the shortest way to it.

    def __str__(self) -> str:
        told = ["  The shortest conversation that gets there:", *self.conversation] if self.conversation else []
        return f"{self.file}:{self.line}: {self.message}" + ("\n" + "\n    ".join(told) if told else "")


class WorkspaceError(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def refuse(faults: Iterable[Fault]) -> None:
    if found := list(faults):
        raise WorkspaceError(found)


def reserved(word: str) -> str:
    return f"'{word}' is kept for opting out, opting in or help. Use another word"
