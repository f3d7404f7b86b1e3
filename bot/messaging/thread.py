"""One contact, locked for one transaction, and the entries and jobs that will commit with it."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from bot.business import phones
from bot.business.settings import Business
from bot.messaging.ledger_events import LEDGER_EVENTS
from storage import contacts, jobs, ledger
from storage.contacts import Contact
from storage.database import Connection
from storage.jobs import Job, Ticket

WAKE = "wake"


@dataclass
class Thread:
    db: Connection
    business: Business
    contact: Contact
    now: datetime
    entries: list[ledger.Entry] = field(default_factory=list)
    new_jobs: list[Job] = field(default_factory=list)
    tickets: list[Ticket] = field(default_factory=list)  # Jobs to start as soon as this commits.
    starts_jobs: bool = True  # False in a process that leaves every job to a worker.

    @classmethod
    def at_address(cls, db: Connection, business: Business, address: str, now: datetime) -> "Thread":
        contact = contacts.lock_at(db, business.id, address)
        if contact is None:
            contact = Contact(secrets.token_hex(8), business.id, address, phones.country_of(address))
            contacts.add(db, contact)
        return cls(db, business, contact, now)

    @classmethod
    def of_contact(cls, db: Connection, business: Business, contact: str, now: datetime) -> "Thread":
        return cls(db, business, contacts.lock(db, contact), now)

    @property
    def today(self) -> str:
        """The business's date, as the tally keeps it."""
        return self.business.local(self.now).date().isoformat()

    @property
    def with_staff(self) -> bool:
        return self.contact.handoff_until is not None and self.now < self.contact.handoff_until

    def record(
        self, event: str, *, personal: dict[str, Any] | None = None, source: str | None = None, **facts: Any
    ) -> None:
        """Add a ledger entry. What a client typed or was told goes in `personal`, which can be erased."""
        assert event in LEDGER_EVENTS
        entry = {"at": self.now, "event": event} | facts
        self.entries.append(ledger.Entry(self._storable(entry), self._storable(personal or {}), source))

    def _storable(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {
            name: self.business.local(value).isoformat(timespec="seconds") if isinstance(value, datetime) else value
            for name, value in fields.items()
            if value is not None
        }

    def tell_staff(self, reason: str) -> None:
        self.record("staff.told", reason=reason)

    def add_job(self, kind: str, due: datetime, /, **payload: Any) -> None:
        self.new_jobs.append(Job(jobs.new_id(), self.business.id, self.contact.id, kind, due, payload=payload))

    def wake_at(self, moment: datetime | None) -> None:
        """Set the contact's one timer. It carries nothing: their runs say what is due, so it cannot go stale."""
        job, was = f"{self.contact.id}-wake", self.contact.wake_at
        if moment == was:
            return
        if moment is None:
            jobs.remove(self.db, job)
        elif was is None:
            self.new_jobs.append(Job(job, self.business.id, self.contact.id, WAKE, moment))
        else:
            jobs.reschedule(self.db, job, moment)
        self.contact.wake_at = moment

    def save(self) -> None:
        ledger.append(self.db, self.contact, self.entries)
        jobs.add(self.db, self.new_jobs)
        contacts.save(self.db, self.contact)
