"""Finding where other people's records name someone, without taking a namesake or a common phrase for them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.business.settings import Business
from bot.features.payments.entries import SHARED
from bot.features.records import business_chain, consent_basis, short_names
from bot.features.records.circles import Circle, are_friends
from bot.features.records.masking import MASK, personal_phrases
from bot.features.records.short_names import BusinessWords, ShortNames, has_letters
from bot.messaging import sms
from nlu import fold
from storage import businesses, contacts, erasure, ledger
from storage.contacts import Contact
from storage.database import Connection
from storage.erasure import Cell
from storage.json_text import encode

# Clients choose their own names. One that this many other clients' threads hold is a turn of phrase.
_COMMONPLACE = 20
_SHORTEST_QUOTE = 12
_LOCAL_DIGITS = 10
_NUMBER = re.compile(r"\+\d{5,}")


@dataclass
class Mentions:
    """The places where one other contact's records name the person."""

    phrases: set[str] = field(default_factory=set)
    short_names: ShortNames | None = None
    entries: set[int] = field(default_factory=set)
    cells: dict[tuple[object, ...], Cell] = field(default_factory=dict)

    def add(self, where: int | Cell) -> None:
        if isinstance(where, Cell):
            self.cells[str(where.column), *where.key] = where
        else:
            self.entries.add(where)


@dataclass(frozen=True)
class Findings:
    mentions: dict[str | None, Mentions]  # By whose records they are in, and in the order in which to clear them.
    unsure: set[str]  # The threads that will still hold the name, since there it may mean someone else.
    may_book_for: dict[str, set[str]]  # Those of them who gave it for someone else, with what they gave.
    is_own_wording: bool  # The owner wrote the whole name in the workspace.


class _Text(NamedTuple):
    owner: str | None
    text: str
    where: int | Cell  # An entry's sequence, or a value outside the ledger.


def _as_stored(text: str) -> str:
    return encode(text)[1:-1]


def _pattern_of(phrase: str, *, is_name: bool = False) -> str:
    if _NUMBER.fullmatch(phrase):
        country, local = phrase[1:-_LOCAL_DIGITS], phrase[1:][-_LOCAL_DIGITS:]
        return rf"(?<![\d.])\+?(?:{country}[ .-]?)?\(?{'[ .()/-]{0,2}'.join(local)}(?!\d)"
    words = re.escape(_as_stored(phrase))
    if is_name and len(short_names.words_in(phrase)) > 1:
        words += f"|{short_names.however_spelled(phrase)}"
    # A lone word counts only as it is written, and never as a key in JSON.
    return r"(?:(?<!\w)|(?<=\\n))" + (rf'{words}(?!\w|\\*":)' if phrase.isalpha() else rf"(?i:{words})(?!\.?\w)")


def _clues_to(phrase: str) -> set[str]:
    """Gives what a text must hold to match. SQLite ignores case only in ASCII, and neither database ignores accents."""
    if _NUMBER.fullmatch(phrase):
        return {phrase[-4:]}
    forms = {phrase, phrase.lower(), phrase.upper(), sms.plain(phrase), fold(phrase) or phrase}
    return {_as_stored(each.lower() if each.isascii() else each) for each in forms}


def _names_ever_had(contact: Contact, entries: list[ledger.StoredEntry]) -> set[str]:
    earlier = (each.personal.get("name") for each in entries if each.facts["event"] != SHARED)
    return {name for name in (contact.name, *earlier) if name and has_letters(name)}


def _ways_to_write(names: set[str]) -> set[str]:
    """Adds the other orders of each name's words, and the dotted form that a mention from Slack has."""
    reordered = {each for name in names for each in short_names.in_other_orders(name)}
    dotted = {".".join(short_names.words_in(name)) for name in names}
    return names | reordered | dotted | {each.lower() for each in dotted}


def _details_given(contact: Contact) -> set[str]:
    """A number that they gave, for a gift or a shared pass, is someone else's."""
    return {each for each in personal_phrases(contact) if not (each.isalpha() or each.startswith("+"))}


def _quotes_in(entries: list[ledger.StoredEntry]) -> list[str]:
    texts = (entry.personal.get("text", "") for entry in entries if entry.facts["event"] == "message.received")
    return [_as_stored(text) for text in texts if len(text) >= _SHORTEST_QUOTE]


class Person:
    def __init__(self, db: Connection, business: Business, contact: Contact) -> None:
        self._business, self._contact = business, contact
        self._address = contact.address.split(":", 1)[-1]
        files = businesses.files_of(db, business.id, businesses.current_versions(db)[business.id])
        self._words, owners_words = BusinessWords(business, files), "\n".join(files.values())
        entries = list(ledger.read(db, only=[contact.id]))
        self._called, self._quotes = _names_ever_had(contact, entries), _quotes_in(entries)
        self._names = _ways_to_write(self._called)
        self._titles = {each for each in erasure.titles_given_by(db, contact) if len(each) >= _SHORTEST_QUOTE}
        phrases = filter(has_letters, self._names | self._titles | _details_given(contact))
        patterns = {each: re.compile(_pattern_of(each, is_name=each in self._names)) for each in phrases}
        self._patterns = {each: pattern for each, pattern in patterns.items() if not pattern.search(owners_words)}
        self._is_own_wording = not self._called <= self._patterns.keys()
        certain = {self._address, contact.id, *(f"@{each}" for each in self._names)}
        self._patterns |= {each: re.compile(_pattern_of(each)) for each in certain}

    def find(self, db: Connection, also_in: Collection[str] = ()) -> Findings:
        """This reads every text of the business's, so it belongs in no transaction.

        A first name counts only in a thread that also gives their full name or number, or that is one of `also_in`.
        """
        kept = self._names_kept_by_others(db)
        found = list(self._with_phrases(db, whole_threads=kept))
        others = {id: contacts.get(db, id) for id in {text.owner for text, _ in found} | kept.keys() if id}
        hear_of_anyone = self._hearing_of_anyone(db, others)
        friends = {id for id, other in others.items() if are_friends(other, self._contact)}
        meant = self._meant_in(others, others.keys() - hear_of_anyone - friends, found)
        mentions, namesakes = self._sort_out(found, meant)
        people = {id for id, other in others.items() if ledger.is_person(other)}
        sure = self._naming_in_full(mentions) | friends | set(also_in)
        # Staff hear of many people with one first name.
        knowing = {id: others[id] for id in sure & people if id in kept or id not in hear_of_anyone}
        cleared = knowing.keys() - self._add_short_names(db, mentions, knowing, kept)
        # If erasure is cut short, the threads that show whom a first name means are still there for the next try.
        in_order = dict(sorted(mentions.items(), key=lambda each: each[0] in knowing))
        may_book_for = {id: names for id, names in kept.items() if id not in knowing}
        return Findings(in_order, ((namesakes | kept.keys()) - cleared) & people, may_book_for, self._is_own_wording)

    def _names_kept_by_others(self, db: Connection) -> dict[str, set[str]]:
        """Gives the forms of this person's name that each other contact has given, as in a booking for them."""
        everyone = (each for each in erasure.naming_anyone(db, self._business.id) if each.id != self._contact.id)
        forms = short_names.forms_of(self._called)
        return {each.id: names for each in everyone if (names := short_names.kept_by(each, forms))}

    def _hearing_of_anyone(self, db: Connection, others: dict[str, Contact]) -> set[str]:
        circle = Circle(self._business)
        return {id for id in others if circle.hears_of_anyone(others[id], consent_basis.histories(db, [id])[id])}

    def _sort_out(
        self, found: list[tuple[_Text, set[str]]], meant: dict[str | None, set[str]]
    ) -> tuple[dict[str | None, Mentions], set[str]]:
        """Gives the mentions of this person, and the threads in which their name may be someone else's."""
        mentions: dict[str | None, Mentions] = defaultdict(Mentions)
        namesakes = set()
        for text, phrases in found:
            if theirs := phrases & meant[text.owner]:
                mentions[text.owner].phrases |= theirs
                mentions[text.owner].add(text.where)
            elif text.owner and phrases & self._names:
                namesakes.add(text.owner)
        return mentions, namesakes

    def _naming_in_full(self, mentions: dict[str | None, Mentions]) -> set[str]:
        proofs = self._names | {self._address, self._contact.id}
        return {id for id, each in mentions.items() if id and each.phrases & proofs}

    def _texts(self, db: Connection, phrases: Collection[str], whole_threads: Collection[str]) -> Iterator[_Text]:
        """Gives other people's texts that may hold one of the phrases, or that are in one of those threads."""
        business, clues = self._business.id, {clue for each in phrases for clue in _clues_to(each)}
        clues -= {clue for clue in clues for shorter in clues if shorter != clue and shorter in clue}
        own_chain = contacts.find(db, business, ledger.OWN_ADDRESS)
        for entry in erasure.entries_holding(db, business, clues, whole_threads):
            is_the_business = own_chain and entry.contact == own_chain.id
            details = business_chain.without_staff(entry.personal) if is_the_business else entry.personal
            if entry.contact != self._contact.id:
                yield _Text(entry.contact, encode(details), entry.sequence)
        for cell in erasure.cells_holding(db, business, clues, whole_threads):
            if cell.contact != self._contact.id:
                yield _Text(cell.contact, cell.text, cell)

    def _with_phrases(self, db: Connection, whole_threads: Collection[str]) -> Iterator[tuple[_Text, set[str]]]:
        for each in self._texts(db, self._patterns, whole_threads):
            phrases = {phrase for phrase, pattern in self._patterns.items() if pattern.search(each.text)}
            # Their id says nothing of them, and other rows rely on it.
            if phrases := phrases - {self._contact.id} if isinstance(each.where, Cell) else phrases:
                yield each, phrases

    def _meant_in(
        self, others: dict[str, Contact], strangers: set[str], found: list[tuple[_Text, set[str]]]
    ) -> dict[str | None, set[str]]:
        """Gives, for each other contact, the phrases that stand for this person in their records."""
        unsure = self._patterns.keys() - {self._address, self._contact.id}
        spread = {each: strangers & {text.owner for text, phrases in found if each in phrases} for each in unsure}
        telling = self._patterns.keys() - {each for each in unsure if len(spread[each]) > _COMMONPLACE}
        meant: dict[str | None, set[str]] = {None: {each for each in telling if not each.isalpha()} - self._titles}
        names = set(map(fold, self._names))
        for id, other in others.items():
            # A household shares an address and its children, and two people may share a name, but never a number.
            shared = set(map(fold, personal_phrases(other) - {self._address}))
            shared = shared | names if fold(other.name or "") in names else shared - names
            possible = meant[None] if id in strangers else telling
            meant[id] = {each for each in possible if each.startswith("@") or fold(each) not in shared}
        return meant

    def _add_short_names(
        self,
        db: Connection,
        mentions: dict[str | None, Mentions],
        knowing: dict[str, Contact],
        kept: dict[str, set[str]],
    ) -> set[str]:
        """Adds those in the threads of people who know them, and in what staff were told of those people.

        Gives the threads in which the name stays.
        """
        first_names = {each for name in self._called for each in short_names.first_names(name)}
        short = {
            id: self._words.short_names({*first_names, *kept.get(id, ()), *self._names_given_by(db, id)}, other)
            for id, other in knowing.items()
        }
        for id in short.keys() & mentions.keys():
            mentions[id].short_names = short[id]
        circle = Circle(self._business)
        for about, (owner, text, where) in self._texts_about(db, knowing, kept) if knowing else ():
            if short[about].removed_from(text, where.column.name if isinstance(where, Cell) else "") == text:
                continue
            if owner is None or owner == about or circle.is_colleague(contacts.get(db, owner)):
                mentions[owner].short_names = short[about]
                mentions[owner].add(where)
        return {id for id in short.keys() & kept.keys() if short[id].stays_in_texts}

    def _texts_about(
        self, db: Connection, knowing: dict[str, Contact], kept: Collection[str]
    ) -> Iterator[tuple[str, _Text]]:
        """Gives each text that is in one of those threads, or names one of them who booked, with that contact's id."""
        bookers = {id: {id, knowing[id].address, knowing[id].name or id} for id in knowing if id in kept}
        naming = {id: re.compile("|".join(map(_pattern_of, marks))) for id, marks in bookers.items()}
        for each in self._texts(db, {mark for marks in bookers.values() for mark in marks}, knowing):
            named = (id for id in naming if naming[id].search(each.text))
            if about := each.owner if each.owner in knowing else next(named, None):
                yield about, each

    def _names_given_by(self, db: Connection, other: str) -> Iterator[str]:
        """Gives what someone called them, on sharing a pass with them."""
        for entry in ledger.read(db, only=[other]):
            if entry.facts.get("sharer") == self._contact.id and "name" in entry.personal:
                yield entry.personal["name"]

    def scrubbed(self, cell: Cell, found: Mentions, text: str) -> str:
        """JSON stays JSON, and an address becomes the one that leads to what is left of the contact."""
        text = text.replace(self._contact.address, ledger.NO_ADDRESS + self._contact.id)
        for quote in self._quotes:
            text = text.replace(quote, MASK)
        for phrase in sorted(found.phrases - {self._contact.id}, key=len, reverse=True):
            text = self._patterns[phrase].sub(MASK, text)
        return str(found.short_names.removed_from(text, cell.column.name)) if found.short_names else text
