"""The do-not-contact list. The gate withholds all that would go to an address on it."""

from collections.abc import Sequence
from datetime import datetime

from bot.business.settings import Business
from bot.features.records import business_chain
from bot.messaging import blocking, outbox
from bot.messaging.ledger_events import ledger_event
from bot.messaging.transaction import ContactTransaction
from storage import blocks
from storage.database import Connection, Database

CHANGED = ledger_event("do_not_contact.changed", "So many addresses were `added` to the list, or `removed`.")

_AT_A_TIME = 500


def add(database: Database, business: Business, addresses: Sequence[str], *, by: str, now: datetime) -> int:
    """Adds a few in each transaction, so that turns go on between them. Gives how many were new."""

    def add_some(some: Sequence[str]) -> int:
        new = database.write(lambda db: blocks.add(db, business.id, some, blocks.LISTED, now))
        with database.read() as db:
            known = blocks.contacts_among(db, business.id, some)
        for contact in known:
            database.write(lambda db: _mark(ContactTransaction.of_contact(db, business, contact, now), True))  # noqa: B023
        return new

    added = sum(add_some(addresses[at : at + _AT_A_TIME]) for at in range(0, len(addresses), _AT_A_TIME))
    database.write(lambda db: business_chain.record(db, business, now, CHANGED, {"by": by}, added=added))
    return added


def remove(db: Connection, business: Business, address: str, *, by: str, now: datetime) -> bool:
    """An opt-out of their own still stands."""
    for contact in blocks.contacts_among(db, business.id, [address]):
        _mark(ContactTransaction.of_contact(db, business, contact, now), False)
    if was_listed := blocks.remove(db, business.id, address, blocks.LISTED):
        business_chain.record(db, business, now, CHANGED, {"by": by}, removed=1)
    return was_listed


def _mark(transaction: ContactTransaction, is_listed: bool) -> None:
    blocking.set_listed(transaction, is_listed)
    if is_listed:
        outbox.withhold_waiting(transaction, blocking.REASON)
    transaction.save()
