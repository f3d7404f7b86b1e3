"""Telling staff and /healthz that Socket Mode is down, and that it is up again."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from bot.messaging import problems
from bot.runtime.runtime import Runtime
from storage.database import UNAVAILABLE, Connection

SOCKET_DOWN = "slack_socket"

# Each process has a socket, and Slack needs only one. So one that works soon clears what another has reported.
_CLEAR_EVERY, _REPORT_EVERY = timedelta(minutes=1), timedelta(hours=1)


class SocketHealth:
    def __init__(self, runtime: Runtime, businesses: Sequence[str]) -> None:
        self._runtime, self._businesses = runtime, businesses
        self._noted: tuple[str | None, datetime] | None = None

    def note(self, fault: str | None) -> None:
        """Records the socket's fault or, given None, that the socket works."""
        now, every = self._runtime.clock(), _REPORT_EVERY if fault else _CLEAR_EVERY
        if self._noted and self._noted[0] == fault and now - self._noted[1] < every:
            return

        def write(db: Connection) -> None:
            for business in self._businesses:
                if fault:
                    description = f"Slack's Socket Mode cannot connect, so its messages go unanswered: {fault}."
                    problems.report(db, business, SOCKET_DOWN, description, now, failing=True)
                else:
                    problems.clear(db, business, SOCKET_DOWN)

        with suppress(*UNAVAILABLE):  # It is noted again at the next look.
            self._runtime.database.write(write)
            self._noted = fault, now
