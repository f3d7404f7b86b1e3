"""Made-up clients on a stage whose clock runs with real time, and can be moved on."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.business.settings import Business
from bot.office import staff
from bot.rehearsal.lines.channels import slack
from bot.rehearsal.stage import Stage
from bot.web.demo.week import Week
from storage import contacts

_NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gia", "Hugo")
_ZONES = ("Europe/Berlin", "America/Chicago", "Europe/London")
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

    @property
    def has_texted(self) -> bool:
        return any(entry["event"].startswith("message.") for entry in self.entries)


class Simulator:
    """Use it only inside `with simulator.turn():`, because a stage is not thread-safe."""

    def __init__(self, stage: Stage, seconds: Callable[[], float] = time.monotonic) -> None:
        self.stage = stage
        self.clients: dict[str, Client] = {}
        self._seconds = seconds
        self._ticked = seconds()
        self._lock = threading.Lock()
        for _ in range(2 if stage.desk.business.services else 3):
            self.add_client()

    def start_week(self, until: datetime) -> None:
        """Play it while the browser opens. The stage is taken here, so that no request gets in before it."""
        self._lock.acquire()
        threading.Thread(target=self._play_week, args=[until], name="week", daemon=True).start()

    def _play_week(self, until: datetime) -> None:
        try:
            week = Week(self.stage, until)
            week.play()
            # They get a phone, so that a reply from the console can be seen to arrive.
            for name in week.left_waiting:
                self.clients[name] = Client(name, [entry for entry in week.entries if entry["contact"] == name])
        finally:
            self._ticked = self._seconds()
            self._lock.release()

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
        count, business = len(self.clients), self.stage.desk.business
        name = next((name for name in _NAMES if name not in self.clients), f"Client {count + 1}")
        self.clients[name] = Client(name)
        if not business.services:
            # A mention is looked up in lower case.
            slack(self.stage, name.lower(), _ZONES[count % len(_ZONES)] if count else business.timezone.key, None)
            self.stage.addresses = {name: self.stage.addresses[name.lower()], **self.stage.addresses}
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
