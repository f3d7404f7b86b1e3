"""What becomes of a notice of a change, as the run and then the message that carries it meet the gate."""

from collections.abc import Collection
from datetime import datetime

from bot.messaging.transaction import ContactTransaction
from storage import notices
from storage.contacts import Contact

NOT_TOLD = "they have not been told that"


def put_off(transaction: ContactTransaction, ids: Collection[str], until: datetime | None, reason: str | None) -> None:
    if ids:
        notices.set_state(transaction.db, ids, "waiting", until=until, reason=reason)


def mark_told(transaction: ContactTransaction, ids: Collection[str]) -> None:
    if ids:
        notices.set_state(transaction.db, ids, "told")


def mark_not_reached(transaction: ContactTransaction, ids: Collection[str], reason: str) -> bool:
    """Ask staff to tell the client another way. False if there is nothing to tell."""
    untold = notices.set_state(transaction.db, ids, "not reached", reason=reason) if ids else []
    if untold:
        news = ", and that ".join(dict.fromkeys(each.summary for each in sorted(untold, key=lambda each: each.start)))
        transaction.tell_staff(f"{task_for(transaction.contact)} {news} ({reason})")
    return bool(untold)


def task_for(contact: Contact) -> str:
    """Staff are never asked to ring someone who is on the do-not-contact list."""
    return NOT_TOLD if contact.tally.get("do_not_contact") else f"call them: {NOT_TOLD}"


def forget(transaction: ContactTransaction, ids: Collection[str], subject: str | None = None) -> None:
    """They are no longer true. With a subject, only the one about it is."""
    if ids:
        notices.remove(transaction.db, ids, subject)
