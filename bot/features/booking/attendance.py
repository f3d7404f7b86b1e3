"""Whether a client is coming, is late, or came."""

from datetime import timedelta

from bot.engine.actions import Outcome, action, event
from bot.engine.turn import Turn
from bot.features.booking import events, reminders, seats
from bot.features.booking.picking import IN_DOUBT, upcoming
from bot.features.booking.values import Visit
from bot.messaging.ledger_events import ledger_event
from bot.refusal import Refusal
from storage import bookings as stored
from storage.bookings import Booking

ATTENDED = event(ledger_event("booking.attended", "The client came. `by` marked it."), booking=Visit)
NO_SHOW = event(ledger_event("booking.no_show", "The client did not come. `by` marked it."), booking=Visit)
UNMARKED = event(ledger_event("booking.unmarked", "`by` cleared the mark of whether the client came."), booking=Visit)

_NEAR = timedelta(hours=12)


def has_attended(row: Booking) -> bool | None:
    """None until it is marked."""
    attended: bool | None = row.notes.get(seats.ATTENDED)
    return attended


def mark_attendance(turn: Turn, row: Booking, attended: bool | None, by: str) -> None:
    """A later mark corrects an earlier one, and None clears it. Repeating a mark does nothing."""
    if has_attended(row) == attended:
        return
    if row.status != "confirmed":
        raise Refusal(f"booking {row.reference} no longer has a place. Book the client in again")
    corrects = has_attended(row) is not None
    row.notes[seats.ATTENDED] = attended
    stored.save(turn.db, row)
    name, visit = {True: ATTENDED, False: NO_SHOW, None: UNMARKED}[attended], seats.visit(turn, row)
    seats.record(turn, name, visit, by=by, corrects=corrects or None)
    turn.emit(events.about(name, visit))


@action("confirmed", provides={"needs_cover": bool})
def confirm_attendance(turn: Turn, booking: Visit, bookings: list[Visit] | None = None) -> Outcome:
    """Record that the client says they are coming. If nobody is there to see them, staff are told."""
    needs_cover = False
    for visit in bookings or [booking]:
        if row := stored.get_confirmed(turn.db, visit.id):
            row.notes.pop(IN_DOUBT, None)
            row.notes[seats.COMING] = True
            stored.save(turn.db, row)
            seats.record(turn, "attendance.confirmed", visit)
            needs_cover |= reminders.chase_if_uncovered(turn, row)
    return Outcome("confirmed", needs_cover=needs_cover)


@action("reported", "none", provides={"booking": Visit}, only={"booking": ["reported"]})
def report_lateness(turn: Turn) -> Outcome:
    """Tell staff that the client is late for a booking that is about to begin, or has just begun."""
    now = turn.now
    near = [row for row in upcoming(turn, since=_NEAR) if row.finish > now]
    if not near or near[0].start > now + _NEAR:
        return Outcome("none")
    visit = seats.visit(turn, near[0])
    seats.record(turn, "booking.running_late", visit)
    turn.transaction.tell_staff(f"running late for booking {visit.reference}")
    return Outcome("reported", booking=visit)
