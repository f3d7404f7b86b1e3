"""Changing the secret key, in one transaction: the seal that records it, and all that was made with the old one."""

from collections.abc import Sequence
from datetime import datetime

from bot.business.settings import Business
from bot.features.records import business_chain, sealing
from bot.features.records.errors import RecordsError
from bot.features.records.key_history import KeyHistory, public_key_of
from bot.features.records.selection import businesses_called
from bot.features.records.signing import PublicKey
from bot.messaging import blocking, outbox, problems
from bot.messaging.ledger_events import ledger_event
from bot.messaging.transaction import ContactTransaction
from storage import blocks, contacts, secret_key
from storage.database import Connection, Database
from storage.seals import Seal

CHANGED = ledger_event(
    "key.changed",
    "The secret key was changed, to the one whose public half is `key`. If the old one was `lost`, `unrecognised` "
    "counts the erased people's blocks that no longer work.",
)

_PROBLEM = "erased people not recognised"


def change_key(
    database: Database, old: PublicKey, new: bytes, *, at_hand: Sequence[bytes], by: str, now: datetime
) -> Seal:
    """`at_hand` has the old secret unless it is lost, and any that was lost before and has been found."""
    key = public_key_of(new)

    def change(db: Connection) -> Seal:
        history = KeyHistory(db, old)
        known = history.secrets_opened_by(*at_hand)
        if key in history.keys:
            raise RecordsError("nothing was changed: the new key is one that this database has used. Make another")
        if not secret_key.replace(db, old.hex, key.hex):
            raise RecordsError("nothing was changed: someone else has just changed the key")
        blocks.hash_again(db, new)
        businesses = sorted(businesses_called(db, None).values(), key=lambda each: each.id)
        for business in businesses:
            unrecognised = None if old in known else blocks.count_hidden(db, business.id)
            facts = {"key": key.hex, "lost": old not in known, "unrecognised": unrecognised}
            business_chain.record(db, business, now, CHANGED, {"by": by}, **facts)
            if unrecognised:
                problems.report(db, business.id, _PROBLEM, _warning(unrecognised), now)
        made = sealing.seal_change_of_key(db, old, new, known, now)
        if len(at_hand) > 1:
            keyring = KeyHistory(db, key).keyring(new)
            for business in businesses:
                _block_again(db, business, keyring, now)
                if known.keys() == set(history.keys):
                    problems.clear(db, business.id, _PROBLEM)
        return made

    return database.write(change)


def refuse_unless_lost(db: Connection, in_force: bytes, found: bytes) -> None:
    history, key = KeyHistory(db, public_key_of(in_force)), public_key_of(found)
    if key not in history.keys:
        raise RecordsError("nothing was changed: the key that was found is none that this database has used")
    if key in history.secrets_opened_by(in_force):
        raise RecordsError("nothing was changed: the key that was found is not a lost one. See: textdesk key history")


def _warning(unrecognised: int) -> str:
    return (
        "The secret key was lost, so Textdesk no longer recognises people who were erased after they had opted out or "
        f"been put on the do-not-contact list (blocks: {unrecognised:,}). Import your do-not-contact list again, and "
        "add nobody from an old list of clients."
    )


def _block_again(db: Connection, business: Business, keyring: secret_key.Keyring, now: datetime) -> None:
    """Blocks those who became contacts again while they could not be recognised."""
    for contact in blocks.hidden_contacts(db, business.id, keyring):
        transaction = ContactTransaction.of_contact(db, business, contact, now)
        outbox.withhold_waiting(transaction, "blocked from before an erasure")
        blocking.inherit_blocks(transaction, *contacts.addresses_of(db, transaction.contact))
