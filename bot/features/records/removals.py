"""The signed entries that account for what is gone from a chain."""

from typing import Any

from bot.features.records.signing import Signer
from bot.messaging.ledger_events import LedgerEvent
from bot.messaging.transaction import ContactTransaction
from storage import contacts, ledger

DECLARATIONS = [
    LedgerEvent(
        ledger.PURGED, "Entries up to `through` had passed their time. It carries forward the `consents` in force."
    ),
    LedgerEvent(ledger.ERASED, "Every personal detail before this entry was erased."),
    LedgerEvent(
        ledger.QUOTES_ERASED,
        "The details of these `entries` named someone who was erased, and went with them. `made_by` keeps any staff "
        "that only they named.",
    ),
]


def account_for(
    transaction: ContactTransaction, event: str, personal: dict[str, Any] | None = None, **facts: Any
) -> None:
    transaction.record(event, personal=personal, **facts)
    db, contact = transaction.db, transaction.contact
    ledger.append(db, contact, [transaction.entries.pop()], Signer.of(db, to_write=True).sign_json)
    contacts.save(db, contact)
