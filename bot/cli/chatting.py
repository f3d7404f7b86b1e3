"""Commands for trying a workspace out. They send nothing and keep nothing."""

import json
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.opening import workspace_in
from bot.cli.terminal import Folder, counted, fail, faults_reported, inert, json_line, say, with_progress
from bot.workspace.faults import Fault, WorkspaceError

if TYPE_CHECKING:
    from bot.rehearsal.recording import Exchange
    from bot.rehearsal.script import Line
    from bot.workspace.workspace import Workspace


app = typer.Typer()
_Numbered = tuple[int, str, "Line"]  # With its text.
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
            say(f"{contact}> {entry['text']}")
    else:
        facts = " ".join(f"{name}={value}" for name, value in entry.items() if name not in _NOT_SHOWN)
        typer.secho(inert(f"  # {entry['at'][:16].replace('T', ' ')} {contact} {event} {facts}"), dim=True)
        if event == "payment.declined" or (event == "payment.requested" and entry.get("method") == "link"):
            typer.secho(inert(f"  # Practice checkout: no money moves. To pay, type: {contact} pays"), dim=True)


@contextmanager
def _failed_turns(report: Callable[[str], None]) -> Iterator[None]:
    """Give each as one line, in place of a traceback. Nothing is live, so the error's own words may be shown."""

    class Reporter(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            line, cause = record.getMessage(), str(record.exc_info[1]) if record.exc_info else ""
            report(" ".join((line if cause in line else f"{line} ({cause})").split()))

    log, reporter = logging.getLogger("bot.engine.taking_turns"), Reporter(logging.ERROR)
    log.addHandler(reporter)
    try:
        yield
    finally:
        log.removeHandler(reporter)


@app.command()
def chat(
    folder: Folder,
    script: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play this script: a path, or a name in chats/.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the ledger, as JSON Lines.")] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="NAME", help="Keep the conversation as a test: chats/NAME.txt, or a path.")
    ] = None,
) -> None:
    """Talk to the real engine, on a scratch database and a virtual clock."""
    script = script if script is None or script.exists() else _among_chats(folder, script)
    save = save and _among_chats(folder, save)
    if save and save.exists():
        fail(f"{save} is there already. Give another name, or remove it")
    workspace = workspace_in(folder)
    with faults_reported():
        lines = _script_lines(script) if script else _typed_lines(workspace)
        with _failed_turns(lambda line: say(line, err=True)):
            exchanges = _converse(workspace, lines, script, as_json=as_json, pins_the_clock=save is not None)
    if save:
        _save(workspace, exchanges, save)


def _among_chats(folder: Path, name: Path) -> Path:
    """A bare name stands for a file in the workspace's chats/ folder. A path stays as it is."""
    return folder / "chats" / (name if name.suffix else f"{name}.txt") if name == Path(name.name) else name


def _script_lines(script: Path) -> Iterator[_Numbered]:
    from bot.rehearsal.script import parse_script
    from bot.workspace.folder import read_text

    text = read_text(script, str(script))
    written = text.split("\n")
    return ((number, written[number - 1].strip(), line) for number, line in parse_script(str(script), text))


def _typed_lines(workspace: "Workspace") -> Iterator[_Numbered]:
    from bot.rehearsal.script import Texts, parse_line

    is_a_person = sys.stdin.isatty()
    if is_a_person:
        typer.secho(inert(f"{workspace.business.name}. {_HINT}"), dim=True, err=True)

    def read_line() -> str:
        typer.echo(f"{_YOU}> " if is_a_person else "", nl=False, err=True)
        return sys.stdin.readline()

    with suppress(KeyboardInterrupt):
        for number, typed in enumerate(map(str.strip, iter(read_line, "")), start=1):
            try:
                if line := parse_line(typed):
                    yield number, typed, line
            except ValueError:
                yield number, f"{_YOU}> {typed}", Texts(_YOU, typed)


def _converse(
    workspace: "Workspace", lines: Iterator[_Numbered], script: Path | None, *, as_json: bool, pins_the_clock: bool
) -> list["Exchange"]:
    """A line that cannot be played ends a script, but only interrupts a person."""
    from bot.rehearsal.player import Player, open_stage
    from bot.rehearsal.recording import Exchange
    from bot.rehearsal.script import Now
    from bot.runtime.runtime import real_time

    opening = list(islice(lines, 1))
    if opening and pins_the_clock and not isinstance(opening[0][2], Now):
        now = workspace.business.local(real_time()).replace(second=0, microsecond=0)
        opening.insert(0, (0, f"now {now:%Y-%m-%d %H:%M}", Now(now.date(), now.time())))
    exchanges = []
    with closing(open_stage(workspace, opening[0][2] if opening else None)) as stage:
        player = Player(stage)
        for number, typed, line in chain(opening, lines):
            try:
                exchanges.append(Exchange(typed, line, player.play(line)))
            except ValueError as error:
                if script:
                    raise WorkspaceError([Fault(str(script), number, str(error))]) from None
                say(error, err=True)
                continue
            for entry in exchanges[-1].entries:
                _show(entry, as_json=as_json, echo_texts=bool(script) or not sys.stdin.isatty())
    return exchanges


def _save(workspace: "Workspace", exchanges: list["Exchange"], path: Path) -> None:
    from bot.rehearsal.recording import script_of

    if not any(exchange.entries for exchange in exchanges):
        fail("Nothing was said, so nothing was saved.")
    with _failed_turns(lambda _: None):
        text = script_of(workspace, exchanges)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}. This is what it would have held:\n\n{text}")
    typer.echo(f"Wrote {path}", err=True)


@app.command()
def test(
    folder: Folder,
    every: Annotated[bool, typer.Option("--all", help="Also name unreached steps that are still as shipped.")] = False,
) -> None:
    """Play every script in the workspace's chats/ folder, check what each expects, and name the steps left out."""
    from bot.rehearsal.coverage import Coverage
    from bot.workspace.workspace import placed_in

    coverage = Coverage(workspace_in(folder))
    scripts = sorted(path for path in (folder / "chats").rglob("[!.]*") if path.is_file())
    if not scripts:
        typer.echo(f"There are no chats to play. Put scripts in {folder / 'chats'}")
    results = [_faults_in(coverage.workspace, script) for script in with_progress(scripts, "Playing chats")]
    for fault in chain(*results):
        say(fault, err=True)
    if unreached := placed_in(folder, coverage.unreached(shipped_too=every)):
        say("\n".join(map(str, unreached)))
        typer.echo(f"To add a chat, have the conversation in: textdesk chat {folder} --save NAME")
    failed = sum(map(bool, results))
    missed = f", {counted(len(unreached), 'step')} not reached" if unreached else ""
    typer.echo(f"{len(scripts) - failed} passed, {failed} failed{missed}")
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
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[TEXT]", help="A text, as a client would write it.")
    ] = None,
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Read one JSON object a line, and write one a line.")] = False,
) -> None:
    """Show what a text means, and why."""
    from bot.rehearsal.probe import probe

    if jsonl == bool(words):
        fail("Give either a text or --jsonl.")
    workspace = workspace_in(folder)
    if words:
        _show_meaning(probe(workspace, {"text": " ".join(words)}))
        return
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            if line.strip():
                typer.echo(json_line(probe(workspace, json.loads(line))))
        except ValueError as error:
            fail(f"standard input:{number}: {error}")


def _show_meaning(meaning: dict[str, Any]) -> None:
    reasons, clauses = meaning.pop("reasons"), meaning.pop("clauses")
    for name, value in meaning.items():
        if value or name == "intent":
            shown = json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
            say(f"{name}: {shown}")
    say("clauses:")
    for clause in clauses:
        say(f"  '{' '.join(clause['text'].split())}': {clause['act']}, {clause['outcome']}")
    if reasons:
        say("\n  ".join(["reasons:", *reasons]))
