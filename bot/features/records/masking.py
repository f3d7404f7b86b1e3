"""Hiding who an entry is about: numbers, emails, names, Slack ids, and whatever in a link is a key.

It finds only what has a pattern or is known of the contact. A masked entry also goes through `free_text`.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from storage import blocks, ledger
from storage.contacts import Contact

MASK = "***"

_WORD = re.compile(r"\w+")
_NUMBER = re.compile(r"[+(\d](?<![\w-].)(?!\d{3}-\d\d-\d\d)(?:\(?\d)?(?:[ .()/-]{0,2}\d){6,14}(?![\d:])")
# Each with something that a text must hold for it to match, which is far quicker to look for.
_PATTERNS = (
    # Past its host and a short first folder, any link may be a key: a booking's page, a checkout, a calendar feed.
    ("://", re.compile(r"(?i)(\b[a-z]{3,7}://)(?:[^\s/@]*@)?([^\s/?#]*(?:/[a-z]{1,3}(?=/))?[/?#])\S+"), rf"\1\2{MASK}"),
    ("/", re.compile(r"(\.[a-z]{2,6}/|(?<!\S)/[a-z]{1,8}/)(?![a-z]{1,3}/\*)\S+"), rf"\1{MASK}"),
    ("@", re.compile(r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"), MASK),
    ("slack:", re.compile(r"(?<=slack:)\w+"), MASK),
    ("U", re.compile(r"U(?<!\w.)(?=[A-Z]*\d)[A-Z\d]{8,12}\b"), MASK),
    ("W", re.compile(r"W(?<!\w.)(?=[A-Z]*\d)[A-Z\d]{8,12}\b"), MASK),
)
_PROSE = ("text", "wording")
WHOLLY_PERSONAL = ("name", "text", "address")  # What a client types in answer to these may be anything about them.
_SHORTEST_ANSWER = 4  # A shorter one, such as "no", would hide that word everywhere.


def without_addresses(text: str) -> str:
    for sign, pattern, replacement in _PATTERNS:
        if sign in text:
            text = pattern.sub(replacement, text)
    return _NUMBER.sub(MASK, text)


def masked_address(address: str) -> str:
    if address.startswith("+") or address.isdigit():
        return MASK + address[-4:]
    return f"slack:{MASK}" if address.startswith("slack:") else f"{MASK}@{MASK}" if "@" in address else MASK


def masked_block(address: str, *, masked: bool) -> str:
    return "(erased)" if address.startswith(blocks.HIDDEN) else masked_address(address) if masked else address


def masked_sender(sender: str) -> str:
    """A record must still say which of the staff wrote, even one who is known by their email."""
    name, at, _ = sender.partition("@")
    return f"{name}@{MASK}" if at else name


def personal_phrases(contact: Contact) -> set[str]:
    """Gives the names and addresses that a contact is known to have."""
    profile = contact.profile
    known = [contact.name, profile.get("address"), profile.get("email")]
    known += [*profile.get("personal", ()), *profile.get("attendees", ())]
    return set(filter(None, known))


def name_words(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in _WORD.findall(name.lower()) if len(word) > 1}


class Mask:
    """Masks one thread. `others` are the words of other people's names, for a thread that may hold any."""

    def __init__(self, contact: Contact, others: Collection[str] = ()) -> None:
        known = personal_phrases(contact)
        # A name may be repeated in part. An address or an answer is repeated whole, and its words are not its own.
        whole = {each for each in known if re.search(r"[\d/@]", each) or each.lower() == each.upper()}
        answers = {each for each in contact.profile.get("answers", {}).values() if len(each) >= _SHORTEST_ANSWER}
        self._phrases = sorted((each.lower() for each in whole | answers), key=len, reverse=True)
        self._is_slack = contact.address.startswith("slack:")
        self._words = name_words([*known - whole, *([contact.address[6:]] if self._is_slack else [])])
        self._others = others

    def text(self, text: str) -> str:
        text = without_addresses(text)
        lowered = text.lower()
        for phrase in self._phrases:
            if phrase in lowered:
                text = re.sub(re.escape(phrase), MASK, text, flags=re.IGNORECASE)
        if self._others or any(word in lowered for word in self._words):
            text = _WORD.sub(self._word, text)
        return text

    def _word(self, found: re.Match[str]) -> str:
        word = found[0]
        is_marked = not word.islower() or found.string[found.start() - 1 : found.start()] == "@"
        return MASK if word.lower() in self._words or (is_marked and word.lower() in self._others) else word

    def _prose(self, entry: Mapping[str, Any], field: str) -> str:
        return MASK if entry.get("answers") in WHOLLY_PERSONAL else self.text(entry.get(field, MASK))

    def _part(self, part: str, whole: str) -> str:
        """A clause can end inside an address or a number, so it shows no word that the masked `whole` hides."""
        shown = set(_WORD.findall(whole))
        return _WORD.sub(lambda word: word[0] if word[0] in shown else MASK, self.text(part)) if shown else MASK

    def hide_in_texts(self, row: dict[str, Any], taken_from: Mapping[str, Any] | None = None) -> None:
        """Masks a row for a reader who has asked for the texts. `taken_from` is the text that a note is a part of."""
        if "clauses" in row:
            whole = self._prose(row, "text")
            row["clauses"] = [each | {"text": self._part(each["text"], whole)} for each in row["clauses"]]
        for field in _PROSE:
            if row.get(field):
                row[field] = self._prose(row, field)
        if "note" in row:
            row["note"] = self._part(row["note"], self._prose(taken_from, "text")) if taken_from else MASK

    def hide_in_other_fields(self, row: dict[str, Any], personal: Iterable[str]) -> None:
        for field in personal:
            if field in ("reasons", "buttons"):
                del row[field]
            elif field not in ("by", "clauses", "note", *_PROSE):
                row[field] = MASK
        if "reason" in row:
            row["reason"] = without_addresses(str(row["reason"]))
        for field in ("sender", "by"):
            if field in row:
                row[field] = masked_sender(row[field])
        if self._is_slack:  # Slack's ids for messages are made from those of users and their channels.
            row |= {field: ledger.cloaked(row[field]) for field in ("source", "message") if field in row}
