"""Addresses that must not be written to, whether or not they have a contact.

Once its owner is erased, an address is kept only as a keyed hash: enough to know them again, and no more.
"""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, select

from storage import secret_key
from storage.tables.core import contacts
from storage.tables.records import blocks

LISTED, OPTED_OUT = "do not contact", "opted out"
HIDDEN = "hidden:"

_OF_ADDRESS = (blocks.c.business == bindparam("at_business")) & (
    blocks.c.address.in_([bindparam("plain"), bindparam("hidden")])
)
IS_BLOCKED = exists().where(_OF_ADDRESS)  # With the values from `naming`.


class Block(NamedTuple):
    business: str
    address: str
    reason: str
    since: datetime


def hidden(db: Connection, business: str, address: str) -> str:
    return HIDDEN + secret_key.derive(db, f"address {business} {address}").hex()


def naming(db: Connection, business: str, address: str) -> dict[str, str]:
    return {"at_business": business, "plain": address, "hidden": hidden(db, business, address)}


def on(db: Connection, business: str, address: str) -> dict[str, datetime]:
    """Each reason that the address is blocked for, and since when."""
    query = select(blocks.c.reason, blocks.c.since).where(_OF_ADDRESS)
    return {reason: since for reason, since in db.execute(query, naming(db, business, address))}  # noqa: C416


def add(db: Connection, business: str, addresses: Collection[str], reason: str, since: datetime) -> int:
    """Gives how many were not there already."""
    forms = {address: hidden(db, business, address) for address in addresses}
    there = select(blocks.c.address).where(blocks.c.business == business, blocks.c.reason == reason)
    known = set(db.execute(there.where(blocks.c.address.in_([*forms, *forms.values()]))).scalars())
    if new := [address for address, hashed in forms.items() if address not in known and hashed not in known]:
        db.execute(blocks.insert(), [Block(business, address, reason, since)._asdict() for address in new])
    return len(new)


def remove(db: Connection, business: str, address: str, reason: str) -> bool:
    removal = blocks.delete().where(_OF_ADDRESS, blocks.c.reason == reason)
    return db.execute(removal, naming(db, business, address)).rowcount > 0


def hide(db: Connection, business: str, address: str) -> None:
    for reason, since in on(db, business, address).items():
        remove(db, business, address, reason)
        db.execute(blocks.insert(), Block(business, hidden(db, business, address), reason, since)._asdict())


def each(db: Connection, business: str, among: Collection[str] | None = None) -> Iterator[Block]:
    query = select(blocks).where(blocks.c.business == business).order_by(blocks.c.address)
    if among is not None:
        query = query.where(blocks.c.address.in_([*among, *(hidden(db, business, address) for address in among)]))
    return (Block(*row) for row in db.execute(query.execution_options(yield_per=1000)))


def contacts_among(db: Connection, business: str, addresses: Collection[str]) -> list[str]:
    query = select(contacts.c.id).where(contacts.c.business == business, contacts.c.address.in_(addresses))
    return list(db.execute(query).scalars())
