"""Threads, as the front desk looks for them."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import starmap

from sqlalchemy import ColumnElement, Connection, case, func, select

from storage.contacts import Contact
from storage.jobs import Job
from storage.ledger import IS_PERSON, STORED, StoredEntry
from storage.tables.console import assignments
from storage.tables.core import contacts, jobs
from storage.tables.records import ledger

_NEWS = ("message.received", "staff.told")
_ENTRIES_FOR_EACH_THREAD = 20


def _in_need(business: str) -> ColumnElement[bool]:
    return (contacts.c.business == business) & contacts.c.needs_person.is_not(None) & IS_PERSON


def count_in_need(db: Connection, business: str) -> int:
    return db.execute(select(func.count()).where(_in_need(business))).scalar_one()


def in_need(db: Connection, business: str, now: datetime, *, skip: int, most: int) -> list[Contact]:
    """Gives first those whom the bot is not answering meanwhile, and then whoever has waited longest."""
    order = case((contacts.c.handoff_until > now, 0), else_=1), contacts.c.needs_person, contacts.c.id
    query = select(contacts).where(_in_need(business)).order_by(*order).offset(skip).limit(most)
    return [Contact(*row) for row in db.execute(query)]


def lately_heard_from(db: Connection, business: str, most: int, *, also: Sequence[str] = ()) -> list[str]:
    """Gives ids, latest first. It counts those whom staff have written to, and entries of a kind in `also`."""
    of_note = ledger.c.event.in_(["message.received", "handoff.opened", *also])
    query = select(ledger.c.contact).where(ledger.c.business == business, of_note).order_by(ledger.c.at.desc())
    return list(dict.fromkeys(db.execute(query.limit(most * _ENTRIES_FOR_EACH_THREAD)).scalars()))[:most]


def last_of(db: Connection, ids: Sequence[str], events: Collection[str]) -> dict[str, StoredEntry]:
    """Gives each contact's latest entry of these kinds."""
    earlier = ledger.alias()
    latest = select(earlier.c.id).where(earlier.c.contact == contacts.c.id, earlier.c.event.in_(events))
    chosen = select(latest.order_by(earlier.c.sequence.desc()).limit(1).scalar_subquery()).where(contacts.c.id.in_(ids))
    return {each.contact: each for each in starmap(StoredEntry, db.execute(STORED.where(ledger.c.id.in_(chosen))))}


def entries(db: Connection, contact: str, *, up_to: int, most: int) -> list[StoredEntry]:
    """Gives the entries in the order written."""
    query = STORED.where(ledger.c.contact == contact, ledger.c.sequence.between(up_to - most + 1, up_to))
    return list(starmap(StoredEntry, db.execute(query.order_by(ledger.c.sequence))))


def has_news(db: Connection, contact: str, *, after: int) -> bool:
    news = ledger.c.contact == contact, ledger.c.sequence > after, ledger.c.event.in_(_NEWS)
    return db.execute(select(ledger.c.id).where(*news).limit(1)).first() is not None


def waiting_jobs(db: Connection, contact: str, kinds: Collection[str]) -> list[Job]:
    query = select(jobs).where(jobs.c.contact == contact, jobs.c.kind.in_(kinds)).order_by(jobs.c.id)
    return [Job(*row) for row in db.execute(query)]


def assignees(db: Connection, ids: Sequence[str]) -> dict[str, str]:
    query = select(assignments.c.contact, assignments.c.user).where(assignments.c.contact.in_(ids))
    return {row.contact: row.user for row in db.execute(query)}


def assignee(db: Connection, contact: str) -> str | None:
    return assignees(db, [contact]).get(contact)


def assigned_to(db: Connection, user: str, most: int) -> list[Contact]:
    """Gives the user's threads, with those that are waiting first."""
    query = select(contacts).join(assignments).where(assignments.c.user == user, IS_PERSON)
    order = contacts.c.needs_person.is_(None), contacts.c.needs_person, contacts.c.handoff_until.desc().nulls_last()
    return [Contact(*row) for row in db.execute(query.order_by(*order).limit(most))]


def assign(db: Connection, business: str, contact: str, user: str | None) -> None:
    """The contact must be locked."""
    db.execute(assignments.delete().where(assignments.c.contact == contact))
    if user:
        db.execute(assignments.insert(), {"contact": contact, "business": business, "user": user})
