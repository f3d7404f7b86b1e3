"""Entries that are the business's own, about no one client's thread."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from bot.business.settings import Business
from bot.messaging.ledger_events import ledger_event
from bot.messaging.transaction import ContactTransaction
from storage import contacts, ledger, ledger_search
from storage.contacts import Contact
from storage.database import Connection
from storage.ledger_search import Filter, Period

VIEWED = ledger_event("transcript.viewed", "Someone saw a transcript or names unmasked. `about` is the contact's id.")


def without_staff(personal: dict[str, Any]) -> dict[str, Any]:
    """Who acted for the business is part of the record, even if they are also a client who is erased."""
    return {name: value for name, value in personal.items() if name not in ("by", "made_by")}


def own_transaction(db: Connection, business: Business, now: datetime) -> ContactTransaction:
    """Locks the business's own chain. Take any contact's lock first."""
    contact = contacts.lock_at(db, business.id, ledger.OWN_ADDRESS)
    if contact is None:
        # Opted out, so that the gate stops anything that takes it for a person.
        contact = Contact(secrets.token_hex(8), business.id, ledger.OWN_ADDRESS, None, opted_out=True)
        contacts.add(db, contact)
    return ContactTransaction(db, business, contact, now)


def record(
    db: Connection, business: Business, now: datetime, event: str, personal: dict[str, Any] | None = None, **facts: Any
) -> None:
    transaction = own_transaction(db, business, now)
    transaction.record(event, personal=personal, **facts)
    transaction.save()


def entries(db: Connection, business: Business, event: str) -> Iterator[dict[str, Any]]:
    """Gives the business's own entries of one kind, unmasked, in the order written."""
    if own := contacts.find(db, business.id, ledger.OWN_ADDRESS):
        for batch in ledger_search.batches(db, Filter({business.id: Period()}, [own.id], [event])):
            yield from (each.personal | each.facts for each in batch)
