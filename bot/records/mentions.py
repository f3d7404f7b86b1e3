"""Finding where other people's records name someone, without taking a namesake or a common phrase for them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from bot.business.settings import Business
from bot.records import consent_basis
from bot.records.circles import Circle, are_friends
from bot.records.masking import MASK, personal_phrases
from storage import businesses, contacts, erasure, ledger
from storage.contacts import Contact
from storage.database import Connection
from storage.erasure import Cell
from storage.json_text import encode

# Clients choose their own names. One that this many other clients' threads hold is a turn of phrase.
_COMMONPLACE = 20
_SHORTEST_QUOTE = 12
_LOCAL_DIGITS = 10


@dataclass
class Mentions:
    """In one other contact's records."""

    phrases: set[str] = field(default_factory=set)
    entries: set[int] = field(default_factory=set)
    cells: list[Cell] = field(default_factory=list)


def _as_stored(text: str) -> str:
    return encode(text)[1:-1]


def _pattern_of(phrase: str) -> str:
    if phrase.startswith("+"):
        country, local = phrase[1:-_LOCAL_DIGITS], phrase[1:][-_LOCAL_DIGITS:]
        return rf"(?<![\d.])\+?(?:{country}[ .-]?)?\(?{'[ .()/-]{0,2}'.join(local)}(?!\d)"
    # A lone word counts only as it is written, and never as a key in JSON.
    words = re.escape(_as_stored(phrase))
    return r"(?:(?<!\w)|(?<=\\n))" + (rf'{words}(?!\w|\\*":)' if phrase.isalpha() else rf"(?i:{words})(?!\.?\w)")


class Person:
    def __init__(self, db: Connection, business: Business, contact: Contact) -> None:
        self._business, self._contact = business, contact
        self._address = contact.address.split(":", 1)[-1]
        files = businesses.files_of(db, business.id, businesses.current_versions(db)[business.id])
        owners_words = "\n".join(files.values())
        # With dots is how a mention from Slack reads.
        dotted = ".".join(re.findall(r"\w+", contact.name or ""))
        self._names = {contact.name, dotted, dotted.lower()} if contact.name and dotted else set()
        self._titles = {each for each in erasure.titles_given_by(db, contact) if len(each) >= _SHORTEST_QUOTE}
        # A number that they gave, for a gift or a shared pass, is someone else's.
        given = {each for each in personal_phrases(contact) if not (each.isalpha() or each.startswith("+"))}
        names = self._names | self._titles | given
        names = {each for each in names if not re.search(_pattern_of(each), owners_words)}
        names |= {f"@{each}" for each in self._names}
        self._patterns = {each: re.compile(_pattern_of(each)) for each in names | {self._address, contact.id}}
        texts = (entry.personal.get("text", "") for entry in ledger.read(db, only=[contact.id]) if _is_theirs(entry))
        self._quotes = [_as_stored(text) for text in texts if len(text) >= _SHORTEST_QUOTE]

    def mentions(self, db: Connection) -> dict[str | None, Mentions]:
        """By whose records they are in. This reads every text of the business's, so it belongs in no transaction."""
        clues = {each[-4:] if each.startswith("+") else _as_stored(each) for each in self._patterns}
        found: list[tuple[str | None, set[str], int | Cell]] = []
        for entry in erasure.entries_holding(db, self._business.id, clues):
            found.append((entry.contact, self._phrases_in(encode(entry.personal)), entry.sequence))
        for cell in erasure.cells_holding(db, self._business.id, clues):
            # Their id says nothing of them, and other rows rely on it.
            found.append((cell.contact, self._phrases_in(cell.text) - {self._contact.id}, cell))
        found = [(owner, phrases, where) for owner, phrases, where in found if phrases and owner != self._contact.id]
        meant = self._meant_in(db, [(owner, phrases) for owner, phrases, _ in found])
        mentions: dict[str | None, Mentions] = defaultdict(Mentions)
        for owner, phrases, where in found:
            if phrases := phrases & meant[owner]:
                mentions[owner].phrases |= phrases
                if isinstance(where, Cell):
                    mentions[owner].cells.append(where)
                else:
                    mentions[owner].entries.add(where)
        return mentions

    def _phrases_in(self, text: str) -> set[str]:
        return {phrase for phrase, pattern in self._patterns.items() if pattern.search(text)}

    def _meant_in(self, db: Connection, found: list[tuple[str | None, set[str]]]) -> dict[str | None, set[str]]:
        """For each other contact, the phrases that stand for this person in their records."""
        others = {owner: contacts.get(db, owner) for owner in {owner for owner, _ in found} if owner}
        circle = Circle(self._business)
        strangers = {
            id
            for id, other in others.items()
            if not circle.hears_of_anyone(other, consent_basis.histories(db, [id])[id])
            and not are_friends(other, self._contact)
        }
        unsure = self._patterns.keys() - {self._address, self._contact.id}
        spread = {each: strangers.intersection(id for id, phrases in found if each in phrases) for each in unsure}
        telling = self._patterns.keys() - {each for each in unsure if len(spread[each]) > _COMMONPLACE}
        meant: dict[str | None, set[str]] = {None: {each for each in telling if not each.isalpha()} - self._titles}
        for id, other in others.items():
            # A household shares an address and its children, and two people may share a name, but never a number.
            shared = {each.lower() for each in personal_phrases(other) - {self._address}}
            if (other.name or "").lower() != (self._contact.name or "").lower():
                shared -= {each.lower() for each in self._names}
            meant[id] = {each for each in (meant[None] if id in strangers else telling) if each.lower() not in shared}
        return meant

    def scrubbed(self, text: str, phrases: set[str]) -> str:
        """JSON stays JSON, and an address becomes the one that leads to what is left of the contact."""
        text = text.replace(self._contact.address, ledger.NO_ADDRESS + self._contact.id)
        for quote in self._quotes:
            text = text.replace(quote, MASK)
        for phrase in sorted(phrases - {self._contact.id}, key=len, reverse=True):
            text = self._patterns[phrase].sub(MASK, text)
        return text


def _is_theirs(entry: ledger.StoredEntry) -> bool:
    return bool(entry.facts["event"] == "message.received")
