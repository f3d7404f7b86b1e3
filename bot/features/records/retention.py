"""Purging what is older than the business's `keep_records_for`."""

from datetime import datetime
from functools import partial

from bot.business.settings import Business
from bot.features.records import consent_basis
from bot.features.records.key_history import KeyHistory
from bot.features.records.removals import account_for
from bot.features.records.signing import Signer
from bot.messaging.transaction import ContactTransaction
from storage import chains, erasure, ledger, legal_holds, seals
from storage.database import Connection, Database


def purge(database: Database, business: Business, now: datetime) -> int:
    """Purges one chain in each transaction, so that turns go on between them. Gives the number of chains shortened."""
    before = now - business.keep_records_for
    with database.read() as db:
        old = erasure.chains_from_before(db, business.id, before)
        # A booking ends after the entries that made it, which may therefore have been purged already.
        old += erasure.with_bookings_from_before(db, business.id, before)
    return sum(database.write(partial(_shorten, business, each, before, now)) for each in dict.fromkeys(old))


def _shorten(business: Business, contact: str, before: datetime, now: datetime, db: Connection) -> bool:
    transaction = ContactTransaction.of_contact(db, business, contact, now)
    if legal_holds.covering(db, business.id, contact) or _is_broken(db, contact):
        return False
    erasure.purge_bookings(db, contact, before)
    if (last := erasure.last_from_before(db, contact, before)) is None:
        return False
    profile = transaction.contact.profile
    if recent := [(at, note) for at, note in profile.pop("notes_ahead", []) if at >= before.timestamp()]:
        profile["notes_ahead"] = recent
    history = consent_basis.histories(db, [contact])[contact]
    consents, wordings = consent_basis.to_carry(history, last.sequence + 1)
    checkpoint = {"through": last.sequence, "through_hash": last.hash, "before": before, "consents": consents}
    # Appended first, so that SQLite never hands out the id of an entry that was purged.
    account_for(transaction, ledger.PURGED, wordings, **checkpoint)
    erasure.purge(db, contact, last.sequence, before)
    return True


def _is_broken(db: Connection, contact: str) -> bool:
    """A purge would destroy the signs of tampering, and entries that were made to look old."""
    is_signed, chain = KeyHistory(db, Signer.of(db).public_key).signed_entry, ledger.Chains([contact])
    return bool(chains.first_break(db, only=chain, is_signed=is_signed) or seals.first_mismatch(db, chain))
