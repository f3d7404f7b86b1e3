"""The demo."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.editing import Starter
from bot.cli.terminal import fail, faults_reported, inert
from bot.logs import start_logging

app = typer.Typer()

_FOLDER = typer.Argument(metavar="DIR", help="Your own workspace, to try instead of a starter.")
_PORT = typer.Option(min=0, max=65535, help="Default: 8000, or a free port if that is taken. 0 is any free port.")


@app.command()
def demo(
    folder: Annotated[Path | None, _FOLDER] = None,
    starter: Annotated[Starter, typer.Option(help="Classes with seats, or appointments.")] = Starter.studio,
    port: Annotated[int | None, _PORT] = None,
    browser: Annotated[bool, typer.Option(help="Open the simulator in a browser.")] = True,
) -> None:
    """Serve a starter business with a phone simulator, on this machine only. Needs no account."""
    from bot.web.demo.browser import open_in_browser
    from bot.web.demo.serving import listen, serve_demo
    from bot.workspace.folder import SHIPPED_ROOT
    from bot.workspace.workspace import Workspace

    start_logging()
    with faults_reported():
        workspace = Workspace.read(folder or SHIPPED_ROOT / "flows" / "starters" / starter.value)
    try:
        listener = listen(port)
    except OSError as error:
        fail(f"Port {port} cannot be used: {os.strerror(error.errno or 0)}. Choose another, or leave --port out.")

    def announce(url: str) -> None:
        typer.echo(inert(f"Text {workspace.business.name} at {url}\nNothing is sent or kept. Ctrl-C stops."))
        if browser:
            open_in_browser(url)

    with listener:
        serve_demo(workspace, listener, announce)
