"""Bookings that the bot may not make by itself."""

from datetime import timedelta

from bot.engine.actions import Event
from bot.engine.turn import Turn
from bot.features.booking import events
from bot.messaging.problems import RESTORED
from storage import covers

_TOLD_AGAIN_AFTER = timedelta(days=1)


def seats_are_in_doubt(turn: Turn) -> bool:
    """Until staff have put back the bookings that a restore lost, a seat that looks free may be someone's."""
    return RESTORED in turn.transaction.problems


def is_left_to_staff(turn: Turn, more_seats: int) -> bool:
    """If a person must decide on this many more seats, the client and staff are told so, and the acting run ends."""
    if turn.acting is None or not (reason := _reason(turn, more_seats)):
        return False
    contact, now = turn.contact, turn.now.timestamp()
    if not contact.needs_person or now - contact.tally.get("left_to_staff", 0) >= _TOLD_AGAIN_AFTER.total_seconds():
        contact.tally["left_to_staff"] = now
        turn.transaction.tell_staff(reason)
    turn.emit(Event(events.LEFT_TO_STAFF))
    turn.end(turn.acting, why="left to staff")
    return True


def _reason(turn: Turn, more_seats: int) -> str | None:
    if seats_are_in_doubt(turn):
        return "they want a booking, and the bot makes none until the restored database has been put right"
    contact, most = turn.contact, turn.business.unpaid_seats
    unpaid, has_paid = more_seats, contact.tally.get("has_paid", False)
    if contact.entries:
        unpaid += covers.unpaid_seats(turn.db, contact.id, turn.now, has_paid=has_paid)
    if more_seats > 0 and unpaid > most:
        return f"they asked for seats that would make {unpaid} unpaid, over the limit of {most} (unpaid_seats)"
    return None
