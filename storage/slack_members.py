"""What the fetch of missed messages asks about a business's Slack members."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, func, select

from storage.ledger import ERASED, IS_PERSON, cloaked
from storage.tables.core import contacts
from storage.tables.records import ledger


def after(db: Connection, business: str, contact: str, most: int) -> list[tuple[str, str]]:
    """Gives the id and address of each, in the order of their ids, from the one after `contact`."""
    query = select(contacts.c.id, contacts.c.address).where(
        contacts.c.business == business, contacts.c.address.startswith("slack:"), contacts.c.id > contact
    )
    return [(id, address) for id, address in db.execute(query.order_by(contacts.c.id).limit(most))]


def last_heard_by_event_id(db: Connection, contact: str) -> datetime | None:
    """Version 0.1.0 knew a message by its event's id, which Slack's history does not give."""
    query = select(func.max(ledger.c.at)).where(ledger.c.contact == contact, ledger.c.source.startswith("Ev"))
    return db.execute(query).scalar()


def erased_at(db: Connection, business: str, sources: Collection[str]) -> datetime | None:
    """Says when a thread that had any of those messages was last erased."""
    erased = select(contacts.c.id).where(contacts.c.business == business, ~IS_PERSON)
    hashed = [cloaked(source) for source in sources]
    had_one = select(ledger.c.contact).where(ledger.c.contact.in_(erased), ledger.c.source.in_(hashed))
    erasures = select(func.max(ledger.c.at)).where(ledger.c.contact.in_(had_one), ledger.c.event == ERASED)
    return db.execute(erasures).scalar()
