"""Commands for trying a workspace out. They send nothing and keep nothing."""

import json
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.terminal import Folder, fail, faults_reported, inert, json_line
from bot.workspace.faults import Fault, WorkspaceError

if TYPE_CHECKING:
    from bot.workspace.workspace import Workspace


app = typer.Typer()
_YOU = "you"
_HINT = "Type as a client. Also: 'wait 10 minutes', 'ben> hi' for another client. Ctrl-D ends."
_NOT_SHOWN = ("at", "contact", "event", "business", "sequence", "flow", "step", "version", "source", "text")


def _show(entry: dict[str, Any], *, as_json: bool, echo_texts: bool = True) -> None:
    contact, event = entry["contact"], entry["event"]
    if as_json:
        typer.echo(json_line(entry))
    elif event == "message.sent":
        typer.secho(inert(f"{contact}< {entry['text']}").replace("\n", "\n" + " " * (len(contact) + 2)), fg="cyan")
    elif event == "message.received":
        if echo_texts:
            typer.echo(inert(f"{contact}> {entry['text']}"))
    else:
        facts = " ".join(f"{name}={value}" for name, value in entry.items() if name not in _NOT_SHOWN)
        typer.secho(inert(f"  # {entry['at'][:16].replace('T', ' ')} {contact} {event} {facts}"), dim=True)


@contextmanager
def _failed_turns(tell: Callable[[str], None]) -> Iterator[None]:
    """Give each as one line, in place of a traceback. Nothing is live, so the error's own words may be shown."""

    class Teller(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            line, cause = record.getMessage(), str(record.exc_info[1]) if record.exc_info else ""
            tell(" ".join((line if cause in line else f"{line} ({cause})").split()))

    log, teller = logging.getLogger("bot.engine.turn"), Teller(logging.ERROR)
    log.addHandler(teller)
    try:
        yield
    finally:
        log.removeHandler(teller)


@app.command()
def chat(
    folder: Folder,
    script: Annotated[Path | None, typer.Option(metavar="FILE", help="Play this chat script.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the ledger, as JSON Lines.")] = False,
) -> None:
    """Talk to the real engine, on a scratch database and a virtual clock."""
    from bot.rehearsal.player import play_script
    from bot.rehearsal.script import parse_script
    from bot.workspace.folder import read_text
    from bot.workspace.workspace import Workspace

    with faults_reported(), _failed_turns(lambda line: typer.echo(inert(line), err=True)):
        workspace = Workspace.read(folder)
        if script is None:
            _converse(workspace, as_json=as_json)
            return
        for _, entry in play_script(workspace, str(script), parse_script(str(script), read_text(script, str(script)))):
            _show(entry, as_json=as_json)


def _converse(workspace: "Workspace", *, as_json: bool) -> None:
    from itertools import chain

    from bot.rehearsal.player import Player, open_stage
    from bot.rehearsal.script import Line, Texts, parse_line

    def read(typed: str) -> Line | None:
        try:
            return parse_line(typed)
        except ValueError:
            return Texts(_YOU, typed.strip())

    at_terminal = sys.stdin.isatty()
    if at_terminal:
        typer.secho(f"{workspace.business.name}. {_HINT}", dim=True, err=True)
    lines = filter(None, map(read, sys.stdin))
    first = next(lines, None)
    with closing(open_stage(workspace, first)) as stage:
        player = Player(stage)
        for line in chain([first] if first else [], lines):
            try:
                for entry in player.play(line):
                    _show(entry, as_json=as_json, echo_texts=not at_terminal)
            except ValueError as error:
                typer.echo(inert(str(error)), err=True)


@app.command()
def test(folder: Folder) -> None:
    """Play every script in the workspace's chats/ folder, and check what each expects."""
    from bot.workspace.workspace import Workspace

    with faults_reported():
        workspace = Workspace.read(folder)
    scripts = sorted(path for path in (folder / "chats").rglob("[!.]*") if path.is_file())
    if not scripts:
        typer.echo(f"There are no chats to play. Put scripts in {folder / 'chats'}")
    failed = 0
    for script in scripts:
        faults = _faults_in(workspace, script)
        failed += bool(faults)
        for fault in faults:
            typer.echo(inert(str(fault)), err=True)
    typer.echo(f"{len(scripts) - failed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)


def _faults_in(workspace: "Workspace", script: Path) -> list[Fault]:
    from bot.rehearsal.player import play_script
    from bot.rehearsal.script import parse_script
    from bot.workspace.folder import read_text

    name, played = str(script), False
    causes: list[str] = []
    try:
        with _failed_turns(causes.append):
            for line, entry in play_script(workspace, name, parse_script(name, read_text(script, name))):
                played = True
                if entry["event"] == "turn.failed":
                    return [Fault(name, line, f"{causes[0]}. Mend that step")]
    except WorkspaceError as error:
        return error.faults
    return [] if played else [Fault(name, 1, "nobody texts in this chat. Add a line like 'ana> hello'")]


@app.command()
def understand(
    folder: Folder,
    text: Annotated[str | None, typer.Argument(help="A text, as a client would write it.")] = None,
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Read one JSON object a line, and write one a line.")] = False,
) -> None:
    """Show what a text means, and why."""
    from bot.rehearsal.probe import probe
    from bot.workspace.workspace import Workspace

    if jsonl == (text is not None):
        fail("Give either a text or --jsonl.")
    with faults_reported():
        workspace = Workspace.read(folder)
    if text is not None:
        for name, value in probe(workspace, {"text": text}).items():
            if value or name == "intent":
                shown = "\n".join(f"  {reason}" for reason in ["", *value]) if name == "reasons" else value
                typer.echo(
                    inert(
                        f"{name}: {json.dumps(shown, ensure_ascii=False) if isinstance(shown, list | dict) else shown}"
                    )
                )
        return
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            if line.strip():
                typer.echo(json_line(probe(workspace, json.loads(line))))
        except ValueError as error:
            fail(f"standard input:{number}: {error}")
