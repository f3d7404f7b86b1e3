"""Checking that each chain adds up, in one pass that a live server cannot disturb."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import BigInteger, Connection, exists, select, type_coerce

from storage.json_text import decode
from storage.ledger import ERASED, EVERY_CHAIN, PURGED, QUOTES_ERASED, THREAD_OF, WITH_DETAILS, Chains, cloaked, digest
from storage.tables.core import contacts
from storage.tables.records import ledger, ledger_details

_LINKS = (
    select(
        *contacts.c["id", "business", "address", "entries", "last_hash"],
        *ledger.c["id", "sequence", "business", "source", "event", "body", "hash"],
        type_coerce(ledger.c.at, BigInteger),
        ledger_details.c.details,
    )
    .outerjoin_from(contacts, ledger, ledger.c.contact == contacts.c.id)
    .outerjoin(ledger_details, WITH_DETAILS)
    .order_by(contacts.c.id, ledger.c.sequence)
    .execution_options(yield_per=2000)
)
_WITHOUT_CONTACT = select(ledger.c.contact).where(~exists().where(contacts.c.id == ledger.c.contact)).limit(1)


def first_break(
    db: Connection, *, only: Chains = EVERY_CHAIN, is_signed: Callable[[str], bool] = lambda body: True
) -> str | None:
    with db.execute(_LINKS.where(*only.conditions(contacts.c.id))) as rows:
        for (contact, owner, address, length, end), links in groupby(rows, itemgetter(0, 1, 2, 3, 4)):
            if fault := _Chain(contact, owner, address, is_signed).fault_in(links, length, end):
                return f"contact {contact}: {fault}"
    if only.contacts is None and (stray := db.execute(_WITHOUT_CONTACT).scalar()):
        return f"contact {stray}: the contact is missing, though its entries are there"
    return None


class _Chain:
    """What is gone from a chain is a fault only if no later entry of it accounts for that."""

    def __init__(self, contact: str, business: str, address: str, is_signed: Callable[[str], bool]) -> None:
        self._contact, self._business, self._address, self._is_signed = contact, business, address, is_signed
        self._after_gap: tuple[int, str, str] | None = None  # The first entry, if it is not number 1.
        self._without_details: list[int] = []
        self._last_id, self._last, self._last_hash = 0, 0, ""

    def fault_in(self, links: Iterable[Sequence[Any]], length: int, end: str) -> str | None:
        """`length` and `end` are the number and hash of the last entry, as the contact's row has them."""
        for _, _, _, _, _, id, sequence, business, source, event, body, hash, at, details in links:
            if id is None:
                break
            facts = _facts_in(body)
            fault = (
                self._fault_in_link(id, sequence, facts, body, hash)
                or self._fault_in_columns(sequence, facts, business, source, event, at)
                or self._fault_in_details(sequence, facts.get("details"), details)
            )
            if fault or (event in (PURGED, ERASED, QUOTES_ERASED) and (fault := self._account_for(facts, body))):
                return fault
            self._last_id, self._last, self._last_hash = id, sequence, hash
        return self._fault_at_end(length, end)

    def _fault_in_link(self, id: int, sequence: int, facts: dict[str, Any], body: str, hash: str) -> str | None:
        """An entry must follow the one before it, by its number, its hash and its id."""
        follows_a_gap = not self._last and sequence > 1
        if follows_a_gap:
            self._after_gap = sequence, body, hash
        elif sequence != self._last + 1:
            return f"entry {self._last + 1} is missing"
        if facts and (facts.get("contact"), facts.get("sequence")) != (self._contact, sequence):
            return f"entry {sequence} is out of place"
        if not facts or (not follows_a_gap and hash != digest(self._last_hash + body)):
            return f"entry {sequence} was changed"
        return f"entry {sequence} is out of order" if id < self._last_id else None

    def _fault_in_columns(
        self, sequence: int, facts: dict[str, Any], business: str, source: str | None, event: str, at: int
    ) -> str | None:
        """The columns that are copied from the body, to search by, must still agree with it."""
        is_source = facts.get("source") == source or (source and facts.get("source") == cloaked(source))
        if not is_source or (facts.get("business"), facts.get("event"), facts["at"]) != (business, event, at):
            return f"entry {sequence} was changed"
        return "it was moved to another business" if business != self._business else None

    def _fault_at_end(self, length: int, end: str) -> str | None:
        if self._after_gap:
            return f"the entries before {self._after_gap[0]} are missing"
        if self._without_details:
            return f"the personal details of entry {self._without_details[0]} were removed"
        if self._last > length:
            return f"entry {length + 1} was added"
        if self._last < length:
            return f"the entries after {self._last} are missing" if self._last else "all of its entries are missing"
        return None if self._last_hash == end else f"entry {self._last} was changed"

    def _fault_in_details(self, sequence: int, expected: str | None, details: str | None) -> str | None:
        if details is None:
            if expected:
                self._without_details.append(sequence)
        elif expected != digest(details):
            return f"the personal details of entry {sequence} were changed"
        elif THREAD_OF in details and decode(details).get(THREAD_OF, self._address) != self._address:
            return "its address was changed"
        return None

    def _account_for(self, facts: dict[str, Any], body: str) -> str | None:
        if not self._is_signed(body):
            return f"entry {facts['sequence']} records a removal, but the key did not sign it"
        if facts["event"] == ERASED:
            self._without_details.clear()
        elif facts["event"] == QUOTES_ERASED:
            self._without_details = sorted(set(self._without_details) - set(facts["entries"]))
        elif self._after_gap and facts["through"] == self._after_gap[0] - 1:
            (first, first_body, first_hash), self._after_gap = self._after_gap, None
            if first_hash != digest(facts["through_hash"] + first_body):
                return f"entry {first} was changed"
        return None


def _facts_in(body: str) -> dict[str, Any]:
    """Gives the time as its column keeps it, and no facts if the body is not an entry at all."""
    try:
        facts: dict[str, Any] = decode(body)
        facts["at"] = _microseconds(facts["at"])
    except (ValueError, TypeError, KeyError):
        return {}
    return facts


@lru_cache(maxsize=1)  # The entries of one turn have the same time.
def _microseconds(written: str) -> int:
    return round(datetime.fromisoformat(written).timestamp() * 10**6)
