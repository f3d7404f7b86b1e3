"""Classes and bookings, as the front desk looks for them. A span includes its start and not its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from storage.bookings import Booking
from storage.classes import Class
from storage.contacts import Contact
from storage.tables.core import bookings, classes, contacts, staff, waitlist
from storage.tables.team import invitees, meetings
from storage.waitlist import Place

Span = tuple[datetime, datetime]

_LARGEST_ID = 2**63 - 1


class Attendee(NamedTuple):
    booking: Booking
    contact: Contact


class InLine(NamedTuple):
    place: Place
    contact: Contact


class Meeting(NamedTuple):
    organiser: Contact
    start: datetime
    minutes: int
    title: str | None
    people: int


@dataclass
class Filling:
    row: Class
    booked: int
    held: int
    waiting: int


def _within(column: ColumnElement[datetime], span: Span) -> ColumnElement[bool]:
    return (column >= span[0]) & (column < span[1])


def _is_live_hold(now: datetime) -> ColumnElement[bool]:
    return (bookings.c.status == "held") & (bookings.c.held_until > now)


def _with_contact(row: Sequence[Any]) -> tuple[Sequence[Any], Contact]:
    return row[: -len(contacts.c)], Contact(*row[-len(contacts.c) :])


def class_(db: Connection, id: int) -> Class | None:
    """Gives the class without counting its seats."""
    row = db.execute(select(classes).where(classes.c.id == min(id, _LARGEST_ID))).first()
    return Class(*row) if row else None


def classes_in(db: Connection, business: str, span: Span, now: datetime) -> list[Filling]:
    """Gives the classes in order of time, including those that staff have cancelled."""
    seats = select(func.coalesce(func.sum(bookings.c.seats), 0)).where(bookings.c.class_id == classes.c.id)
    query = select(
        classes,
        seats.where(bookings.c.status == "confirmed").scalar_subquery(),
        seats.where(_is_live_hold(now)).scalar_subquery(),
    ).where(classes.c.business == business, _within(classes.c.start, span), classes.c.open | classes.c.changed_by_staff)
    lines = select(waitlist.c.class_id, func.count()).where(
        waitlist.c.business == business, _within(waitlist.c.latest, (max(span[0], now), span[1]))
    )
    waiting = {id: count for id, count in db.execute(lines.group_by(waitlist.c.class_id))}  # noqa: C416
    rows = db.execute(query.order_by(classes.c.start, classes.c.id))
    return [Filling(Class(*row[:-2]), row[-2], row[-1], waiting.get(row.id, 0)) for row in rows]


def _attendees(db: Connection, *conditions: ColumnElement[bool]) -> list[Attendee]:
    query = select(bookings, contacts).join_from(bookings, contacts).where(*conditions)
    rows = db.execute(query.order_by(bookings.c.start, contacts.c.name.is_(None), contacts.c.name, bookings.c.id))
    return [Attendee(Booking(*booking), contact) for booking, contact in map(_with_contact, rows)]


def _not_a_lapsed_hold(now: datetime) -> ColumnElement[bool]:
    return (bookings.c.status != "held") | _is_live_hold(now)


def roster(db: Connection, class_id: int, now: datetime) -> list[Attendee]:
    """Gives a class's bookings, including holds and cancellations."""
    return _attendees(db, bookings.c.class_id == class_id, _not_a_lapsed_hold(now))


def _is_appointment_in(business: str, span: Span) -> ColumnElement[bool]:
    # Naming the staff lets the index of appointments be used.
    everyone = select(staff.c.name).where(staff.c.business == business)
    ours = (bookings.c.business == business) & bookings.c.staff.in_(everyone)
    return ours & bookings.c.class_id.is_(None) & _within(bookings.c.start, span)


def appointments_in(db: Connection, business: str, span: Span, now: datetime) -> list[Attendee]:
    """Gives the appointments, including holds and cancellations."""
    return _attendees(db, _is_appointment_in(business, span), _not_a_lapsed_hold(now))


def booked_in(db: Connection, business: str, span: Span) -> list[Attendee]:
    """Gives every confirmed booking, of a class or not."""
    running = select(classes.c.id).where(classes.c.business == business, _within(classes.c.start, span))
    kinds = bookings.c.class_id.in_(running), _is_appointment_in(business, span)
    return [each for kind in kinds for each in _attendees(db, kind, bookings.c.status == "confirmed")]


def meetings_in(db: Connection, business: str, span: Span) -> list[Meeting]:
    """Gives only the meetings that are confirmed."""
    coming = select(func.count()).where(invitees.c.meeting == meetings.c.id, ~invitees.c.declined).scalar_subquery()
    query = select(*meetings.c["start", "minutes", "title"], coming, contacts).join_from(meetings, contacts)
    settled = meetings.c.business == business, meetings.c.status == "confirmed", _within(meetings.c.start, span)
    rows = map(_with_contact, db.execute(query.where(*settled)))
    return [Meeting(organiser, *meeting) for meeting, organiser in rows]


def in_line(db: Connection, business: str, span: Span, class_id: int | None) -> list[InLine]:
    """Gives, in order, those who are waiting for the class or, with None, for an appointment."""
    query = select(waitlist, contacts).join_from(waitlist, contacts).order_by(waitlist.c.id)
    overlaps = waitlist.c.business == business, waitlist.c.latest >= span[0], waitlist.c.earliest < span[1]
    rows = db.execute(query.where(*overlaps, waitlist.c.class_id == class_id))
    return [InLine(Place(*place), contact) for place, contact in map(_with_contact, rows)]


def bookings_of(db: Connection, contact: str, now: datetime, most: int) -> tuple[list[Booking], list[Booking]]:
    """Gives the bookings that stand and are not over, soonest first, and the rest, latest first."""
    theirs = select(bookings).where(bookings.c.contact == contact, _not_a_lapsed_hold(now)).limit(most)
    is_ahead = bookings.c.status.in_(["held", "confirmed"]) & (bookings.c.finish > now)
    ahead = db.execute(theirs.where(is_ahead).order_by(bookings.c.start)).all()
    past = db.execute(theirs.where(~is_ahead).order_by(bookings.c.start.desc())).all()
    return [Booking(*row) for row in ahead], [Booking(*row) for row in past]
