"""Commands for making and changing a workspace."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.opening import workspace_in
from bot.cli.terminal import Folder, counted, fail, faults_reported, inert, say
from bot.suggestions import did_you_mean

app = typer.Typer()

Starter = Literal["studio", "groomer", "team"]


@app.command()
def init(
    folder: Folder,
    starter: Annotated[Starter, typer.Option(help="Classes, appointments, or a team's meetings.")] = "studio",
    language: Annotated[str, typer.Option(help="The language to write it in: en, es, fr, pt or de.")] = "en",
) -> None:
    """Write a new workspace. It copies no flow, so every flow keeps getting fixes."""
    from bot.workspace.schemas import write_schemas
    from bot.workspace.starting import write_workspace

    with faults_reported(ValueError, OSError):
        written = [*write_workspace(folder, starter, language), *write_schemas(folder)]
    typer.echo("\n".join(f"Wrote {path}" for path in written))
    typer.echo(f"\nPut your own details in {folder / 'business.yaml'}, then talk to it with: textdesk chat {folder}")
    typer.echo(f'To change something that it says: textdesk reword {folder} "a few of its words"')


@app.command()
def reword(
    folder: Folder,
    words: Annotated[list[str], typer.Argument(help="A few words of the sentence, or the whole message.")],
    add: Annotated[int | None, typer.Option(metavar="NUMBER", help="Put that one in wording.yaml, to edit.")] = None,
) -> None:
    """Find a sentence from the words that a client saw, to change it everywhere that it is said."""
    from bot.workspace.folder import WORDING
    from bot.workspace.rewording import search, with_entry_for

    workspace = workspace_in(folder)
    matches = search(workspace, " ".join(words))
    if not matches:
        fail("No sentence has those words. Try fewer, and leave out names, times and prices")
    if add is None:
        for number, found in enumerate(matches, start=1):
            places = ", ".join(dict.fromkeys(each.place for each in found.said_at))
            typer.echo("\n   ".join(map(inert, f"{number}. {found.text}\n(in {places})".splitlines())))
        typer.echo("\nTo change one, run this again with its number, like: --add 1")
        return
    if not 1 <= add <= len(matches):
        fail(f"There is no number {add}: those words find {counted(len(matches), 'sentence')}")
    with faults_reported(ValueError):
        _replace(folder / WORDING, with_entry_for(matches[add - 1], workspace))
    typer.echo(f"Added to {folder / WORDING}. Change its 'say:' there, then run: textdesk check {folder}")


def _replace(path: Path, text: str) -> None:
    """In one step, so that a server that watches the folder never reads half of it."""
    draft = path.with_name(f".{path.name}")
    with faults_reported(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)


@app.command()
def flows(
    folder: Folder,
    copy: Annotated[str | None, typer.Option(metavar="NAME", help="Copy a shipped flow in, to edit.")] = None,
) -> None:
    """List the flows in force. Those that you have not copied keep getting fixes."""
    from bot.workspace.dialogue_files import read_sources
    from bot.workspace.starting import copy_flow

    workspace = workspace_in(folder)
    if copy:
        with faults_reported(ValueError, OSError):
            typer.echo(f"Wrote {copy_flow(folder, workspace, copy)}")
        return
    sources = read_sources(workspace.files)
    width = max(map(len, sources))
    for name, source in sorted(sources.items()):
        origin = "yours" if source.is_own else "shipped"
        say(f"{name:{width}}  {origin:7}  {source.flow.about}")


@app.command()
def check(folder: Folder) -> None:
    """Follow every path of every flow, and name each fault and warning with its file, line and fix."""
    from bot.workspace.checks.warnings import warnings_about
    from bot.workspace.checks.wording_warnings import wording_warnings
    from bot.workspace.faults import capped_by_file
    from bot.workspace.workspace import placed_in

    workspace = workspace_in(folder)
    warnings = warnings_about(folder, workspace, datetime.now(UTC)) + placed_in(folder, wording_warnings(workspace))
    warnings = capped_by_file(warnings)
    for warning in warnings:
        say(f"{warning.file}:{warning.line}: warning: {warning.message}")
    but = f", but {counted(len(warnings), 'warning')}" if warnings else ""
    say(f"{workspace.business.name}: no faults found{but}.")


@app.command()
def graph(
    folder: Folder,
    flow: Annotated[str | None, typer.Argument(help="The flow to draw. With none, which flow runs which.")] = None,
) -> None:
    """Draw a flow, as a Mermaid chart."""
    from bot.workspace.dialogue_files import read_sources
    from bot.workspace.graph import graph_of, mermaid, mermaid_overview

    sources = read_sources(workspace_in(folder).files)
    if flow is not None and flow not in sources:
        fail(f"There is no flow '{flow}'. {did_you_mean(flow, sources)}")
    typer.echo(mermaid_overview(sources.values()) if flow is None else mermaid(graph_of(sources[flow])))


@app.command()
def schema(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="With none, print a flow's schema.")] = None,
) -> None:
    """Write the JSON Schemas that let an editor complete a workspace's keys."""
    from bot.workspace.schemas import schema_for, write_schemas

    if folder is None:
        typer.echo(json.dumps(schema_for("flow"), indent=1))
        return
    if not (folder / "business.yaml").exists():
        fail(f"{folder} has no business.yaml. Make a workspace with: textdesk init")
    with faults_reported(OSError):
        typer.echo("\n".join(f"Wrote {path}" for path in write_schemas(folder)))


@app.command()
def translate(
    folder: Folder,
    language: Annotated[str | None, typer.Option(help="Only this one of the business's languages.")] = None,
    every: Annotated[bool, typer.Option("--all", help="List every sentence, to reword any of them.")] = False,
) -> None:
    """Add the sentences that need translating to the workspace's catalogs, and retire those no longer said."""
    from bot.workspace.catalog_files import refresh_catalog

    workspace = workspace_in(folder)
    spoken = workspace.business.languages
    if language and language not in spoken:
        hint = did_you_mean(language, spoken, otherwise=f"Give one of {', '.join(spoken)}, or add its code there")
        fail(f"'{language}' is not under 'languages:' in business.yaml. {hint}")
    catalogs = [
        each
        for tag in ([language] if language else spoken)
        for each in refresh_catalog(workspace, tag, every_sentence=every)
    ]
    for catalog in catalogs:
        path = folder / catalog.file
        if catalog.text is not None:
            _replace(path, catalog.text)
        retired = f", {catalog.retired} retired" if catalog.retired else ""
        typer.echo(f"{path}: {catalog.to_fill_in} to fill in or check{retired}")
    if not catalogs:
        typer.echo("Every sentence has its translations.")
