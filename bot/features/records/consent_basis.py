"""What right the business had to send a message, read from the chain as it stood when the message went."""

import math
from collections.abc import Collection, Sequence
from typing import Any

from storage import ledger_search
from storage.database import Connection
from storage.ledger import PURGED

Consent = dict[str, Any]  # An entry's facts, with its wording.

ALL = "all"

_CARRIED = ("at", "event", "scope", "reason", "given", "sequence")


def told_by(entry: dict[str, Any]) -> list[Consent]:
    if entry["event"] != PURGED:
        return [{"wording": None} | entry]
    return [each | {"wording": entry.get(_wording_field(each))} for each in entry["consents"]]


def histories(db: Connection, contacts: Collection[str]) -> dict[str, list[Consent]]:
    """Gives each contact's consents in order, with those that a purge carried forward."""
    found: dict[str, dict[int, Consent]] = {contact: {} for contact in contacts}
    for entry in ledger_search.on_consent(db, contacts):
        found[entry.contact] |= {each["sequence"]: each for each in told_by(entry.personal | entry.facts)}
    return {contact: [told[sequence] for sequence in sorted(told)] for contact, told in found.items()}


def standing(consents: Sequence[Consent], before: float = math.inf) -> dict[str, Consent]:
    """Gives, by scope, the last word on all messages and each narrower consent in force. An opt-out ends those."""
    found: dict[str, Consent] = {}
    for each in consents:
        if each["sequence"] >= before:
            break
        scope, is_granted = each.get("scope", ALL), each["event"] == "consent.granted"
        if is_granted:
            found[scope] = each
        elif scope == ALL:
            found = {ALL: each}
        else:
            found.pop(scope, None)
    return found


def to_carry(consents: Sequence[Consent], before: int) -> tuple[list[Consent], dict[str, Any]]:
    """Gives what a purge must keep, since later messages will rely on it: its facts, and its personal details."""
    kept = standing(consents, before).values()
    facts = [{name: each[name] for name in _CARRIED if name in each} for each in kept]
    return facts, {_wording_field(each): each["wording"] for each in kept}


def _wording_field(carried: Consent) -> str:
    return "wording" if carried.get("scope") == "marketing" else f"wording_for_{carried.get('scope')}"


def basis(
    message: dict[str, Any], consents: Sequence[Consent], last_text: dict[str, Any] | None, *, is_colleague: bool
) -> dict[str, Any]:
    """Gives the basis in words as `consent`, and the entry that shows it as `consent_entry`."""
    kind = message.get("kind")
    agreed = standing(consents, message["sequence"])
    overall = agreed.pop(ALL, None)
    if kind == "farewell":
        return _citing("The one confirmation of their opt-out", overall)
    if overall and overall["event"] == "consent.revoked":
        return _citing("None: it was recorded after their opt-out", overall)
    if kind in ("reply", "help"):
        return _citing("A reply to their text", last_text)
    for scope, given in agreed.items():
        if (scope == "marketing") == (kind == "marketing"):
            words = f"Their consent to {scope} ({given.get('reason', 'source not recorded')})"
            return _citing(words, given) | {"consent_wording": given["wording"]}
    if is_colleague or kind == "alert":
        return {"consent": "A message to staff or a teammate, with no opt-out in force"}
    if kind == "marketing":
        return {"consent": "None: no consent to marketing is on record"}
    if last_text:
        return _citing("A service message, with no opt-out in force since their text", last_text)
    return _citing("A service message, with no opt-out in force" + (" since their opt-in" if overall else ""), overall)


def _citing(words: str, entry: dict[str, Any] | None) -> dict[str, Any]:
    if entry is None:
        return {"consent": words}
    return {"consent": f"{words} of {entry.get('given') or entry['at']}", "consent_entry": entry["sequence"]}
