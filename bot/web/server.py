"""Serving an application with gunicorn, from one process with threads."""

import ctypes
import logging
import signal
import sys
from collections.abc import Callable

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.workers.base import Worker

Hook = Callable[[], None]

_PR_SET_PDEATHSIG = 1


class _ProcessLog(Logger):  # type: ignore[misc]
    """Gunicorn's own lines join ours, in the same format."""

    def setup(self, cfg: object) -> None:
        self.error_log.setLevel(logging.WARNING)
        self.error_log.propagate = True


def _die_with_parent() -> None:
    """Without this, after `kill -9`, the process lingers on the port and passes for the server that replaces it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))


class Server(BaseApplication):  # type: ignore[misc]
    """`on_start` and `on_stop` run in the process that answers, which gunicorn forks and, if it dies, replaces."""

    def __init__(self, app: Flask, host: str, port: int, on_start: Hook, on_stop: Hook) -> None:
        def start(worker: Worker) -> None:
            # Ctrl-C brings both, and gunicorn's abrupt exit can deadlock when one interrupts the other.
            for stop_signal in (signal.SIGINT, signal.SIGQUIT):
                signal.signal(stop_signal, worker.handle_exit)
            _die_with_parent()
            on_start()

        self._app = app
        self._options = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "worker_class": "gthread",
            "threads": 8,
            "keepalive": 75,
            "logger_class": _ProcessLog,
            "control_socket_disable": True,
            "post_worker_init": start,
            "worker_exit": lambda _arbiter, worker: on_stop() if worker.booted else None,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            if name in self.cfg.settings:
                self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._app
