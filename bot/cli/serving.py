"""Commands that keep running."""

import gc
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
    from bot.runtime.startup import open_runtime, warm_up, warn_of_missing_settings, with_workers
    from bot.web.app import create_app
    from bot.web.server import Server
    from bot.workspace.watching import Watcher

    environment, watcher = Environment(), Watcher(folders)
    with faults_reported():
        start_logging()
        runtime, poller = with_workers(open_runtime(folders, environment, f"http://{host}:{port}"))
    for tenant in runtime.tenants.values():
        name = tenant.business.name
        log.info("Serving %s, version %d, at http://%s:%d/twilio/messages", name, tenant.version, host, port)
    warn_of_missing_settings(runtime, environment)
    runtime.database.close()

    def start() -> None:
        poller.start()
        warm_up(runtime)
        watcher.start(runtime)

    def stop() -> None:
        watcher.stop()
        poller.stop()

    application = create_app(runtime, environment)
    gc.freeze()  # The fork can then share what is loaded, which the collector would otherwise write to and so copy.
    Server(application, host, port, start, stop).run()


@app.command()
def worker(
    folders: Annotated[list[Path] | None, _FOLDERS] = None,
    host: Host = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Serve /healthz and /metrics here.")] = None,
) -> None:
    """Run jobs alone, for these workspaces or, with none, for every business in the database."""
    from bot.runtime.startup import open_runtime, warn_of_missing_settings, with_workers
    from bot.web.app import monitoring_app
    from bot.web.server import Server

    environment = Environment()
    with faults_reported():
        start_logging()
        runtime, poller = with_workers(open_runtime(folders or [], environment))
    warn_of_missing_settings(runtime, environment)

    def start() -> None:
        poller.start()
        log.info("Running jobs for %s", ", ".join(tenant.business.name for tenant in runtime.tenants.values()))

    if port:
        runtime.database.close()
        Server(monitoring_app(runtime, environment), host, port, start, poller.stop).run()
    else:
        stopping = threading.Event()
        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop_signal, lambda *_: stopping.set())
        start()
        stopping.wait()
        poller.stop()
