"""The signed entries that account for what is gone from a chain."""

from typing import Any

from bot.messaging.ledger_events import ledger_event
from bot.messaging.thread import Thread
from bot.records.signing import Signer
from storage import contacts, ledger

ledger_event(
    ledger.PURGED, "Entries up to `through` had passed their time. It carries forward the `consents` in force."
)
ledger_event(ledger.ERASED, "Every personal detail before this entry was erased.")
ledger_event(
    ledger.QUOTES_ERASED,
    "The details of these `entries` named someone who was erased, and went with them. `made_by` keeps any staff that "
    "only they named.",
)


def account_for(thread: Thread, event: str, personal: dict[str, Any] | None = None, **facts: Any) -> None:
    thread.record(event, personal=personal, **facts)
    ledger.append(thread.db, thread.contact, [thread.entries.pop()], Signer.of(thread.db, to_write=True).sign_json)
    contacts.save(thread.db, thread.contact)
