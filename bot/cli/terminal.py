"""What the commands share: their workspace argument, and how they print and fail."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from bot.environment import SettingError
from bot.workspace.faults import WorkspaceError

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The workspace: the folder with business.yaml.")]

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def inert(text: str) -> str:
    """Text that cannot steer a terminal or break a line of JSON."""
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def json_line(row: dict[str, Any]) -> str:
    return inert(json.dumps(row, ensure_ascii=False, default=str))


def fail(message: object) -> NoReturn:
    typer.echo(inert(str(message)), err=True)
    raise typer.Exit(1)


@contextmanager
def faults_reported() -> Iterator[None]:
    try:
        yield
    except (WorkspaceError, SettingError) as error:
        fail(error)
