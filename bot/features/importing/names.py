"""People's names, as other systems write them."""

import re

from bot.business.settings import Business
from bot.features.importing.headings import words_of
from bot.refusal import Refusal
from bot.workspace.table import Row
from nlu import fold

_SUFFIX = r"(?i:jr|sr|ii|iii|iv|md|phd|esq|inc|llc|ltd)\b"
_SURNAME_FIRST = re.compile(rf"([^,]+), ?(?!{_SUFFIX}| )([^,]+)")
_COMMA = re.compile(rf" ?,(?! ?{_SUFFIX}) ?")
_ONE_PERSON = re.compile(r"(attendee|participant|student)( name)?")


def given_name_first(name: str) -> str:
    parts = _SURNAME_FIRST.fullmatch(name)
    return f"{parts[2]} {parts[1].strip()}" if parts else name


def could_be_one_person(name: str, other: str) -> bool:
    """Ana may be Ana Roy, but Leo Kim is not Mia Kim."""
    words, others = set(fold(name).split()), set(fold(other).split())
    return words <= others or others <= words


def staff_named(text: str, business: Business) -> str | None:
    """Finds staff by name or nickname, or by a full name where only the given name is known here."""
    whole = fold(given_name_first(text))
    names = {fold(word): name for name, member in business.staff.items() for word in member.keywords}
    names |= {fold(name): name for name in business.staff}
    return names.get(fold(text)) or names.get(whole) or names.get(whole.partition(" ")[0])


def attendees_in(row: Row, client: str | None, seats: int | None) -> tuple[str, ...]:
    """A comma may part two people, or a surname from a given name."""

    def parse(text: str) -> tuple[str, ...]:
        parts = [part for part in re.split(r" ?[;&] ?| and ", text) if part]
        is_of_pets = heading.startswith("pet")
        if not is_of_pets and all(map(_SURNAME_FIRST.fullmatch, parts)) and (len(parts) > 1 or is_one(text)):
            return tuple(map(given_name_first, parts))
        return tuple(name for part in parts for name in _COMMA.split(part) if name)

    def is_one(text: str) -> bool:
        before, _, after = (fold(part) for part in text.partition(","))
        if client and fold(client).endswith(f" {before}"):
            return True
        if seats is not None:
            return seats == 1
        if " " in before and " " in after:
            return False
        if _ONE_PERSON.fullmatch(heading):
            return True
        one, two = given_name_first(text), _COMMA.sub(" and ", text)
        raise Refusal(f"'{text}' could be one person or two. Write it as '{one}' or as '{two}'")

    heading = next((words_of(each) for each, _ in row.each_under("attendees")), "")
    return row.read_if_any("attendees", parse) or ()
