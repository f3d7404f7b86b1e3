"""Seals, and the ends of the chains that each covers. A seal lists only the chains that have grown since the last."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from storage.ledger import Chains
from storage.tables import records
from storage.tables.records import ledger, sealed_ends, seals
from storage.unindexed import Unindexed

End = tuple[str, int, str]  # A contact, the number of their last entry, and its hash.


class Seal(NamedTuple):
    number: int
    at: datetime
    body: str


def latest(db: Connection) -> Seal | None:
    row = db.execute(select(seals).order_by(seals.c.number.desc()).limit(1)).first()
    return Seal(*row) if row else None


def get(db: Connection, number: int) -> Seal | None:
    row = db.execute(select(seals).where(seals.c.number == number)).first()
    return Seal(*row) if row else None


def add(db: Connection, seal: Seal, ends: Sequence[End]) -> bool:
    """Gives False if another process has made a seal of that number."""
    if get(db, seal.number):
        return False
    db.execute(seals.insert(), seal._asdict())
    if ends:
        rows = [dict(zip(sealed_ends.c.keys(), (seal.number, *end), strict=True)) for end in ends]
        db.execute(sealed_ends.insert(), rows)
    return True


def note_key_change(db: Connection, seal: int, earlier_secrets: str) -> None:
    db.execute(records.key_changes.insert(), {"seal": seal, "earlier_secrets": earlier_secrets})


def key_changes(db: Connection) -> list[tuple[int, str, str]]:
    """Gives the number and body of each seal that changed the key, with its earlier secrets. The oldest is first."""
    changes = records.key_changes
    query = select(changes.c.seal, seals.c.body, changes.c.earlier_secrets).order_by(changes.c.seal)
    rows = db.execute(query.outerjoin_from(changes, seals, seals.c.number == changes.c.seal))
    return [(number, body or "", earlier_secrets) for number, body, earlier_secrets in rows]


def covers(db: Connection, seal: int, contact: str, sequence: int) -> bool:
    """Says whether that seal, or an earlier one, covers the entry."""
    ends = sealed_ends.c
    is_covered = exists().where(ends.contact == contact, ends.sequence >= sequence, ends.seal <= seal)
    return db.execute(select(is_covered)).scalar_one()


def unsealed_ends(db: Connection, after: int, through: int) -> list[End]:
    """Gives the last entry of each chain among those ids, unless a seal has it already."""
    # Unindexed, or SQLite walks the whole index of contacts in place of these few ids.
    lasts = select(func.max(ledger.c.id)).where(ledger.c.id > after, ledger.c.id <= through)
    lasts = lasts.group_by(Unindexed(ledger.c.contact)).correlate(None)
    sealed = exists().where(sealed_ends.c.contact == ledger.c.contact, sealed_ends.c.sequence >= ledger.c.sequence)
    query = select(*ledger.c["contact", "sequence", "hash"]).where(ledger.c.id.in_(lasts), ~sealed)
    return [(contact, sequence, hash) for contact, sequence, hash in db.execute(query)]


def each_with_ends(db: Connection) -> Iterator[tuple[int, str, list[End]]]:
    query = (
        select(seals.c.number, seals.c.body, *sealed_ends.c["contact", "sequence", "hash"])
        .outerjoin_from(seals, sealed_ends, sealed_ends.c.seal == seals.c.number)
        .order_by(seals.c.number)
    )
    with db.execute(query.execution_options(yield_per=2000)) as found:
        for (number, body), rows in groupby(found, itemgetter(0, 1)):
            yield number, body, [(contact, sequence, hash) for _, _, contact, sequence, hash in rows if contact]


class Mismatch(NamedTuple):
    seal: int
    contact: str
    sequence: int
    found: str | None  # The hash that the entry has now.
    first: int | None  # The first entry that the chain has now.


def first_mismatch(db: Connection, only: Chains) -> Mismatch | None:
    """Gives the earliest sealed end that its chain no longer has. One before the chain's first entry was purged."""
    kept = ledger.alias()
    first = select(func.min(kept.c.sequence)).where(kept.c.contact == sealed_ends.c.contact).scalar_subquery()
    the_entry = (ledger.c.contact == sealed_ends.c.contact) & (ledger.c.sequence == sealed_ends.c.sequence)
    query = (
        select(sealed_ends.c.seal, sealed_ends.c.contact, sealed_ends.c.sequence, ledger.c.hash, first)
        .outerjoin_from(sealed_ends, ledger, the_entry)
        .where(ledger.c.hash.is_distinct_from(sealed_ends.c.hash))
        .where(ledger.c.hash.is_not(None) | (sealed_ends.c.sequence >= func.coalesce(first, 0)))
        .where(*only.conditions(sealed_ends.c.contact))
    )
    row = db.execute(query.order_by(sealed_ends.c.seal, sealed_ends.c.contact).limit(1)).first()
    return Mismatch(*row) if row else None
