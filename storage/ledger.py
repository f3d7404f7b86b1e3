"""The ledger: one hash chain for each contact, with personal details kept apart so that they can be erased.

An entry's `body` is the JSON text that was hashed. It holds the hash of its `details`, which include a random salt.
"""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, select

from storage import contacts
from storage.contacts import Contact
from storage.json_text import decode, encode
from storage.prepared import Prepared
from storage.tables.records import ledger, ledger_details


@dataclass(frozen=True, slots=True)
class Entry:
    facts: dict[str, Any]
    personal: dict[str, Any]
    source: str | None = None  # The provider's id for what caused it, by which a repeat is known.


@dataclass(frozen=True, slots=True)
class StoredEntry:
    id: int
    contact: str
    sequence: int
    body: str
    hash: str
    details: str | None

    @property
    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = decode(self.body)
        facts.pop("details", None)
        return facts

    @property
    def personal(self) -> dict[str, Any]:
        personal: dict[str, Any] = decode(self.details or "{}")
        personal.pop("salt", None)
        return personal


_INSERT = Prepared(ledger.insert())
_INSERT_DETAILS = Prepared(ledger_details.insert())
_STORED = select(
    ledger.c.id, ledger.c.contact, ledger.c.sequence, ledger.c.body, ledger.c.hash, ledger_details.c.details
).outerjoin_from(
    ledger,
    ledger_details,
    (ledger.c.contact == ledger_details.c.contact) & (ledger.c.sequence == ledger_details.c.sequence),
)
_FROM_SOURCE = Prepared(_STORED.where(ledger.c.contact == bindparam("contact"), ledger.c.source == bindparam("source")))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def append(db: Connection, contact: Contact, entries: Sequence[Entry]) -> None:
    """Extend the chain of a locked contact. The caller saves the contact, which holds the chain's end."""
    rows, detail_rows = [], []
    for entry in entries:
        contact.entries += 1
        place = {"business": contact.business, "contact": contact.id, "sequence": contact.entries}
        facts = entry.facts | place | ({"source": entry.source} if entry.source else {})
        if entry.personal:
            details = encode(entry.personal | {"salt": secrets.token_hex(16)})
            detail_rows.append(place | {"details": details})
            facts["details"] = _digest(details)
        body = encode(facts)
        contact.last_hash = _digest(contact.last_hash + body)
        rows.append(place | {"source": entry.source, "body": body, "hash": contact.last_hash})
    _INSERT.run(db, *rows)
    _INSERT_DETAILS.run(db, *detail_rows)


def from_source(db: Connection, contact: str, source: str) -> StoredEntry | None:
    row = _FROM_SOURCE.first(db, {"contact": contact, "source": source})
    return StoredEntry(*row) if row else None


def read(db: Connection, *, only: Sequence[str] | None = None, after: int = 0) -> Iterator[StoredEntry]:
    """Entries in the order written: everyone's, or those of the contacts named."""
    query = _STORED.where(ledger.c.id > after).order_by(ledger.c.id).execution_options(yield_per=1000)
    if only is not None:
        query = query.where(ledger.c.contact.in_(only))
    return (StoredEntry(*row) for row in db.execute(query))


def first_break(db: Connection) -> str | None:
    """Where the chains first fail to add up, if anywhere."""
    for contact in contacts.each(db):
        last_hash, count = "", 0
        # A live server may have appended since the contact was read.
        chain = _STORED.where(ledger.c.contact == contact.id, ledger.c.sequence <= contact.entries)
        for count, row in enumerate(db.execute(chain.order_by(ledger.c.sequence)), start=1):
            entry = StoredEntry(*row)
            if entry.sequence != count:
                return f"contact {contact.id}: entry {count} is missing"
            if entry.hash != _digest(last_hash + entry.body):
                return f"contact {contact.id}: entry {count} was changed"
            if entry.details is not None and decode(entry.body).get("details") != _digest(entry.details):
                return f"contact {contact.id}: the personal details of entry {count} were changed"
            last_hash = entry.hash
        if last_hash != contact.last_hash:
            return f"contact {contact.id}: the entries after {count} are missing"
    return None
