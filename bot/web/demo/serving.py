"""Serving the demo on loopback until it is stopped."""

import logging
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import closing, suppress

from werkzeug.serving import make_server

from bot.jobs.office import real_time
from bot.rehearsal.stage import Stage
from bot.web.demo.app import demo_app
from bot.web.demo.simulator import Simulator, opening_moment
from bot.workspace.workspace import Workspace

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8000
_ANY_FREE_PORT = 0


def listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, _USUAL_PORT))
    return socket.create_server((_LOOPBACK, port or _ANY_FREE_PORT))


def serve_demo(workspace: Workspace, listener: socket.socket, on_ready: Callable[[str], None]) -> None:
    stopping = threading.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop_signal, lambda *_: stopping.set())
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # The page polls, which would fill the terminal.

    port = listener.getsockname()[1]
    url = f"http://{_LOOPBACK}:{port}"
    stage = Stage(workspace, opening_moment(workspace.business, real_time()), public_url=url)
    with closing(Simulator(stage)) as simulator:
        # Not gunicorn, which forks: the clock and the scratch database belong to this one process.
        server = make_server(_LOOPBACK, port, demo_app(simulator), threaded=True, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        on_ready(url)
        stopping.wait()
        server.shutdown()
