"""The ledger: one hash chain for each contact, with personal details kept apart so that they can be erased.

An entry's `body` is the JSON text that was hashed. It holds the hash of its `details`, which include a random salt.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from storage.contacts import Contact
from storage.json_text import decode, encode
from storage.prepared import Prepared
from storage.tables.core import businesses, contacts
from storage.tables.records import ledger, ledger_details

# The entries that account for something being gone. Each is signed, so that nobody can forge an excuse.
PURGED = "records.purged"
ERASED = "contact.erased"
QUOTES_ERASED = "details.erased"

OUTCOME = " outcome"  # After a message's source, it makes the source of the provider's report on that message.
THREAD_OF = "thread_of"  # The detail that ties a chain to its contact's address.

# A chain needs a row in `contacts`, even the business's own and that of someone who was erased.
NO_ADDRESS = "none:"
OWN_ADDRESS = f"{NO_ADDRESS}business"
IS_PERSON = contacts.c.address.not_like(f"{NO_ADDRESS}%")


def is_person(contact: Contact) -> bool:
    return not contact.address.startswith(NO_ADDRESS)


class Chains(NamedTuple):
    """Which to check: some contacts', some businesses', or all."""

    contacts: Sequence[str] | None = None
    businesses: Sequence[str] | None = None

    def conditions(self, contact: ColumnElement[str]) -> list[ColumnElement[bool]]:
        """A chain is left out only if it is another business's, so one that has no business is always checked."""
        if self.contacts is not None:
            return [contact.in_(self.contacts)]
        if self.businesses is None:
            return []
        owner = contacts.alias()
        others = select(businesses.c.id).where(businesses.c.id.not_in(self.businesses))
        return [~select(owner.c.id).where(owner.c.id == contact, owner.c.business.in_(others)).exists()]


EVERY_CHAIN = Chains()


@dataclass(frozen=True, slots=True)
class Entry:
    facts: dict[str, Any]
    personal: dict[str, Any]
    source: str | None = None  # The provider's id for what caused it, by which a repeat is known.


@dataclass(slots=True)
class StoredEntry:
    id: int
    contact: str
    sequence: int
    source: str | None
    body: str
    hash: str
    details: str | None

    @property
    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = decode(self.body)
        if facts.pop("details", None) and self.details is None:
            facts["erased"] = True
        if self.source:
            facts["source"] = self.source
            if self.source.endswith(OUTCOME):
                facts["message"] = self.source.removesuffix(OUTCOME)
        return facts

    @property
    def personal(self) -> dict[str, Any]:
        if self.details is None:
            return {}
        personal: dict[str, Any] = decode(self.details)
        personal.pop("salt", None)
        personal.pop(THREAD_OF, None)
        return personal


WITH_DETAILS = (ledger.c.contact == ledger_details.c.contact) & (ledger.c.sequence == ledger_details.c.sequence)
_COLUMNS = [*ledger.c["id", "contact", "sequence", "source", "body", "hash"], ledger_details.c.details]
STORED = select(*_COLUMNS).outerjoin_from(ledger, ledger_details, WITH_DETAILS)
_INSERT = Prepared(ledger.insert())
_INSERT_DETAILS = Prepared(ledger_details.insert())
_FROM_SOURCE = Prepared(STORED.where(ledger.c.contact == bindparam("contact"), ledger.c.source == bindparam("source")))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def cloaked(source: str) -> str:
    """A provider's id leads to the person, so a body has only its hash. A report still matches its message."""
    id = source.removesuffix(OUTCOME)
    return digest(id)[:32] + source[len(id) :]


def append(
    db: Connection, contact: Contact, entries: Sequence[Entry], sign: Callable[[str], str] | None = None
) -> None:
    """Extend the chain of a locked contact. The caller saves the contact, which holds the chain's end."""
    rows, detail_rows = [], []
    for entry in entries:
        contact.entries += 1
        place = {"business": contact.business, "contact": contact.id, "sequence": contact.entries}
        facts, personal = entry.facts | place, entry.personal
        if entry.source:
            facts["source"] = cloaked(entry.source)
            if entry.source.endswith(OUTCOME):
                facts.pop("message", None)
        if (contact.entries == 1 or facts["event"] == PURGED) and is_person(contact):
            personal = personal | {THREAD_OF: contact.address}
        if personal:
            details = encode(personal | {"salt": secrets.token_hex(16)})
            detail_rows.append(place | {"details": details})
            facts["details"] = digest(details)
        body = sign(encode(facts)) if sign else encode(facts)
        contact.last_hash = digest(contact.last_hash + body)
        copies = {"source": entry.source, "at": datetime.fromisoformat(entry.facts["at"]), "event": facts["event"]}
        rows.append(place | copies | {"body": body, "hash": contact.last_hash})
    _INSERT.run(db, *rows)
    _INSERT_DETAILS.run(db, *detail_rows)


def from_source(db: Connection, contact: str, source: str) -> StoredEntry | None:
    row = _FROM_SOURCE.first(db, {"contact": contact, "source": source})
    return StoredEntry(*row) if row else None


def read(db: Connection, *, only: Sequence[str] | None = None, after: int = 0) -> Iterator[StoredEntry]:
    """Gives entries in the order written: everyone's, or those of the contacts named."""
    query = STORED.where(ledger.c.id > after).order_by(ledger.c.id).execution_options(yield_per=1000)
    if only is not None:
        query = query.where(ledger.c.contact.in_(only))
    return (StoredEntry(*row) for row in db.execute(query))


def last_id(db: Connection) -> int:
    return db.execute(select(func.max(ledger.c.id))).scalar() or 0
