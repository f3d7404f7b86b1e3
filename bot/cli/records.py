"""Commands for compliance staff."""

import os
import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

import typer

from bot.cli.terminal import fail, faults_reported, json_line
from bot.environment import Environment

app = typer.Typer()


class Format(StrEnum):
    jsonl = "jsonl"


@app.command()
def export(
    format: Annotated[Format, typer.Option()] = Format.jsonl,
    contact: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Only this phone number's thread.")] = None,
    unmasked: Annotated[bool, typer.Option("--unmasked", help="Show numbers, emails and names.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write here, not to standard output.")] = None,
) -> None:
    """Print the ledger: every text, reply, consent and booking, in the order written."""
    from bot.jobs.opening import open_database
    from bot.records.export import contacts_at, rows

    with faults_reported():
        database = open_database(Environment(), create=False)
    with database.read() as db:
        only = None if contact is None else contacts_at(db, contact)
        if only == []:
            fail(f"Nobody has the number {contact}. Check it, and write it in full, like +1 212 555 0142")
        lines = (f"{json_line(row)}\n".encode() for row in rows(db, only=only, masked=not unmasked))
        if out is None:
            sys.stdout.buffer.writelines(lines)
        else:
            _write_whole(out, lines)


def _write_whole(path: Path, lines: Iterable[bytes]) -> None:
    """The file appears only once it is complete, and only its owner can read it."""
    try:
        with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", suffix=".partial") as partial:
            partial.writelines(lines)
            partial.flush()
            os.link(partial.name, whole := Path(partial.name + ".whole"))
            whole.replace(path)
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}")


@app.command()
def verify() -> None:
    """Check that the stored ledger's hash chains add up, and name the first break."""
    from bot.jobs.opening import open_database
    from storage import ledger

    with faults_reported():
        database = open_database(Environment(), create=False)
    with database.read() as db:
        if broken := ledger.first_break(db):
            fail(f"The ledger is broken at {broken}.")
    typer.echo("Every chain in the ledger adds up.")
