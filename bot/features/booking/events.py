"""The events that bookings raise."""

from bot.engine.actions import Event, event
from bot.features.booking.values import Visit

HOLD_PLACED = event("hold.placed")
CONFIRMED = event("booking.confirmed", booking=Visit)
CANCELLED = event("booking.cancelled", booking=Visit)
MOVED = event("booking.moved", booking=Visit, was=Visit)
STAFF_BOOKED = event("staff.booked", booking=Visit)
STAFF_MOVED = event("staff.moved", booking=Visit, was=Visit)
STAFF_CANCELLED = event("staff.cancelled", booking=Visit)
HOLD_WITHDRAWN = event("hold.withdrawn", booking=Visit)
HOLD_CHANGED = event("hold.changed", booking=Visit, was=Visit)
CLASS_CANCELLED = event("class.cancelled", booking=Visit, bookings=list[Visit])
CLASS_MOVED = event("class.moved", booking=Visit, bookings=list[Visit], was=Visit)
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


def subject_of_place(place: int) -> str:
    return f"place {place}"
