"""The demo."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated, get_args

import typer

from bot.cli.editing import Starter
from bot.cli.terminal import fail, faults_reported, say
from bot.logs import start_logging

app = typer.Typer()

_FOLDER = typer.Argument(metavar="DIR", help="Your own workspace, to try instead of a starter.")
_PORT = typer.Option(min=0, max=65535, help="Default: 8000, or a free port if that is taken. 0 is any free port.")


@app.command()
def demo(
    folder: Annotated[Path | None, _FOLDER] = None,
    starter: Annotated[Starter, typer.Option(help="Classes with seats, appointments, or meetings.")] = "studio",
    port: Annotated[int | None, _PORT] = None,
    browser: Annotated[bool, typer.Option(help="Open the console in a browser.")] = True,
    week: Annotated[bool, typer.Option(help="Begin with a simulated week of conversations.")] = True,
) -> None:
    """Serve a starter business, with its console and a phone simulator, on this machine only. Needs no account."""
    from bot.web.demo.app import CONSOLE_PATH
    from bot.web.demo.browser import open_in_browser
    from bot.web.demo.serving import Demo, listen, serve_demo, url_of
    from bot.workspace.folder import SHIPPED_ROOT

    start_logging()
    starters = {each: SHIPPED_ROOT / "flows" / "starters" / each for each in get_args(Starter)}
    try:
        listener = listen(port)
    except OSError as error:
        fail(f"Port {port} cannot be used: {os.strerror(error.errno or 0)}. Choose another, or leave --port out.")
    url = url_of(listener)

    def announce() -> None:
        say(f"Text {served.name} at {url}\nIts console, signed in: {url}{CONSOLE_PATH}")
        typer.echo("Nothing is sent or kept. Ctrl-C stops.")
        if browser:
            open_in_browser(url + CONSOLE_PATH)

    with listener:
        with faults_reported():
            served = Demo(folder or starters[starter], [] if folder else [*starters.values()], url, plays_week=week)
        with closing(served):
            serve_demo(served, listener, announce)
