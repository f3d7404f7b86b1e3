"""Made-up clients on a stage whose clock runs with real time, and can be moved on."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.business.settings import Business
from bot.jobs import staff
from bot.rehearsal.stage import Stage
from storage import contacts

_NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gia", "Hugo")
_DAY = timedelta(days=1)


def opening_moment(business: Business, now: datetime) -> datetime:
    """Now or, on the eve of a closed day, as few days later as lets a first try at "tomorrow" be booked."""
    moments = (now + days * _DAY for days in range(366))
    return next((moment for moment in moments if not business.is_closed(business.local(moment).date() + _DAY)), now)


@dataclass
class Client:
    name: str
    entries: list[dict[str, Any]] = field(default_factory=list)
    unread: int = 0


class Simulator:
    """Use it only inside `with simulator.turn():`, because a stage is not thread-safe."""

    def __init__(self, stage: Stage, seconds: Callable[[], float] = time.monotonic) -> None:
        self.stage = stage
        self.clients: dict[str, Client] = {}
        self._seconds = seconds
        self._ticked = seconds()
        self._lock = threading.Lock()
        self.add_client()
        self.add_client()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Take the stage, and first let the real time that has passed pass on it too."""
        with self._lock:
            before, self._ticked = self._ticked, self._seconds()
            self.stage.wait(timedelta(seconds=self._ticked - before))
            self._collect_entries()
            yield

    def close(self) -> None:
        # The lock is never given back, so a request that is still on its way cannot reopen the database.
        self._lock.acquire()
        self.stage.close()

    def add_client(self) -> Client:
        count = len(self.clients)
        name = _NAMES[count] if count < len(_NAMES) else f"Client {count + 1}"
        self.clients[name] = Client(name)
        return self.clients[name]

    def is_with_staff(self, client: Client) -> bool:
        stage = self.stage
        with stage.office.database.read() as db:
            contact = contacts.find(db, stage.desk.business.id, stage.address_of(client.name))
        return contact is not None and contact.handoff_until is not None

    def hand_back(self, client: Client) -> None:
        if self.is_with_staff(client):
            staff.hand_back(self.stage.office, self.stage.desk, self.stage.address_of(client.name))

    def _collect_entries(self) -> None:
        for entry in self.stage.new_entries():
            if client := self.clients.get(entry["contact"]):
                client.entries.append(entry)
                client.unread += entry["event"] == "message.sent"
