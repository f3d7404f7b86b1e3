"""A phone for each client of a stage. The stage's clock runs with real time, and can be moved on."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from bot.business.settings import Business
from bot.rehearsal.lines.channels import slack
from bot.rehearsal.stage import Stage
from bot.web.demo.week import Week
from storage import clients
from storage.contacts import Contact

_NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gia", "Hugo")
_ZONES = ("Europe/Berlin", "America/Chicago", "Europe/London")
_DAY = timedelta(days=1)


def opening_moment(business: Business, now: datetime) -> datetime:
    """Gives now or, on the eve of a closed day, the first later day from which "tomorrow" can be booked."""
    moments = (now + days * _DAY for days in range(366))
    return next((moment for moment in moments if not business.is_closed(business.local(moment).date() + _DAY)), now)


@dataclass(eq=False)
class Client:
    name: str  # The stage's, which for someone added in the console is their address.
    address: str
    entries: list[dict[str, Any]]
    read: int = 0  # How many of the entries had come when their phone was last looked at.
    contact: Contact | None = None  # None while the business does not know them.

    @property
    def called(self) -> str | None:
        """Gives what the console calls them, or else their made-up name."""
        return (self.contact and self.contact.name) or (self.name if self.name != self.address else None)

    @property
    def is_with_staff(self) -> bool:
        return self.contact is not None and self.contact.handoff_until is not None

    @property
    def unread(self) -> int:
        return sum(entry["event"] == "message.sent" for entry in self.entries[self.read :])

    @property
    def has_texted(self) -> bool:
        return any(entry["event"].startswith("message.") for entry in self.entries)


class Simulator:
    """Use it only inside `with simulator.turn():`, because a stage is not thread-safe."""

    def __init__(self, stage: Stage, seconds: Callable[[], float] = time.monotonic) -> None:
        self.stage = stage
        self.clients: dict[str, Client] = {}
        self._own: list[str] = []  # The phones that were made here.
        self._entries: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self._seconds = seconds
        self._ticked = seconds()
        self._lock = threading.Lock()
        for _ in range(2 if stage.tenant.business.services else 3):
            self.add_client()

    def start_week(self, until: datetime) -> None:
        """Play it while the browser opens. The stage is taken here, so that no request gets in before it."""
        self._lock.acquire()
        threading.Thread(target=self._play_week, args=[until], name="week", daemon=True).start()

    def _play_week(self, until: datetime) -> None:
        try:
            week = Week(self.stage, until)
            week.play()
            self._collect(week.entries)
            self.find_clients()
            for client in self.clients.values():
                client.read = len(client.entries)
        finally:
            self._ticked = self._seconds()
            self._lock.release()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Take the stage, and first let the real time that has passed pass on it too."""
        with self._lock:
            before, self._ticked = self._ticked, self._seconds()
            self.stage.wait(timedelta(seconds=self._ticked - before))
            self._collect(self.stage.new_entries())
            yield

    def close(self) -> None:
        # The lock is never given back, so a request that is still on its way cannot reopen the database.
        self._lock.acquire()
        self.stage.close()

    def find_clients(self) -> None:
        """Give a phone to everyone whom the business knows, however they came to be there."""
        stage = self.stage
        with stage.runtime.database.read() as db:
            known = {each.address: each for each in clients.everyone(db, stage.tenant.business.id)}
        names = {address: name for name, address in reversed(stage.addresses.items())}
        for address in known.keys() - {client.address for client in self.clients.values()}:
            name = names.get(address, address)
            stage.addresses[name] = address  # So the stage makes up that number for nobody else.
            self.clients[name] = Client(name, address, self._entries[name])
        for client in self.clients.values():
            client.contact = known.get(client.address)

    def listed(self) -> list[Client]:
        """Lists the simulator's own clients first, and then the others by their latest entry."""
        others = [each for each in self.clients.values() if each.contact and each.name not in self._own]
        others.sort(key=lambda each: (each.entries[-1]["at"] if each.entries else "", each.name), reverse=True)
        return [*(self.clients[name] for name in self._own), *others]

    def add_client(self) -> Client:
        self.find_clients()
        count, business = len(self._own), self.stage.tenant.business
        taken = {*self.clients, *(client.called for client in self.clients.values())}
        name = next((name for name in _NAMES if name not in taken), f"Client {count + 1}")
        if not business.services:
            # A mention is looked up in lower case.
            slack(self.stage, name.lower(), _ZONES[count % len(_ZONES)] if count else business.timezone.key, None)
            self.stage.addresses = {name: self.stage.addresses[name.lower()], **self.stage.addresses}
        self._own.append(name)
        self.clients[name] = Client(name, self.stage.address_of(name), self._entries[name])
        return self.clients[name]

    def _collect(self, entries: list[dict[str, Any]]) -> None:
        for entry in entries:
            self._entries[entry["contact"]].append(entry)
