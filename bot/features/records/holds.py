"""Legal holds, which stop purges and erasure for one contact or for a whole business."""

from datetime import datetime
from typing import NamedTuple

from bot.business.settings import Business
from bot.features.records import business_chain
from bot.features.records.errors import RecordsError
from bot.messaging.ledger_events import ledger_event
from storage import contacts, ledger, legal_holds
from storage.contacts import Contact
from storage.database import Connection
from storage.legal_holds import Hold

PLACED = ledger_event("legal_hold.placed", "Nothing of the contact `about`, or else of anyone, may be removed.")
RELEASED = ledger_event("legal_hold.released", "That hold has ended.")


class InForce(NamedTuple):
    contact: Contact | None  # None: the whole business.
    placed: datetime
    by: str | None
    reason: str | None


def in_force(db: Connection, business: Business) -> list[InForce]:
    """Gives the holds with the oldest first."""
    found = legal_holds.of_business(db, business.id)
    entries = business_chain.entries(db, business, PLACED) if found else ()
    placed_by = {each.get("about"): each.get("by") for each in entries}
    held = contacts.by_id(db, [hold.contact for hold in found])
    people = {id: each for id, each in held.items() if each.address != ledger.OWN_ADDRESS}
    return [
        InForce(people.get(id), placed, placed_by.get(id if id in people else None), reason)
        for id, _, placed, reason in found
    ]


def covering(db: Connection, business: Business, contact: str) -> list[InForce]:
    return [each for each in in_force(db, business) if each.contact is None or each.contact.id == contact]


def _lock(db: Connection, business: Business, contact: str | None, now: datetime) -> str:
    return (contacts.lock(db, contact) if contact else business_chain.own_transaction(db, business, now).contact).id


def place(db: Connection, business: Business, contact: str | None, *, reason: str, by: str, now: datetime) -> None:
    if not reason.strip():
        raise RecordsError("a hold needs a reason, such as the name of the case")
    held = _lock(db, business, contact, now)
    for hold in legal_holds.covering(db, business.id, held):
        if hold.contact == held:
            raise RecordsError(f"there is a hold already ({hold.reason}). Lift it first, to give another reason")
    legal_holds.put(db, Hold(held, business.id, now, reason))
    business_chain.record(db, business, now, PLACED, {"matter": reason}, by=by, about=contact)


def release(db: Connection, business: Business, contact: str | None, *, by: str, now: datetime) -> None:
    if not legal_holds.remove(db, _lock(db, business, contact, now)):
        raise RecordsError(f"there is no hold on {'that contact' if contact else 'the whole business'}")
    business_chain.record(db, business, now, RELEASED, by=by, about=contact)
