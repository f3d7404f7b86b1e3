"""What a contact inherits from its address: the do-not-contact list, and an opt-out from before an erasure."""

from datetime import datetime
from typing import TYPE_CHECKING

from bot.messaging.ledger_events import ledger_event
from storage import blocks, contacts

if TYPE_CHECKING:
    from bot.messaging.transaction import ContactTransaction

REASON = "on the do-not-contact list"
LISTED = ledger_event("contact.listed", "They are on the do-not-contact list.")
UNLISTED = ledger_event("contact.unlisted", "They were taken off the do-not-contact list.")


def inherit_blocks(transaction: "ContactTransaction", *addresses: str) -> None:
    """Take on whatever blocks these addresses have, now that they are known to be the contact's."""
    contact = transaction.contact
    for address in addresses:
        reasons = blocks.on(transaction.db, contact.business, address)
        if since := reasons.get(blocks.OPTED_OUT):
            # From here on the contact carries it, so that their START can lift it.
            blocks.remove(transaction.db, contact.business, address, blocks.OPTED_OUT)
            keep_opted_out(transaction, since, "kept through an erasure")
        if blocks.LISTED in reasons:
            set_listed(transaction, True)
    # Whoever made the contact may have no other reason to save it.
    transaction.save()
    transaction.entries.clear()


def keep_opted_out(transaction: "ContactTransaction", since: datetime, source: str) -> None:
    """Carry over an opt-out that was recorded elsewhere, unless they have opted in since."""
    contact = transaction.contact
    if not contact.opted_out and since.timestamp() >= contact.tally.get("opted_in_at", 0):
        contact.opted_out, contact.marketing, contact.tally["opted_out_at"] = True, False, since.timestamp()
        contacts.add_consent(transaction.db, contact, at=since, scope="all", granted=False, source=source, wording=None)
        transaction.record("consent.revoked", scope="all", reason=source, given=since)


def set_listed(transaction: "ContactTransaction", is_listed: bool) -> None:
    if transaction.contact.tally.get("do_not_contact", False) != is_listed:
        transaction.contact.tally["do_not_contact"] = is_listed
        transaction.record(LISTED if is_listed else UNLISTED)
