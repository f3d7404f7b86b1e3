"""What the commands share: their workspace argument, and how they print and fail."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from bot.environment import SettingError
from bot.features.records.inert import inert as inert
from bot.workspace.faults import WorkspaceError

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The workspace: the folder with business.yaml.")]


def json_line(row: dict[str, Any]) -> str:
    return inert(json.dumps(row, ensure_ascii=False, default=str))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def fail(message: object) -> NoReturn:
    typer.echo(inert(str(message)), err=True)
    raise typer.Exit(1)


@contextmanager
def faults_reported() -> Iterator[None]:
    try:
        yield
    except (WorkspaceError, SettingError) as error:
        fail(error)
