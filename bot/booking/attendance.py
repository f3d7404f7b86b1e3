"""Whether a client came."""

from bot.booking import events, seats
from bot.booking.values import Visit
from bot.engine.actions import event
from bot.engine.conversation import Conversation
from bot.messaging.ledger_events import ledger_event
from storage import bookings
from storage.bookings import Booking

ATTENDED = event(ledger_event("booking.attended", "The client came. `by` marked it."), booking=Visit)
NO_SHOW = event(ledger_event("booking.no_show", "The client did not come. `by` marked it."), booking=Visit)

_NOTE = "attended"


def has_attended(row: Booking) -> bool | None:
    """None until it is marked."""
    attended: bool | None = row.notes.get(_NOTE)
    return attended


def mark_attendance(conversation: Conversation, row: Booking, attended: bool, by: str) -> None:
    """A later mark corrects an earlier one. Repeating a mark does nothing."""
    if has_attended(row) == attended:
        return
    if row.status != "confirmed":
        raise ValueError(f"booking {row.reference} no longer has a place. Book the client in again")
    corrects = has_attended(row) is not None
    row.notes[_NOTE] = attended
    bookings.save(conversation.db, row)
    name, visit = ATTENDED if attended else NO_SHOW, seats.visit(conversation, row)
    seats.record(conversation, name, visit, by=by, corrects=corrects or None)
    conversation.emit(events.about(name, visit))
