"""Commands for making and changing a workspace."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated

import typer

from bot.cli.terminal import Folder, fail, faults_reported, inert

app = typer.Typer()


class Starter(StrEnum):
    studio = "studio"
    groomer = "groomer"


@app.command()
def init(
    folder: Folder,
    starter: Annotated[Starter, typer.Option(help="Classes with seats, or appointments.")] = Starter.studio,
    language: Annotated[str, typer.Option(help="The language to write it in: en, es, fr, pt or de.")] = "en",
) -> None:
    """Write a new workspace, with its main flow ready to edit."""
    from bot.workspace.starting import write_workspace

    try:
        written = write_workspace(folder, starter.value, language)
    except (ValueError, OSError) as error:
        fail(error)
    typer.echo("\n".join(f"Wrote {path}" for path in written))
    typer.echo(f"\nPut your own details in {folder / 'business.yaml'}, then talk to it with: textdesk chat {folder}")


@app.command()
def flows(
    folder: Folder,
    copy: Annotated[str | None, typer.Option(metavar="NAME", help="Copy a shipped flow in, to edit.")] = None,
) -> None:
    """List the flows in force. Those that you have not copied keep getting fixes."""
    from bot.workspace.dialogue_files import read_sources
    from bot.workspace.folder import SHIPPED
    from bot.workspace.starting import copy_flow
    from bot.workspace.workspace import Workspace

    with faults_reported():
        workspace = Workspace.read(folder)
    if copy:
        try:
            typer.echo(f"Wrote {copy_flow(folder, workspace, copy)}")
        except (ValueError, OSError) as error:
            fail(error)
        return
    sources = read_sources(workspace.files)
    width = max(map(len, sources))
    for name, source in sorted(sources.items()):
        origin = "shipped" if source.document.file.startswith(SHIPPED) else "yours"
        typer.echo(f"{name:{width}}  {origin:7}  {source.flow.about}")


@app.command()
def check(folder: Folder) -> None:
    """Read the workspace, and name each fault and warning with its file, line and fix."""
    from bot.workspace.warnings import warnings_about
    from bot.workspace.workspace import Workspace

    with faults_reported():
        workspace = Workspace.read(folder)
    warnings = warnings_about(folder, workspace, datetime.now(UTC))
    for warning in warnings:
        typer.echo(inert(f"{warning.file}:{warning.line}: warning: {warning.message}"))
    but = f", but {len(warnings)} warning{'s' * (len(warnings) > 1)}" if warnings else ""
    typer.echo(f"{workspace.business.name}: no faults found{but}.")
