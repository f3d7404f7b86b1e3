"""Checking in, and what becomes of the seat of someone who does not."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.engine.actions import Event, Outcome, action, event
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.attendance import has_attended, mark_attendance
from bot.features.booking.classes import ClassSchedule
from bot.features.booking.picking import upcoming
from bot.features.booking.schedule import REQUEST_JSON, Promise
from bot.features.booking.values import Hold, Visit
from bot.features.booking.waiting import make_offer
from bot.features.general import people
from bot.features.general.approvals import Approval
from bot.messaging.ledger_events import ledger_event
from storage import bookings, classes, waitlist
from storage.classes import Class

_DAY = timedelta(days=1)
_TO_DECIDE = timedelta(minutes=30)


@stored_as("Grace")
@dataclass(frozen=True)
class Grace:
    ends: datetime
    decided_by: str | None
    decide_by: datetime


@stored_as("LateTurn")
@dataclass(frozen=True)
class LateTurn:
    """A turn, for one place on the waitlist, at a seat in a class that has begun."""

    place: int
    class_id: int
    until: datetime


DOUBTED = event("attendance.doubted", approval=Approval, booking=Visit, client_name=str)
FREED = event(ledger_event("seat.freed", "A no-show's place was given up."), booking=Visit)
LATE_SEAT = event("waitlist.late_seat", late_turn=LateTurn)


@action(
    "found",
    "early",
    "none",
    provides={"booking": Visit, "opens": datetime},
    only={"booking": ["found", "early"], "opens": ["found", "early"]},
)
def find_booking_to_attend(turn: Turn) -> Outcome:
    """The booking that the client can check in for now. `early`: their next within a day, and when that `opens`."""
    now, lead = turn.now, turn.business.check_in_opens
    rows = [row for row in upcoming(turn, since=_DAY) if now < row.finish and row.start < now + _DAY]
    open_now = [row for row in rows if row.start - lead <= now]
    if not rows:
        return Outcome("none")
    row = next((row for row in open_now if not has_attended(row)), rows[0])
    return Outcome("found" if open_now else "early", booking=seats.visit(turn, row), opens=row.start - lead)


def _mark(turn: Turn, booking: Visit, attended: bool, by: str) -> Outcome:
    row = bookings.get_confirmed(turn.db, booking.id)
    if row is None:
        return Outcome("gone")
    mark_attendance(turn, row, attended, by)
    return Outcome("marked")


@action("marked", "gone")
def mark_attended(turn: Turn, booking: Visit, by: str = "client") -> Outcome:
    """Record that the client came, and raise `booking.attended`."""
    return _mark(turn, booking, True, by)


@action("marked", "gone")
def mark_no_show(turn: Turn, booking: Visit, by: str) -> Outcome:
    """Record that the client did not come, and raise `booking.no_show`."""
    return _mark(turn, booking, False, by)


@action("unmarked", "marked", provides={"grace": Grace}, only={"grace": ["unmarked"]})
def check_attendance(turn: Turn, booking: Visit) -> Outcome:
    """Whether it is known yet if the client came and, if not, when their `grace` time ends."""
    business, row = turn.business, bookings.get(turn.db, booking.id)
    if row is None or has_attended(row) is not None:
        return Outcome("marked")
    ends = row.start + business.cancellation.grace
    return Outcome("unmarked", grace=Grace(ends, business.no_shows_decided_by, max(row.finish, ends + _TO_DECIDE)))


@action("freed", "over")
def free_seat(turn: Turn, booking: Visit) -> Outcome:
    """Give up a no-show's place, if it is not over, and offer it to the waitlist. Raises `seat.freed`."""
    row = bookings.get_confirmed(turn.db, booking.id)
    if row is None or has_attended(row) is not False or row.finish <= turn.now:
        return Outcome("over")
    bookings.save(turn.db, replace(row, status="missed", revision=row.revision + 1))
    seats.record(turn, FREED, booking)
    turn.emit(Event(FREED, row.id, {"booking": booking}))
    seats.offer_to_waitlist(turn, booking)
    if row.class_id and row.start <= turn.now:
        _offer_late(turn, row.class_id, after=0)
    return Outcome("freed")


def _last_moment(row: Class) -> datetime:
    """Nobody wants less than half a class."""
    return row.start + (row.finish - row.start) / 2


def _offer_late(turn: Turn, class_id: int, *, after: int) -> None:
    """The ordinary waitlist stops at a class's start, which is before anyone is known to be a no-show."""
    assert turn.acting
    row = classes.lock(turn.db, class_id, turn.now)
    if row is None or not row.open or turn.now >= _last_moment(row):
        return
    for place in waitlist.overlapping(turn.db, row.business, row.start, row.start):
        fits = REQUEST_JSON.validate_json(place.request).seats <= row.capacity - row.taken
        if place.class_id == class_id and place.id > after and fits:
            late_turn = LateTurn(place.id, class_id, _last_moment(row))
            people.post(turn, place.contact, LATE_SEAT, turn.acting.id, late_turn=late_turn)
            return


@action("offered", "gone", provides={"offer": Hold}, only={"offer": ["offered"]})
def hold_late_seat(turn: Turn, late_turn: LateTurn) -> Outcome:
    """Hold a seat in a class that has begun, for the client whose turn it is. That uses up their place in line."""
    db, business, now = turn.db, turn.business, turn.now
    place, row = waitlist.get(db, late_turn.place), classes.lock(db, late_turn.class_id, now)
    if place is None or row is None or row.service not in business.services:
        return Outcome("gone")
    request, expires = REQUEST_JSON.validate_json(place.request), min(now + business.hold / 2, late_turn.until)
    slot = ClassSchedule(db, business, now, place.contact).slot(row, request.variant, row.capacity - row.taken)
    offer = make_offer(turn, Promise(place, request, slot), expires)
    return Outcome("offered", offer=offer) if offer else Outcome("gone")


@action("passed", gives_back="late_turn")
def pass_late_turn(turn: Turn, late_turn: LateTurn) -> Outcome:
    """If the class still has a free seat, give the next in line a turn at it."""
    _offer_late(turn, late_turn.class_id, after=late_turn.place)
    return Outcome("passed", late_turn=None)
