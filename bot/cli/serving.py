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

app = typer.Typer()

log = logging.getLogger(__name__)

Host = Annotated[str, typer.Option(help="The address to listen on.")]

_FOLDERS = typer.Argument(metavar="DIR...", help="One workspace for each business.")


@app.command()
def serve(
    folders: Annotated[list[Path], _FOLDERS],
    host: Host = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
) -> None:
    """Answer webhooks, send replies and timed messages, and publish each folder whenever it is saved."""
    from bot.jobs.opening import open_office, open_runner, warm_up, warn_of_missing_settings
    from bot.office.watching import Watcher
    from bot.web.app import create_app
    from bot.web.server import Server

    environment, watcher = Environment(), Watcher(folders)
    with faults_reported():
        start_logging()
        office = open_office(folders, environment, f"http://{host}:{port}")
        runner = open_runner(office, environment)
    for desk in office.desks.values():
        log.info(
            "Serving %s, version %d, at http://%s:%d/twilio/messages", desk.business.name, desk.version, host, port
        )
    warn_of_missing_settings(office, environment)
    office.database.close()

    def start() -> None:
        runner.start()
        warm_up(office)
        watcher.start(office)

    def stop() -> None:
        watcher.stop()
        runner.stop()

    Server(create_app(office, environment), host, port, start, stop).run()


@app.command()
def worker(
    folders: Annotated[list[Path] | None, _FOLDERS] = None,
    host: Host = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Serve /healthz and /metrics here.")] = None,
) -> None:
    """Run jobs alone, for these workspaces or, with none, for every business in the database."""
    from bot.jobs.opening import open_office, open_runner, warn_of_missing_settings
    from bot.web.app import monitoring_app
    from bot.web.server import Server

    environment = Environment()
    with faults_reported():
        start_logging()
        office = open_office(folders or [], environment)
        runner = open_runner(office, environment)
    warn_of_missing_settings(office, environment)

    def start() -> None:
        runner.start()
        log.info("Running jobs for %s", ", ".join(desk.business.name for desk in office.desks.values()))

    if port:
        office.database.close()
        Server(monitoring_app(office, environment), host, port, start, runner.stop).run()
    else:
        stopping = threading.Event()
        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop_signal, lambda *_: stopping.set())
        start()
        stopping.wait()
        runner.stop()
