"""A business's rows as other systems ask for them: by reference, or a page at a time."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, tuple_, union_all

from storage.bookings import Booking
from storage.contacts import Contact
from storage.jobs import Job
from storage.ledger import IS_PERSON
from storage.prepared import Prepared
from storage.tables.api import WAS_BOOKED
from storage.tables.core import bookings, classes, consents, contacts, jobs, staff
from storage.tables.field_service import group_members

_LONGEST_BOOKING = timedelta(days=2)
_ID_AT = Prepared(
    select(contacts.c.id).where(
        contacts.c.business == bindparam("business"), contacts.c.address == bindparam("address")
    )
)
_FIRST_JOB = Prepared(
    select(jobs)
    .where(jobs.c.contact == bindparam("contact"), jobs.c.kind == bindparam("kind"))
    .order_by(jobs.c.id)
    .limit(1)
)


class Consent(NamedTuple):
    id: int
    at: datetime
    scope: str
    granted: bool
    source: str
    wording: str | None


def contact_id_at(db: Connection, business: str, address: str) -> str | None:
    row = _ID_AT.first(db, {"business": business, "address": address})
    return row[0] if row else None


def contacts_after(db: Connection, business: str, after: str, most: int) -> list[Contact]:
    query = select(contacts).where(contacts.c.business == business, contacts.c.id > after, IS_PERSON)
    return [Contact(*row) for row in db.execute(query.order_by(contacts.c.id).limit(most))]


def groups_of(db: Connection, ids: Sequence[str]) -> dict[str, list[str]]:
    """Gives the groups that each contact was put in."""
    found: dict[str, list[str]] = {id: [] for id in ids}
    for id, name in db.execute(select(*group_members.c["contact", "name"]).where(group_members.c.contact.in_(ids))):
        found[id].append(name)
    return {id: sorted(names) for id, names in found.items()}


def consents_of(db: Connection, contact: str, after: int = 0, most: int | None = None) -> list[Consent]:
    query = select(*consents.c[Consent._fields]).where(consents.c.contact == contact, consents.c.id > after)
    return [Consent(*row) for row in db.execute(query.order_by(consents.c.id).limit(most))]


def booking(db: Connection, business: str, reference: str) -> Booking | None:
    """References are short, so two bookings may come to share one. The later is the one that is meant."""
    query = select(bookings).where(bookings.c.business == business, bookings.c.reference == reference, WAS_BOOKED)
    row = db.execute(query.order_by(bookings.c.start.desc()).limit(1)).first()
    return Booking(*row) if row else None


def bookings_during(
    db: Connection,
    business: str,
    since: datetime,
    until: datetime,
    equal: Mapping[str, str | None],
    *,
    after: tuple[datetime, str] | None = None,
    most: int | None = None,
) -> list[Booking]:
    """Gives the bookings that overlap the span and have the columns given, by start and then reference."""
    earliest = max(since - _LONGEST_BOOKING, after[0]) if after else since - _LONGEST_BOOKING
    wanted = [
        bookings.c.start.between(earliest, until),
        bookings.c.start < until,
        bookings.c.finish > since,
        WAS_BOOKED,
    ]
    wanted += [bookings.c[column] == value for column, value in equal.items() if value is not None]
    if after:
        wanted.append(tuple_(bookings.c.start, bookings.c.reference) > after)
    # Seats are indexed by their class and appointments by their staff, so each is reached that way.
    of_classes = select(classes.c.id).where(classes.c.business == business, classes.c.start.between(earliest, until))
    of_staff = select(staff.c.name).where(staff.c.business == business)
    found = select(bookings).where(*wanted)
    both = union_all(
        found.where(bookings.c.class_id.is_not(None), bookings.c.class_id.in_(of_classes)),
        found.where(bookings.c.class_id.is_(None), bookings.c.business == business, bookings.c.staff.in_(of_staff)),
    )
    return [Booking(*row) for row in db.execute(both.order_by("start", "reference").limit(most))]


def staff_names(db: Connection, business: str) -> set[str]:
    """Gives the staff who take appointments, and those who teach classes."""
    teachers = select(classes.c.staff).where(classes.c.business == business, classes.c.staff.is_not(None))
    return set(db.execute(select(staff.c.name).where(staff.c.business == business).union(teachers)).scalars())


def first_job(db: Connection, contact: str, kind: str) -> Job | None:
    """Gives the contact's job of that kind with the lowest id."""
    row = _FIRST_JOB.first(db, {"contact": contact, "kind": kind})
    return Job(*row) if row else None
