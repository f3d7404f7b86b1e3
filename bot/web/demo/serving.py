"""Serving the demo on loopback until it is stopped."""

import logging
import signal
import socket
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.serving import make_server

from bot.rehearsal.stage import Stage
from bot.runtime.runtime import real_time
from bot.web.demo import week
from bot.web.demo.app import Starters, demo_app
from bot.web.demo.simulator import Simulator, opening_moment
from bot.workspace.folder import own_files
from bot.workspace.workspace import Workspace

_LOOPBACK = "127.0.0.1"
_GREETING = Path(__file__).with_name("greeting.yaml")
_USUAL_PORT = 8000
_ANY_FREE_PORT = 0


def listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, _USUAL_PORT))
    return socket.create_server((_LOOPBACK, port or _ANY_FREE_PORT))


def url_of(listener: socket.socket) -> str:
    return f"http://{_LOOPBACK}:{listener.getsockname()[1]}"


class Demo:
    """Serves one business at a time. Each is set up when it is first chosen, and stays as it was left."""

    def __init__(self, first: Path, others: Sequence[Path], url: str, *, plays_week: bool) -> None:
        self._folders = {folder.name: folder for folder in others}
        self._url, self._plays_week = url, plays_week
        self._simulators = ExitStack()
        self._lock = threading.Lock()
        self._apps = {first.name: self._open(first)}
        self._current = first.name

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self._apps[self._current](environ, start_response)

    def choose(self, name: str) -> None:
        with self._lock:
            if name not in self._apps:
                self._apps[name] = self._open(self._folders[name])
            self._current = name

    def close(self) -> None:
        with self._lock:
            self._simulators.close()

    def _open(self, folder: Path) -> Flask:
        workspace = Workspace.read(folder)
        if self._plays_week and folder in self._folders.values() and workspace.business.services:
            workspace = Workspace.from_own(own_files(folder) | {"flows/greeting.yaml": _GREETING.read_text("utf-8")})
        now = opening_moment(workspace.business, real_time())
        self.name = workspace.business.name
        stage = Stage(workspace, now - week.LENGTH * self._plays_week, public_url=self._url)
        simulator = self._simulators.enter_context(closing(Simulator(stage)))
        if self._plays_week:
            simulator.start_week(until=now)
        return demo_app(simulator, Starters(list(self._folders), folder.name, self.choose))


def serve_demo(demo: Demo, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    stopping = threading.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop_signal, lambda *_: stopping.set())
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # The page polls, which would fill the terminal.
    logging.getLogger("bot.engine.taking_turns").setLevel(logging.ERROR)  # What is for staff is in the inbox.

    # Not gunicorn, which forks: the clock and the scratch database belong to this one process.
    server = make_server(_LOOPBACK, listener.getsockname()[1], demo, threaded=True, fd=listener.fileno())
    threading.Thread(target=server.serve_forever, daemon=True).start()
    on_ready()
    stopping.wait()
    server.shutdown()
