"""A business that talks to made-up clients, with time under the caller's control."""

import re
import secrets
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.business import phones
from bot.business.addresses import SLACK, WHATSAPP, channel_of
from bot.channels.channel import Channel, Letter
from bot.engine.tenant import Tenant
from bot.engine.texts import Attached, Text
from bot.features.records.rows import row_of
from bot.refusal import Refusal
from bot.runtime.run_job import run_job
from bot.runtime.runtime import Runtime
from bot.workspace.publishing import publish
from bot.workspace.workspace import Workspace
from storage import contacts, jobs, ledger
from storage.database import Database, scratch_database
from storage.jobs import Ticket

PRACTICE_URL = "https://textdesk.example"


class PracticeChannel:
    """It accepts everything and reaches nobody, so the ledger is the only record."""

    def send(self, letter: Letter) -> str:
        return f"practice-{secrets.token_hex(8)}"

    def find(self, letter: Letter, since: datetime) -> list[str]:
        return []


class Stage:
    def __init__(
        self,
        workspace: Workspace,
        now: datetime,
        *,
        public_url: str = PRACTICE_URL,
        database: Database | None = None,
        channel: Channel | None = None,
    ) -> None:
        self._opened = ExitStack()
        if database:
            self._opened.enter_context(closing(database)).migrate()
        database = database or self._opened.enter_context(scratch_database())
        self.now = now.astimezone(UTC)
        self.addresses: dict[str, str] = {}
        self.on_whatsapp: set[str] = set()
        self._names: dict[str, str] = {}
        self._started: deque[Ticket] = deque()
        self._seen = 0
        tenant = publish(database, workspace, self.now, public_url)
        self._id, channels = tenant.business.id, {tenant.business.id: channel or PracticeChannel()}
        self.runtime = Runtime(database, {self._id: tenant}, channels, lambda: self.now, self)

    @property
    def tenant(self) -> Tenant:
        return self.runtime.tenants[self._id]

    def start(self, runtime: Runtime, tickets: Sequence[Ticket]) -> None:
        """The stage is its runtime's only worker. It runs these at its next `wait`."""
        self._started.extend(tickets)

    def republish(self, workspace: Workspace) -> None:
        self.runtime.tenants[self._id] = publish(self.runtime.database, workspace, self.now, self.tenant.public_url)

    def close(self) -> None:
        self._opened.close()

    def address_of(self, name: str) -> str:
        if name not in self.addresses:
            business = self.tenant.business
            self.addresses[name] = phones.made_up(business.country, {business.phone, *self.addresses.values()})
        return self.addresses[name]

    def contact_of(self, name: str) -> str:
        with self.runtime.database.read() as db:
            contact = contacts.find(db, self._id, self.address_of(name))
        if contact is None:
            raise Refusal(f"{name} has not texted yet. Check the name")
        return contact.id

    def text(
        self,
        name: str,
        body: str,
        photos: Sequence[str] = (),
        button: str | None = None,
        attached: Attached | None = None,
    ) -> None:
        address, named = self.address_of(name), re.findall(r"(?<!\w)@(\w+)", body)
        is_slack = channel_of(address) == SLACK
        mentioned = [self.addresses.get(each.lower(), "") for each in named if is_slack]
        text = Text(
            id=f"practice-{secrets.token_hex(8)}",
            body=body,
            photos=tuple(photos),
            attached=attached,
            channel=WHATSAPP if name in self.on_whatsapp else channel_of(address),
            mentions=tuple(each for each in mentioned if channel_of(each) == SLACK),
            button=button,
        )
        self.runtime.turn_at(self.tenant, address, text)
        self.wait(timedelta())

    def wait(self, length: timedelta) -> None:
        """Move the clock on, running each job at its own time."""
        until, database, served = self.now + length, self.runtime.database, list(self.runtime.tenants)
        while True:
            while self._started:
                run_job(self.runtime, self._started.popleft())
            with database.read() as db:
                due = jobs.next_due(db, served, until)
            if due is None:
                break
            self.now = max(self.now, due)
            self._started += database.write(lambda db: jobs.claim_due(db, served, self.now, 1))
        self.now = until

    def new_entries(self) -> list[dict[str, Any]]:
        """Gives the ledger since this was last called, with each contact under their made-up name."""
        with self.runtime.database.read() as db:
            entries = list(ledger.read(db, after=self._seen))
            for contact in {entry.contact for entry in entries} - self._names.keys():
                address = contacts.get(db, contact).address
                self._names[contact] = next((name for name, at in self.addresses.items() if at == address), address)
        self._seen = entries[-1].id if entries else self._seen
        return [row_of(entry, self._names[entry.contact]) for entry in entries]
