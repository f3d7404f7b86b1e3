"""The events that bookings raise."""

from bot.booking.values import Visit
from bot.engine.actions import Event, event
from bot.engine.conversation import Conversation
from bot.engine.run import Run

HOLD_PLACED = event("hold.placed")
CONFIRMED = event("booking.confirmed", booking=Visit)
CANCELLED = event("booking.cancelled", booking=Visit)
MOVED = event("booking.moved", booking=Visit, was=Visit)
CLASS_CANCELLED = event("class.cancelled", booking=Visit)
CLASS_MOVED = event("class.moved", booking=Visit, was=Visit)
CLASS_SUBSTITUTED = event("class.substituted", booking=Visit, was=Visit)
CLASS_RELOCATED = event("class.relocated", booking=Visit, was=Visit)
STANDING_MISSED = event("standing.missed", booking=Visit)
STANDING_DUE = event("standing.payment_due", booking=Visit)
LEFT_TO_STAFF = event("booking.left_to_staff")
WAITLIST_LEFT = event("waitlist.left")

STARTED = "booking.started"  # It can end a flow, but not start one.


def about(name: str, booking: Visit, was: Visit | None = None) -> Event:
    values = {"booking": booking} | ({"was": was} if was else {})
    return Event(name, booking.id, values, {STARTED: min(booking.when, (was or booking).when)})


def unsent_notices(conversation: Conversation, booking: str, *names: str) -> list[Run]:
    """The runs that those events started about a booking, and that have yet to speak, as they may in quiet hours."""
    flows = {flow.name for name in names for flow in conversation.desk.dialogue.started_by(name)}
    waiting = conversation.with_status("queued", "deferred")
    return [run for run in waiting if run.subject == booking and run.flow in flows and not run.asked_at]


def subject_of_place(place: int) -> str:
    return f"place {place}"
