"""Leaving out of a masked entry all that a person wrote, since no pattern can tell what is private in it."""

from collections.abc import Callable
from typing import Any

from bot.features.records.masking import MASK, WHOLLY_PERSONAL
from bot.messaging.keywords import KEYWORDS, SLACK_KEYWORDS
from bot.messaging.outbox import BOT

_CONSENT_KEYWORDS = {*KEYWORDS, *SLACK_KEYWORDS, "arrêt"}
_YES_OR_NO = {"y", "yes", "n", "no", "s", "si", "sí", "o", "oui", "non", "sim", "nao", "não", "j", "ja", "nein"}
_WORDED_BY_THE_BUSINESS = ("wording", "policy")


def leave_out(row: dict[str, Any], own_wording: Callable[[str], str], *, is_saved_answer: bool) -> None:
    """`is_saved_answer` is for a text that answered one of the owner's questions, where even a yes is private."""
    if row["event"] == "message.received":
        _leave_out_of_text(row, is_answer=is_saved_answer or row.get("answers") in WHOLLY_PERSONAL)
    elif "text" in row:
        row["text"] = own_wording(row["text"]) if row.get("sender") == BOT else MASK
    for field in _WORDED_BY_THE_BUSINESS:
        if row.get(field):
            row[field] = own_wording(row[field])
    if "note" in row:
        row["note"] = MASK
    for consent in (row, *row.get("consents", ())):
        _leave_out_of_source(consent)


def _leave_out_of_text(row: dict[str, Any], *, is_answer: bool) -> None:
    if is_answer:
        row.pop("answer", None)
    if "text" in row:
        word = row["text"].lower().strip(" .!\n")
        if word not in _CONSENT_KEYWORDS and (is_answer or word not in _YES_OR_NO):
            row["text"] = MASK
    if "clauses" in row:
        row["clauses"] = [each | {"text": MASK} for each in row["clauses"]]


def _leave_out_of_source(entry: dict[str, Any]) -> None:
    """A consent's source is free text if it was imported. From the API, what follows the key's name and a comma is."""
    if entry["event"] == "consent.granted" and "given" in entry:
        entry["reason"] = f"import, {MASK}"
    elif entry["event"].startswith("consent.") and ", " in entry.get("reason", ""):
        entry["reason"] = f"{entry['reason'].partition(', ')[0]}, {MASK}"
