"""Addresses that must not be written to, whether or not they have a contact.

Once its owner is erased, an address is kept only as a keyed hash: enough to know them again, and no more. When the key
is changed, each hash is hashed again with the new one, so that the old key alone recognises nobody.
"""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, literal_column, select

from storage import secret_key
from storage.secret_key import KeyNotHeld, Keyring
from storage.tables.core import contacts
from storage.tables.records import blocks, public_keys
from storage.tables.running import other_addresses

LISTED, OPTED_OUT = "do not contact", "opted out"
HIDDEN = "hidden:"

# Written out, since SQLite compiles a statement afresh each time that a LIKE's pattern is bound.
_IS_HIDDEN = blocks.c.address.like(literal_column(f"'{HIDDEN}%'"))
_AT_BUSINESS = blocks.c.business == bindparam("at_business")
# With the values from `naming`. It is also true if those cannot settle it, and `on` then does.
IS_BLOCKED = exists().where(_AT_BUSINESS, blocks.c.address.in_([bindparam("plain"), bindparam("hidden")])) | (
    exists().where(public_keys.c.key != bindparam("settles_for")) & exists().where(_AT_BUSINESS, _IS_HIDDEN)
)


class Block(NamedTuple):
    business: str
    address: str
    reason: str
    since: datetime


def _hidden(hashing: Sequence[bytes], business: str, address: str) -> str:
    hidden = f"address {business} {address}"
    for secret in hashing:
        hidden = _hashed(secret, hidden)
    return hidden


def _hashed(secret: bytes, text: str) -> str:
    return HIDDEN + secret_key.derive_from(secret, text).hex()


def _forms(keyring: Keyring, business: str, address: str) -> list[str]:
    return [address, *(_hidden(hashing, business, address) for hashing in keyring.hashings)]


def naming(db: Connection, business: str, address: str) -> dict[str, str]:
    keyring = secret_key.last_held(db)
    # There is more than one hashing only after a lost key has been found.
    settles_for = keyring.fingerprint if len(keyring.hashings) == 1 else None
    hidden = _hidden(keyring.hashings[-1], business, address)
    return {"at_business": business, "plain": address, "hidden": hidden, "settles_for": settles_for or ""}


def _of_address(db: Connection, business: str, address: str) -> ColumnElement[bool]:
    """The key is needed only where some address is hidden."""
    try:
        forms = _forms(secret_key.held(db, to_write=True), business, address)
    except KeyNotHeld:
        if count_hidden(db, business):
            raise
        forms = [address]
    return (blocks.c.business == business) & blocks.c.address.in_(forms)


def on(db: Connection, business: str, address: str) -> dict[str, datetime]:
    """Gives each reason that the address is blocked for, and since when."""
    query = select(blocks.c.reason, blocks.c.since).where(_of_address(db, business, address))
    return {reason: since for reason, since in db.execute(query)}  # noqa: C416


def add(db: Connection, business: str, addresses: Collection[str], reason: str, since: datetime) -> int:
    """Gives how many were not there already. Without the key, one that is there hidden is added again."""
    forms = {address: _forms(secret_key.last_held(db), business, address) for address in addresses}
    there = select(blocks.c.address).where(blocks.c.business == business, blocks.c.reason == reason)
    known = set(db.execute(there.where(blocks.c.address.in_(list(chain(*forms.values()))))).scalars())
    if new := [address for address in forms if known.isdisjoint(forms[address])]:
        db.execute(blocks.insert(), [Block(business, address, reason, since)._asdict() for address in new])
    return len(new)


def remove(db: Connection, business: str, address: str, reason: str) -> bool:
    removal = blocks.delete().where(_of_address(db, business, address), blocks.c.reason == reason)
    return db.execute(removal).rowcount > 0


def hide(db: Connection, business: str, address: str) -> None:
    hidden = _hidden(secret_key.held(db, to_write=True).hashings[-1], business, address)
    for reason, since in on(db, business, address).items():
        remove(db, business, address, reason)
        db.execute(blocks.insert(), Block(business, hidden, reason, since)._asdict())


def hash_again(db: Connection, secret: bytes) -> None:
    if hidden := [Block(*row) for row in db.execute(blocks.delete().where(_IS_HIDDEN).returning(blocks))]:
        db.execute(blocks.insert(), [each._asdict() | {"address": _hashed(secret, each.address)} for each in hidden])


def count_hidden(db: Connection, business: str | None = None) -> int:
    query = select(func.count()).where(_IS_HIDDEN)
    return db.execute(query.where(blocks.c.business == business) if business else query).scalar_one()


def hidden_contacts(db: Connection, business: str, keyring: Keyring) -> list[str]:
    """Gives the contacts whose address is among the hidden ones."""
    hidden = set(db.execute(select(blocks.c.address).where(blocks.c.business == business, _IS_HIDDEN)).scalars())
    everyone = select(contacts.c.id, contacts.c.address).where(contacts.c.business == business).order_by(contacts.c.id)
    return [id for id, address in db.execute(everyone) if hidden.intersection(_forms(keyring, business, address))]


def each(db: Connection, business: str, among: Collection[str] | None = None) -> Iterator[Block]:
    query = select(blocks).where(blocks.c.business == business).order_by(blocks.c.address)
    if among is not None:
        keyring = secret_key.held(db)
        query = query.where(blocks.c.address.in_([form for one in among for form in _forms(keyring, business, one)]))
    return (Block(*row) for row in db.execute(query.execution_options(yield_per=1000)))


def contacts_among(db: Connection, business: str, addresses: Collection[str]) -> list[str]:
    query = select(contacts.c.id).where(contacts.c.business == business, contacts.c.address.in_(addresses))
    others = select(other_addresses.c.contact).where(
        other_addresses.c.business == business, other_addresses.c.address.in_(addresses)
    )
    return sorted(db.execute(query.union(others)).scalars())


def as_stored(db: Connection) -> list[dict[str, Any]]:
    """Gives every row, so that it can be carried over a restore."""
    return [row._asdict() for row in db.execute(select(blocks))]


def add_as_stored(db: Connection, rows: Sequence[dict[str, Any]]) -> None:
    there = {(row["business"], row["address"], row["reason"]) for row in as_stored(db)}
    if new := [row for row in rows if (row["business"], row["address"], row["reason"]) not in there]:
        db.execute(blocks.insert(), new)
