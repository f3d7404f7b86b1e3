"""One person, one consent, whichever of their addresses they write from.

WhatsApp may name someone by a user id and not by their number, and Brazil's mobiles come with or without a ninth digit.
"""

from datetime import UTC, datetime

from bot.business import addresses, phones
from bot.messaging import blocking
from bot.messaging.thread import Thread
from storage import contacts, ledger

OPTED_OUT = "opted out from their other address"


def link(thread: Thread, number: str, user_id: str) -> None:
    """WhatsApp has said that this user id and this number, which is the thread's, are one person."""
    db, contact = thread.db, thread.contact
    if contact.profile.get("whatsapp_id") == user_id:
        return
    contact.profile["whatsapp_id"] = user_id
    other = contacts.lock_at(db, contact.business, user_id)
    if other and other.id != contact.id:
        # Each has a ledger of its own, which cannot be merged.
        contact.profile["same_person"], other.profile["same_person"] = other.id, contact.id
        contacts.save(db, other)
    else:
        contacts.add_other_address(db, contact, user_id)
    if addresses.WHATSAPP_ID.fullmatch(contact.address):
        contacts.change_address(db, contact, number, phones.country_of(number))
        thread.know_by_other_spelling()
    blocking.inherit_blocks(thread, number, user_id)


def refusal(thread: Thread) -> str | None:
    """Why nothing may go to this contact, going by what they have said from their other address."""
    if "same_person" not in thread.contact.profile:
        return None
    other = contacts.get(thread.db, thread.contact.profile["same_person"])
    if not ledger.is_person(other):
        return None
    if other.tally.get("do_not_contact"):
        return blocking.REASON
    stopped = other.tally.get("opted_out_at", 0) if other.opted_out else 0
    return OPTED_OUT if stopped and stopped >= thread.contact.tally.get("opted_in_at", 0) else None


def is_paused(thread: Thread) -> bool:
    contact = thread.contact
    other = contacts.get(thread.db, contact.profile["same_person"]) if "same_person" in contact.profile else contact
    return "paused" in contact.tally or "paused" in other.tally


def hand_on_blocks(thread: Thread) -> None:
    """This contact is about to be erased, after which the other could no longer go by it."""
    if "same_person" not in thread.contact.profile:
        return
    other = Thread.of_contact(thread.db, thread.home, thread.contact.profile["same_person"], thread.now)
    if ledger.is_person(other.contact):
        if thread.contact.opted_out:
            blocking.keep_opted_out(
                other, datetime.fromtimestamp(thread.contact.tally.get("opted_out_at", 0), UTC), OPTED_OUT
            )
        if thread.contact.tally.get("do_not_contact"):
            blocking.set_listed(other, True)
        other.contact.profile.pop("same_person", None)
        other.save()
