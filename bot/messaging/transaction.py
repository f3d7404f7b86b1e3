"""One contact, locked for one transaction, and the entries and jobs that will commit with it."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.business import addresses, phones
from bot.business.settings import Business
from bot.messaging import blocking
from bot.messaging.ledger_events import LedgerEvent
from bot.registry import declared
from storage import contacts, jobs, ledger
from storage.contacts import Contact
from storage.database import Connection
from storage.jobs import LEASE, Job, Ticket

WAKE = "wake"
ALERT_STAFF = "call alert_staff"

_BETWEEN_ALERTS = timedelta(minutes=30)


@dataclass
class ContactTransaction:
    db: Connection
    home: Business
    contact: Contact
    now: datetime
    entries: list[ledger.Entry] = field(default_factory=list)
    new_jobs: list[Job] = field(default_factory=list)
    tickets: list[Ticket] = field(default_factory=list)  # Jobs to start as soon as this commits.
    starts_jobs: bool = True  # False in a process that leaves every job to a worker.
    problems: frozenset[str] = frozenset()  # In a turn: the names of the business's open problems.

    def __post_init__(self) -> None:
        self.home = self.home.home

    @classmethod
    def at_address(cls, db: Connection, business: Business, address: str, now: datetime) -> "ContactTransaction":
        contact = contacts.lock_at(db, business.id, address)
        if contact is None:
            contact = Contact(secrets.token_hex(8), business.id, address, phones.country_of(address))
            contact.channel = addresses.channel_of(address)
            transaction = cls(db, business, contact, now)
            if contacts.add(db, contact):
                blocking.inherit_blocks(transaction, address)
            transaction.know_by_other_spelling()
            return transaction
        return cls(db, business, contact, now)

    def know_by_other_spelling(self) -> None:
        if other := phones.other_spelling(self.contact.address):
            contacts.add_other_address(self.db, self.contact, other)
            blocking.inherit_blocks(self, other)

    @classmethod
    def of_contact(cls, db: Connection, business: Business, contact: str, now: datetime) -> "ContactTransaction":
        return cls(db, business, contacts.lock(db, contact), now)

    @property
    def business(self) -> Business:
        contact = self.contact
        return business_for(self.home, contact) if contact.zone or "quiet_hours" in contact.profile else self.home

    @property
    def today(self) -> str:
        """The contact's date, as the tally keeps it."""
        return self.business.local(self.now).date().isoformat()

    @property
    def with_staff(self) -> bool:
        return self.contact.handoff_until is not None and self.now < self.contact.handoff_until

    def record(
        self, event: str, *, personal: dict[str, Any] | None = None, source: str | None = None, **facts: Any
    ) -> None:
        """Add a ledger entry. What a client typed or was told goes in `personal`, which can be erased."""
        assert event in declared(LedgerEvent)
        entry = {"at": self.now, "event": event} | facts
        self.entries.append(ledger.Entry(self._storable(entry), self._storable(personal or {}), source))

    def has_entry_from(self, source: str) -> bool:
        is_unsaved = any(entry.source == source for entry in self.entries)
        return is_unsaved or ledger.from_source(self.db, self.contact.id, source) is not None

    def _storable(self, fields: dict[str, Any]) -> dict[str, Any]:
        zone = self.home.timezone
        return {
            name: value.astimezone(zone).isoformat(timespec="seconds") if isinstance(value, datetime) else value
            for name, value in fields.items()
            if value is not None
        }

    def tell_staff(self, reason: str, *, urgent: bool = False, **facts: Any) -> None:
        self.record("staff.told", reason=reason, **facts)
        self.call_for_a_person(reason, urgent=urgent)

    def call_for_a_person(self, reason: str, *, urgent: bool = False, is_handoff: bool = False) -> None:
        """Put the thread at the top of the inbox, and alert staff unless they have only just been."""
        contact, now = self.contact, self.now.timestamp()
        is_news = not contact.needs_person or now - contact.tally.get("alerted", 0) >= _BETWEEN_ALERTS.total_seconds()
        contact.needs_person = contact.needs_person or self.now
        if alert := next((job.payload for job in self.new_jobs if job.kind == ALERT_STAFF), None):
            # One turn makes one alert, with its most pressing reason.
            if (urgent, is_handoff) > (alert["urgent"], alert["is_handoff"]):
                alert["reason"] = reason
            alert.update(urgent=urgent or alert["urgent"], is_handoff=is_handoff or alert["is_handoff"])
        elif self.home.alerts and (is_news or urgent or is_handoff):
            contact.tally["alerted"] = now
            self.start_job(ALERT_STAFF, reason=reason, urgent=urgent, is_handoff=is_handoff)

    def start_job(self, kind: str, /, **payload: Any) -> None:
        """Add a job that runs outside any turn, as soon as this commits."""
        self.add_job(kind, self.now, **payload)
        self.start(self.new_jobs[-1])

    def start(self, job: Job) -> None:
        """Have a job run as soon as this commits, and again after its lease if it is not done by then."""
        job.due = self.now + LEASE if self.starts_jobs else self.now
        self.tickets.append(Ticket(job.id, job.claim, job.kind, job.business))

    def add_job(self, kind: str, due: datetime, /, **payload: Any) -> None:
        self.new_jobs.append(Job(jobs.new_id(), self.home.id, self.contact.id, kind, due, payload=payload))

    def wake_at(self, moment: datetime | None) -> None:
        """Set the contact's one timer. It carries nothing: their runs say what is due, so it cannot go stale."""
        job, was = f"{self.contact.id}-wake", self.contact.wake_at
        if moment == was:
            return
        if moment is None:
            jobs.remove(self.db, job)
        elif was is None:
            self.new_jobs.append(Job(job, self.home.id, self.contact.id, WAKE, moment))
        else:
            jobs.reschedule(self.db, job, moment)
        self.contact.wake_at = moment

    def save(self) -> None:
        ledger.append(self.db, self.contact, self.entries)
        jobs.add(self.db, self.new_jobs)
        contacts.save(self.db, self.contact)


def contact_at(db: Connection, business: Business, address: str, now: datetime) -> Contact:
    """Someone other than the turn's own contact, made if need be. One who is known already is not locked."""
    return contacts.find(db, business.id, address) or ContactTransaction.at_address(db, business, address, now).contact


def business_for(business: Business, contact: Contact) -> Business:
    """As that contact sees it: on their clock, with their quiet hours."""
    return business.seen_from(contact.zone, contact.profile.get("quiet_hours"))


def name_of(business: Business, contact: Contact) -> str:
    """What the business's own people are to call them."""
    return business.people_by_address.get(contact.address) or contact.name or f"...{contact.address[-4:]}"
