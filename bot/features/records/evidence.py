"""A booking's evidence packet: its thread from the request on, unabridged, and the entries that matter most."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from bot.messaging.gate import REPLY_WINDOW
from storage import ledger_search
from storage.bookings import Booking
from storage.database import Connection
from storage.ledger import StoredEntry
from storage.ledger_search import Period

Row = dict[str, Any]

_AFTERWARDS = timedelta(hours=12)  # Long enough for a notice that was kept for the morning.
_ENDS_A_REQUEST = ("booking.confirmed", "booking.cancelled")
_MERE_OFFERS = ("hold.", "offer.")
_ATTENDANCE = ("attendance.", "booking.running_late", "booking.attended", "booking.no_show", "booking.unmarked")


def _time_of(entry: StoredEntry) -> datetime:
    return datetime.fromisoformat(entry.facts["at"])


def period_of(db: Connection, booking: Booking) -> Period:
    entries = ledger_search.about_booking(db, booking.contact, booking.reference)
    if not entries:
        return Period(booking.start, booking.finish + _AFTERWARDS)
    began = _time_of(entries[0])
    for earlier in ledger_search.leading_to(db, entries[0]):
        if earlier.facts["event"] in _ENDS_A_REQUEST or began - _time_of(earlier) > REPLY_WINDOW:
            break
        began = min(began, _time_of(earlier))
    last = _time_of(entries[-1])
    return Period(began, (last if booking.status == "cancelled" else max(last, booking.finish)) + _AFTERWARDS)


def highlights(booking: Booking, rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Gives the rows that answer each heading. A heading with none is shown too, since that is evidence."""
    own = [row for row in rows if row.get("reference") == booking.reference]
    decisive = [row for row in own if not row["event"].startswith(_MERE_OFFERS)]
    booked_at = decisive[0]["sequence"] if decisive else math.inf
    before = [row for row in rows if row["sequence"] < booked_at]
    texts = _of_kind(before, "message.received")
    yes, terms = _yes_and_terms(before, decisive[0]) if decisive else ([], [])
    later = _of_kind([row for row in rows if row["sequence"] > booked_at], "message.sent")
    payment = _of_kind(own, "payment.", "refund.", "pass.", "fee.")
    attendance, policy = _of_kind(own, *_ATTENDANCE), _of_kind(own, "policy.")
    return {
        "The request": [row for row in texts if own and row["sequence"] < own[0]["sequence"] and row not in yes],
        "The terms shown": terms + policy,
        "The yes": yes,
        "The booking": [row for row in decisive if row not in payment + attendance + policy],
        "Reminders and notices to this client": [row for row in later if row.get("kind") in ("service", "notice")],
        "Payment": payment,
        "Attendance": attendance,
    }


def _yes_and_terms(before: Sequence[Row], booked: Row) -> tuple[list[Row], list[Row]]:
    """A yes belongs to the booking only if the same turn acted on it. Staff may have booked it long after one."""
    for text in _of_kind(before, "message.received")[-1:]:
        if (text.get("answer"), text["at"]) == ("yes", booked["at"]):
            return [text], [row for row in _of_kind(before, "message.sent") if row["sequence"] < text["sequence"]][-1:]
    return [], []


def _of_kind(rows: Sequence[Row], *kinds: str) -> list[Row]:
    return [row for row in rows if row["event"].startswith(kinds)]
