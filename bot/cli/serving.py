"""Commands that keep running."""

import logging
import signal
import threading
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import faults_reported
from bot.environment import Environment
from bot.logs import start_logging

log = logging.getLogger(__name__)

_FOLDERS = typer.Argument(metavar="DIR...", help="One workspace for each business.")


def serve(
    folders: Annotated[list[Path], _FOLDERS],
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
) -> None:
    """Answer webhooks, and send replies and timed messages."""
    from bot.jobs.opening import open_office
    from bot.jobs.runner import Runner, Threads
    from bot.web.app import create_app
    from bot.web.server import Server

    start_logging()
    environment = Environment()
    with faults_reported():
        office = open_office(folders, environment, f"http://{host}:{port}")
    for desk in office.desks.values():
        log.info(
            "Serving %s, version %d, at http://%s:%d/twilio/messages", desk.business.name, desk.version, host, port
        )
        if not environment.get("TWILIO_AUTH_TOKEN", desk.business.id):
            log.warning("TWILIO_AUTH_TOKEN is not set, so every webhook for %s will be refused.", desk.business.name)
    office.database.close()
    runner = Runner(office, Threads(office))
    Server(create_app(office, environment), host, port, runner.start, runner.stop).run()


def worker(folders: Annotated[list[Path] | None, _FOLDERS] = None) -> None:
    """Run jobs alone, for these workspaces or, with none, for every business in the database."""
    from bot.jobs.opening import open_office
    from bot.jobs.runner import Runner, Threads

    start_logging()
    with faults_reported():
        office = open_office(folders or [], Environment())
    stopping = threading.Event()
    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop_signal, lambda *_: stopping.set())
    runner = Runner(office, Threads(office))
    runner.start()
    log.info("Running jobs for %s", ", ".join(desk.business.name for desk in office.desks.values()))
    stopping.wait()
    runner.stop()
