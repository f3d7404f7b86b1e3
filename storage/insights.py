"""Daily counts, and how far through the ledger they have got."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite

from storage.ledger import STORED, StoredEntry
from storage.tables.insights import counted_threads, counting_marks, daily_counts, missed_texts
from storage.tables.records import ledger
from storage.unindexed import Unindexed

Key = tuple[str, str, str]  # A day, a measure and a label.

_LONGEST_STRETCH = 50_000  # Of ids looked through at once, most of which may be other businesses'.


class Mark(NamedTuple):
    through: int = 0
    round: int = 0


class Miss(NamedTuple):
    contact: str
    sequence: int
    at: datetime


class Batch(NamedTuple):
    """What some entries add."""

    counts: Mapping[Key, int]
    states: Mapping[str, str]  # By contact.
    misses: Sequence[Miss]


def mark_of(db: Connection, business: str) -> Mark:
    row = db.execute(select(*counting_marks.c["through", "round"]).where(counting_marks.c.business == business)).first()
    return Mark(*row) if row else Mark()


def next_entries(
    db: Connection, business: str, events: Collection[str], after: int, end: int, most: int
) -> tuple[list[StoredEntry], int]:
    """Gives the next entries, and the id up to which no other such entry is left."""
    first = db.execute(select(func.min(ledger.c.id)).where(ledger.c.id > after)).scalar() or end
    through = min(end, first + _LONGEST_STRETCH)
    query = (
        STORED.where(ledger.c.id > after, ledger.c.id <= through, ledger.c.event.in_(events))
        .where(Unindexed(ledger.c.business) == business)  # Or the index by business is walked for all time.
        .order_by(ledger.c.id)
    )
    entries = [StoredEntry(*row) for row in db.execute(query.limit(most)).all()]
    return entries, entries[-1].id if len(entries) == most else through


def states_of(db: Connection, contacts: Collection[str]) -> dict[str, str]:
    query = select(*counted_threads.c["contact", "state"]).where(counted_threads.c.contact.in_(contacts))
    return {contact: state for contact, state in db.execute(query).all()}  # noqa: C416


def move_mark(db: Connection, business: str, was: Mark, through: int) -> bool:
    """Gives False if someone else has counted since. The caller adds its counts in the same transaction."""
    if was.round == 0 and mark_of(db, business) == was:
        db.execute(counting_marks.insert(), {"business": business, **was._asdict()})
    this = counting_marks.update().where(counting_marks.c.business == business, counting_marks.c.round == was.round)
    return db.execute(this, {"through": through, "round": was.round + 1}).rowcount == 1


def _insert(db: Connection, table: Table) -> Any:
    return (sqlite if db.dialect.name == "sqlite" else postgresql).insert(table)


def add_batch(db: Connection, business: str, batch: Batch) -> None:
    if batch.counts:
        insert = _insert(db, daily_counts)
        more = {"total": daily_counts.c.total + insert.excluded.total}
        rows = [dict(zip(daily_counts.c.keys(), (business, *key, n), strict=True)) for key, n in batch.counts.items()]
        db.execute(insert.on_conflict_do_update(index_elements=daily_counts.primary_key, set_=more), rows)
    if batch.states:
        insert = _insert(db, counted_threads)
        newer = {"state": insert.excluded.state}
        rows = [{"contact": contact, "state": state} for contact, state in batch.states.items()]
        db.execute(insert.on_conflict_do_update(index_elements=counted_threads.primary_key, set_=newer), rows)
    if batch.misses:
        rows = [{"business": business, **miss._asdict()} for miss in batch.misses]
        db.execute(_insert(db, missed_texts).on_conflict_do_nothing(), rows)


def totals(db: Connection, business: str, first: date) -> list[tuple[str, str, int]]:
    """Gives the totals by measure and label."""
    keys = (daily_counts.c.measure, daily_counts.c.label)
    query = select(*keys, func.sum(daily_counts.c.total)).group_by(*keys)
    query = query.where(daily_counts.c.business == business, daily_counts.c.day >= first.isoformat())
    return [(measure, label, int(total)) for measure, label, total in db.execute(query)]


def by_day(db: Connection, business: str, first: date, measure: str) -> dict[date, int]:
    query = select(daily_counts.c.day, func.sum(daily_counts.c.total)).group_by(daily_counts.c.day)
    query = query.where(daily_counts.c.business == business, daily_counts.c.day >= first.isoformat())
    found = db.execute(query.where(daily_counts.c.measure == measure))
    return {date.fromisoformat(day): int(total) for day, total in found}


def latest_misses(db: Connection, business: str, since: datetime, most: int) -> list[StoredEntry]:
    """The texts are read from the ledger, so whatever is erased or purged there is gone here too."""
    latest = select(missed_texts).where(missed_texts.c.business == business, missed_texts.c.at >= since)
    missed = latest.order_by(missed_texts.c.at.desc()).limit(most).subquery()
    query = STORED.join(missed, (missed.c.contact == ledger.c.contact) & (missed.c.sequence == ledger.c.sequence))
    found = (StoredEntry(*row) for row in db.execute(query.order_by(missed.c.at.desc())))
    return [entry for entry in found if entry.details]
