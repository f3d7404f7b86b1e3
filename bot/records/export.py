"""Ledger entries as rows for a reader, with personal details masked unless asked for."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from bot.business import phones
from bot.workspace.business_file import read_business
from storage import businesses, contacts, ledger
from storage.contacts import Contact
from storage.database import Connection

MASK = "***"

_PERSONAL_PATTERNS = (
    r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+",
    r"(?<![\w-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ .()/-]{0,2}\d){6,14}(?![\d:])",
    r"(?<=/b/)\w+",  # A booking's link is the key to its page.
)
# What a client types in answer to these may be anything about them.
_WHOLLY_PERSONAL = ("name", "text")


def row_of(entry: ledger.StoredEntry, contact: str) -> dict[str, Any]:
    facts = entry.facts
    return (
        {"at": facts["at"], "contact": contact, "event": facts["event"]} | entry.personal | facts | {"contact": contact}
    )


def contacts_at(db: Connection, typed: str) -> list[str]:
    """Everyone with that number, at any business. One typed with no country code is read as each business's local."""
    found = []
    for business, version in businesses.current_versions(db).items():
        with suppress(ValueError):
            country = read_business(businesses.files_of(db, business, version)["business.yaml"]).country
            if contact := contacts.find(db, business, typed) or contacts.find(
                db, business, phones.from_person(typed, country)
            ):
                found.append(contact.id)
    return found


def rows(db: Connection, *, only: Sequence[str] | None, masked: bool) -> Iterator[dict[str, Any]]:
    """In the order written, with what is needed to tell one contact from another and to check each link of a chain."""

    @lru_cache(maxsize=10_000)
    def about(id: str) -> tuple[str, re.Pattern[str]]:
        contact = contacts.get(db, id)
        return (f"{MASK}{contact.address[-4:]}" if masked else contact.address), _personal_words(contact)

    for entry in ledger.read(db, only=only):
        address, personal_words = about(entry.contact)
        row = row_of(entry, address) | {"contact_id": entry.contact, "hash": entry.hash}
        yield _masked(row, entry.personal, personal_words) if masked else row


def _personal_words(contact: Contact) -> re.Pattern[str]:
    known = contact.profile.get("personal", [])
    words = sorted({word for phrase in known for word in _name_parts(phrase)}, key=len, reverse=True)
    return re.compile(
        "|".join([*_PERSONAL_PATTERNS, *(rf"(?<!\w){re.escape(word)}(?!\w)" for word in words)]), re.IGNORECASE
    )


def _name_parts(phrase: str) -> list[str]:
    """A name may be repeated in part. An address is only ever repeated whole, and its numbers are not its own."""
    return [phrase] if re.search(r"\d", phrase) else [phrase, *(word for word in phrase.split() if len(word) > 1)]


def _masked(row: dict[str, Any], personal: dict[str, Any], personal_words: re.Pattern[str]) -> dict[str, Any]:
    for field, value in personal.items():
        if field == "reasons":
            del row[field]
        elif field in ("text", "wording") and row.get("answers") not in _WHOLLY_PERSONAL:
            row[field] = personal_words.sub(MASK, value)
        else:
            row[field] = MASK
    return row
