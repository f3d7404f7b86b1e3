"""The short forms of a name, such as the "Zelda" that the bot keeps of "yoga for Zelda Quill"."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from babel import Locale

from bot.business.letters import spellings_of
from bot.business.settings import Business
from bot.features.records.masking import MASK, personal_phrases
from nlu import fold
from storage.contacts import Contact
from storage.erasure import NAME_LISTS
from storage.json_text import decode, encode

_SETTINGS = ("business.yaml", "schedule.csv")


def words_in(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))


def has_letters(name: str) -> bool:
    """A name that is only digits would be found in every date and price."""
    return any(map(str.isalpha, name))


def however_spelled(name: str) -> str:
    """Gives a pattern that overlooks case, accents, and whether a hyphen, an apostrophe or a space parts two words."""
    spelled = ("".join(f"[{spellings_of(letter)}]" for letter in word) for word in words_in(name))
    return "[ .,'’-]{1,2}".join(spelled)


def in_other_orders(name: str) -> set[str]:
    """Gives the name with the surname first, as a spreadsheet may have it, and without a middle name."""
    parts = _given_name_first(name).split()
    return {" ".join(parts), f"{parts[0]} {parts[-1]}", f"{parts[-1]}, {parts[0]}"} if len(parts) > 1 else set()


def _given_name_first(name: str) -> str:
    surname, _, given = name.partition(",")
    return f"{given} {surname}"


def first_names(name: str) -> set[str]:
    """Gives it whole, and as far as a hyphen, where the bot stops reading one. A title such as "Dr." is passed over."""
    first = next((part for part in _given_name_first(name).split() if not part.endswith(".")), "")
    return {each for each in (first, *words_in(first)[:1]) if words_in(each) and len(each) > 1}


def forms_of(names: Collection[str]) -> set[str]:
    """Gives each name, each word of it, and the first name with the surname's initial, all folded."""
    forms = {fold(part) for name in names for part in (name, *first_names(name), *words_in(name))}
    return forms | {fold(f"{first} {name.split()[-1][0]}") for name in names for first in first_names(name)}


def kept_by(other: Contact, forms: Collection[str]) -> set[str]:
    """Gives the names that a contact has given for other people and that are among those forms."""
    booked_for = other.profile.get("attendees", {})
    given = {*other.profile.get("personal", ()), *booked_for}
    found = {each for each in given if words_in(each) and fold(each) in forms}
    own = {fold(each) for each in (other.name or "", *words_in(other.name or ""))} if found else set()
    return {each for each in found if each in booked_for or fold(each) not in own}


@dataclass(frozen=True)
class ShortNames:
    """What stands for one person in one other thread."""

    listed: frozenset[str]  # Folded. Each is taken off any list of names.
    in_texts: re.Pattern[str]  # What its group `kept` matches is someone else's name, which holds one of these.
    stays_in_texts: bool

    def removed_from(self, value: Any, field: str = "") -> Any:
        """A list of names loses them, so that the seat has no name. Elsewhere a mask takes their place."""
        if isinstance(value, str):
            return value if field == "staff" else self._removed_from_text(value, field)
        if isinstance(value, dict):
            kept = (key for key in value if field not in NAME_LISTS or not self._is_listed(key))
            return {key: self.removed_from(value[key], key) for key in kept}
        if isinstance(value, list):
            return [self.removed_from(each) for each in value if not (field in NAME_LISTS and self._is_listed(each))]
        return value

    def _is_listed(self, name: object) -> bool:
        return isinstance(name, str) and (name == MASK or fold(name) in self.listed)

    def _removed_from_text(self, text: str, field: str) -> str:
        if field == "attendee" and self._is_listed(text):
            return MASK
        if (value := _as_json(text)) is None:
            return self.in_texts.sub(lambda found: found["kept"] or MASK, text)
        changed = self.removed_from(value, field)
        return text if changed == value else encode(changed)


def _as_json(text: str) -> Any:
    """Runs, waitlist places and recorded turns are JSON, and some of their values are JSON again."""
    try:
        return decode(text) if text.startswith(("[", "{")) else None
    except ValueError:
        return None


class BusinessWords:
    """What the business itself writes, in which a first name may mean something else."""

    def __init__(self, business: Business, files: Mapping[str, str]) -> None:
        self._settings = re.sub(r"(?m)(^| )#.*", "", "\n".join(files.get(name, "") for name in _SETTINGS))
        distinct = {piece for text in files.values() for piece in text.split()}
        self._everyday = set(re.findall(r"(?<![@\w])\w+", " ".join(distinct)))
        for locale in (Locale.parse(tag, sep="-") for tag in business.languages):
            for names in (*locale.months["format"].values(), *locale.days["format"].values()):
                self._everyday |= {name.lower().rstrip(".") for name in names.values()}

    def short_names(self, names: Iterable[str], other: Contact) -> ShortNames:
        names = sorted((each for each in names if has_letters(each)), key=len, reverse=True)
        listed = frozenset(map(fold, names))
        own_name = fold(other.name or "")
        telling = [each for each in names if fold(each) != own_name and not self._is_in_settings(each)]
        theirs = "|".join(map(self._pattern_of, telling)) or "(?!)"
        others = [each for each in personal_phrases(other) if fold(each) not in listed]
        longer = (each for each in others if any(re.search(however_spelled(name), each) for name in names))
        kept = "|".join(map(however_spelled, sorted(longer, key=len, reverse=True))) or "(?!)"
        pattern = re.compile(rf"(?<![\w/])(?:(?P<kept>{kept})|{theirs})(?!\w)")
        return ShortNames(listed, pattern, stays_in_texts=len(telling) < len(names))

    def _is_in_settings(self, name: str) -> bool:
        """Says whether the owner wrote the name in the settings, as for a teacher or a room."""
        return bool(re.search(rf"(?<!\w){re.escape(name[0].upper() + name[1:])}(?!\w)", self._settings))

    def _pattern_of(self, name: str) -> str:
        if name.lower() not in self._everyday:
            return however_spelled(name)
        # "Will" and "May" are names with a capital, in the middle of a sentence, and with no day of a month after them.
        return rf"(?:(?<=[^\W\d] )|(?<=, )|(?<=\()){re.escape(name.capitalize())}(?! \d\d?\b(?!:| ?[aApP][mM]))"
