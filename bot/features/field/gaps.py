"""Closing a gap in a staff member's day by bringing the next appointment forward."""

from datetime import datetime, timedelta

from bot.engine.actions import Outcome, action, event
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.arranging import request_to_move, slots_for
from bot.features.booking.request import Request
from bot.features.booking.values import Slot, Visit
from bot.features.field.disruptions import as_it_stands, checked_time, is_disrupted
from bot.features.general import people
from storage import bookings

OPENED = event("gap.opened", booking=Visit, earliest=datetime)
CLOSED = event("gap.closed", booking=Visit, was=Visit, client_name=str)

_ASKED = "asked_earlier"


@action("reported", "none")
def report_gap(turn: Turn, booking: Visit, was: Visit | None = None) -> Outcome:
    """Raise `gap.opened` for whoever that staff member sees next that day, after the time that has been given up."""
    business, now, freed = turn.business.home, turn.now, was or booking
    if freed.class_id or not freed.staff or not now < freed.finish or freed.when > now + business.shift_within:
        return Outcome("none")
    # Rain, or an absence, makes a gap that nobody should be brought into.
    if (row := bookings.get(turn.db, booking.id)) and is_disrupted(row, freed.when):
        return Outcome("none")
    midnight = business.moment(business.local(freed.when).date() + timedelta(days=1))
    following = bookings.first_appointment(turn.db, business.id, freed.staff, freed.when, midnight)
    if following is None or following.contact == turn.contact.id:
        return Outcome("none")
    visit = seats.visit(turn, following)
    people.post(turn, following.contact, OPENED, following.id, booking=visit, earliest=freed.when)
    return Outcome("reported")


@action(
    "found",
    "none",
    provides={"choice": Slot, "request": Request, "moving": Visit},
    only=dict.fromkeys(("choice", "request", "moving"), ("found",)),
)
def find_earlier_time(turn: Turn, booking: Visit, earliest: datetime | None = None) -> Outcome:
    """The first time that day, from `earliest`, at which the same person could see the client. It is not held.

    A client is asked once about each booking.
    """
    business, row = turn.business.home, as_it_stands(turn, booking)
    if row is None or row.class_id or row.service not in business.services or row.notes.get(_ASKED):
        return Outcome("none")
    day_begins = business.moment(business.local(row.start).date())
    given = checked_time("earliest", earliest) if earliest else day_begins
    span = max(given, day_begins, turn.now + business.shift_notice), row.start - business.shift_at_least
    request = request_to_move(row, row.staff)
    slots = slots_for(turn.db, turn.business, turn.now, row.contact, request, span)
    slot = next((slot for slot in slots if slot.free and not is_disrupted(row, slot.when)), None)
    if slot is None:
        return Outcome("none")
    row.notes[_ASKED] = True
    bookings.save(turn.db, row)
    return Outcome("found", choice=slot, request=request, moving=booking)
