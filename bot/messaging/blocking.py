"""What a contact inherits from its address: the do-not-contact list, and an opt-out from before an erasure."""

from typing import TYPE_CHECKING

from bot.messaging.ledger_events import ledger_event
from storage import blocks, contacts

if TYPE_CHECKING:
    from bot.messaging.thread import Thread

REASON = "on the do-not-contact list"
LISTED = ledger_event("contact.listed", "They are on the do-not-contact list.")
UNLISTED = ledger_event("contact.unlisted", "They were taken off the do-not-contact list.")


def inherit_blocks(thread: "Thread") -> None:
    contact = thread.contact
    reasons = blocks.on(thread.db, contact.business, contact.address)
    if since := reasons.get(blocks.OPTED_OUT):
        # From here on the contact carries it, so that their START can lift it.
        blocks.remove(thread.db, contact.business, contact.address, blocks.OPTED_OUT)
        contact.opted_out, contact.tally["opted_out_at"], source = True, since.timestamp(), "kept through an erasure"
        contacts.add_consent(thread.db, contact, at=since, scope="all", granted=False, source=source, wording=None)
        thread.record("consent.revoked", scope="all", reason=source, given=since)
    if blocks.LISTED in reasons:
        set_listed(thread, True)
    # Whoever made the contact may have no other reason to save it.
    thread.save()
    thread.entries.clear()


def set_listed(thread: "Thread", is_listed: bool) -> None:
    if thread.contact.tally.get("do_not_contact", False) != is_listed:
        thread.contact.tally["do_not_contact"] = is_listed
        thread.record(LISTED if is_listed else UNLISTED)
