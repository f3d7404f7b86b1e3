"""What the commands share: their workspace argument, and how they print, show progress and fail."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

import typer

from bot.environment import SettingError
from bot.features.records.inert import inert as inert
from bot.workspace.faults import WorkspaceError

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The workspace: the folder with business.yaml.")]
T = TypeVar("T")


def json_line(row: dict[str, Any]) -> str:
    return inert(json.dumps(row, ensure_ascii=False, default=str))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def say(message: object, *, err: bool = False) -> None:
    """Prints something that may hold what a person typed, which must not steer the terminal."""
    typer.echo(inert(str(message)), err=err)


def fail(message: object) -> NoReturn:
    say(message, err=True)
    raise typer.Exit(1)


@contextmanager
def faults_reported(*also: type[Exception]) -> Iterator[None]:
    faults: tuple[type[Exception], ...] = (WorkspaceError, SettingError, *also)
    try:
        yield
    except faults as error:
        fail(error)


def with_progress(items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    """Shows a bar to a person who is watching. It leaves nothing behind, and nothing in a pipe or a log."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(items, total, description=doing)
