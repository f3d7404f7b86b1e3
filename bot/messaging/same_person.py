"""One person, one consent, whichever of their addresses they write from.

WhatsApp may name someone by a user id and not by their number, and Brazil's mobiles come with or without a ninth digit.
"""

from datetime import UTC, datetime

from bot.business import addresses, phones
from bot.messaging import blocking
from bot.messaging.transaction import ContactTransaction
from storage import contacts, ledger

OPTED_OUT = "opted out from their other address"


def link(transaction: ContactTransaction, number: str, user_id: str) -> None:
    """WhatsApp has said that this user id and this number, which is the thread's, are one person."""
    db, contact = transaction.db, transaction.contact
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
        transaction.know_by_other_spelling()
    blocking.inherit_blocks(transaction, number, user_id)


def refusal(transaction: ContactTransaction) -> str | None:
    """Why nothing may go to this contact, going by what they have said from their other address."""
    if "same_person" not in transaction.contact.profile:
        return None
    other = contacts.get(transaction.db, transaction.contact.profile["same_person"])
    if not ledger.is_person(other):
        return None
    if other.tally.get("do_not_contact"):
        return blocking.REASON
    stopped = other.tally.get("opted_out_at", 0) if other.opted_out else 0
    return OPTED_OUT if stopped and stopped >= transaction.contact.tally.get("opted_in_at", 0) else None


def is_paused(transaction: ContactTransaction) -> bool:
    contact = transaction.contact
    other = (
        contacts.get(transaction.db, contact.profile["same_person"]) if "same_person" in contact.profile else contact
    )
    return "paused" in contact.tally or "paused" in other.tally


def hand_on_blocks(transaction: ContactTransaction) -> None:
    """This contact is about to be erased, after which the other could no longer go by it."""
    if "same_person" not in transaction.contact.profile:
        return
    other = ContactTransaction.of_contact(
        transaction.db, transaction.home, transaction.contact.profile["same_person"], transaction.now
    )
    if ledger.is_person(other.contact):
        if transaction.contact.opted_out:
            blocking.keep_opted_out(
                other, datetime.fromtimestamp(transaction.contact.tally.get("opted_out_at", 0), UTC), OPTED_OUT
            )
        if transaction.contact.tally.get("do_not_contact"):
            blocking.set_listed(other, True)
        other.contact.profile.pop("same_person", None)
        other.save()
