"""Who is still written to once a business has reached its daily ceiling.

A prank must not silence a business for its real clients, so they are still served, a little.
"""

from bot.business.addresses import BY_PHONE
from bot.messaging.thread import Thread
from storage import bookings, waitlist

REACHED = "daily ceiling"  # The name of the problem that is open while it holds.
REASON = "the business has reached its daily ceiling"

_REPLIES_TO_A_CLIENT = 10


def _holds_for(thread: Thread) -> bool:
    contact = thread.contact
    return (
        REACHED in thread.problems
        and contact.channel in BY_PHONE
        and contact.address not in thread.home.people_by_address
    )


def _is_a_client(thread: Thread) -> bool:
    """They hold a seat, wait for one, or have ever had one."""
    contact = thread.contact
    return bookings.any_of(thread.db, contact.id) or bool(waitlist.of_contact(thread.db, contact.id, thread.now))


def refuses(thread: Thread, kind: str) -> bool:
    if kind in ("farewell", "help", "alert", "notice") or not _holds_for(thread):
        return False
    is_admitted = thread.contact.tally.get("admitted", ("", 0, 0))[2] == thread.now.timestamp()
    return kind == "marketing" or not (is_admitted or _is_a_client(thread))


def admit_text(thread: Thread) -> bool:
    """Whether to act on a text. One that is acted on is answered, even if it gives up all that they had."""
    if not _holds_for(thread):
        return True
    day, count, _ = thread.contact.tally.get("admitted", ("", 0, 0))
    count = count if day == thread.today else 0
    if count >= _REPLIES_TO_A_CLIENT or not _is_a_client(thread):
        # It goes in the inbox with no alert, since staff have had one about the ceiling itself.
        thread.record("staff.told", reason=f"a text was left unanswered, because {REASON}")
        thread.contact.needs_person = thread.contact.needs_person or thread.now
        return False
    thread.contact.tally["admitted"] = (thread.today, count + 1, thread.now.timestamp())
    return True
