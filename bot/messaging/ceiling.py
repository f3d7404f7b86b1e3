"""Who is still written to once a business has reached its daily ceiling.

A prank must not silence a business for its real clients, so those who have a booking are still served, a little.
"""

from datetime import timedelta

from bot.business.addresses import BY_PHONE
from bot.messaging.thread import Thread
from storage import bookings

REACHED = "daily ceiling"  # The name of the problem that is open while it holds.
REASON = "the business has reached its daily ceiling"

_REPLIES_TO_A_CLIENT = 10
_AHEAD = timedelta(days=366)


def _holds_for(thread: Thread) -> bool:
    contact = thread.contact
    return (
        REACHED in thread.problems
        and contact.channel in BY_PHONE
        and contact.address not in thread.home.people_by_address
    )


def _has_a_booking(thread: Thread) -> bool:
    return bool(bookings.confirmed_for(thread.db, thread.contact.id, thread.now, thread.now + _AHEAD))


def refuses(thread: Thread, kind: str) -> bool:
    if kind in ("farewell", "alert", "notice") or not _holds_for(thread):
        return False
    is_admitted = thread.contact.tally.get("admitted", ("", 0, 0))[2] == thread.now.timestamp()
    return kind == "marketing" or not (is_admitted or _has_a_booking(thread))


def admit_text(thread: Thread) -> bool:
    """Whether to act on a text. One that is acted on is answered, even if it cancels their last booking."""
    if not _holds_for(thread):
        return True
    day, count, _ = thread.contact.tally.get("admitted", ("", 0, 0))
    count = count if day == thread.today else 0
    if count >= _REPLIES_TO_A_CLIENT or not _has_a_booking(thread):
        thread.tell_staff(f"a text was left unanswered, because {REASON}")
        return False
    thread.contact.tally["admitted"] = (thread.today, count + 1, thread.now.timestamp())
    return True
