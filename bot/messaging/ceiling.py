"""Who is still written to once a business has reached its daily ceiling.

A prank must not silence a business for its real clients, so they are still served, a little.
"""

from bot.business.addresses import BY_PHONE
from bot.messaging.transaction import ContactTransaction
from storage import bookings, waitlist

REACHED = "daily ceiling"  # The name of the problem that is open while it holds.
REASON = "the business has reached its daily ceiling"

_REPLIES_TO_A_CLIENT = 10


def _holds_for(transaction: ContactTransaction) -> bool:
    contact = transaction.contact
    return (
        REACHED in transaction.problems
        and contact.channel in BY_PHONE
        and contact.address not in transaction.home.people_by_address
    )


def _is_a_client(transaction: ContactTransaction) -> bool:
    """They hold a seat, wait for one, or have ever had one."""
    contact = transaction.contact
    return bookings.any_of(transaction.db, contact.id) or bool(
        waitlist.of_contact(transaction.db, contact.id, transaction.now)
    )


def refuses(transaction: ContactTransaction, kind: str) -> bool:
    if kind in ("farewell", "help", "alert", "notice") or not _holds_for(transaction):
        return False
    is_admitted = transaction.contact.tally.get("admitted", ("", 0, 0))[2] == transaction.now.timestamp()
    return kind == "marketing" or not (is_admitted or _is_a_client(transaction))


def admit_text(transaction: ContactTransaction) -> bool:
    """Whether to act on a text. One that is acted on is answered, even if it gives up all that they had."""
    if not _holds_for(transaction):
        return True
    day, count, _ = transaction.contact.tally.get("admitted", ("", 0, 0))
    count = count if day == transaction.today else 0
    if count >= _REPLIES_TO_A_CLIENT or not _is_a_client(transaction):
        # It goes in the inbox with no alert, since staff have had one about the ceiling itself.
        transaction.record("staff.told", reason=f"a text was left unanswered, because {REASON}")
        transaction.contact.needs_person = transaction.contact.needs_person or transaction.now
        return False
    transaction.contact.tally["admitted"] = (transaction.today, count + 1, transaction.now.timestamp())
    return True
