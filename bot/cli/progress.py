"""A progress bar, for a person who is watching. It leaves nothing behind, and nothing in a pipe or a log."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")


def _bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty())


def with_progress(items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    with _bar() as bar:
        yield from bar.track(items, total, description=doing)


@contextmanager
def working(doing: str) -> Iterator[None]:
    """For work whose size is not known beforehand."""
    if not sys.stderr.isatty():
        yield
        return
    with _bar() as bar:
        bar.add_task(doing, total=None)
        yield
