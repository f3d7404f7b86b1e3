"""Clients from another system, with the evidence of their consent. Nothing here can undo an opt-out."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, time
from functools import lru_cache

from babel import Locale

from bot.business.settings import Business
from bot.engine import consent
from bot.engine.turn import Turn
from bot.features.importing.cells import parse_day_and_time, parse_yes, parse_yes_or_date
from bot.features.importing.choices import DateOrder
from bot.features.importing.headings import Headings
from bot.features.importing.names import given_name_first
from bot.features.importing.numbers import number_to_text
from bot.messaging.ledger_events import ledger_event
from bot.workspace.table import Row
from nlu import base_of, fold
from storage import contacts, rosters

_EVIDENCE = ("consent date", "consent source", "consent wording")
COLUMNS = Headings(
    ("phone",),
    (
        *("phone label", "name", "first name", "last name", "language"),
        *("status", "opted out", "accepts texts", "marketing", *_EVIDENCE),
    ),
)

_IMPORTED = ledger_event("contact.imported", "The client came from another system's file, `by` someone.")
_OPT_OUT = re.compile(r"\b(opt(ed)? ?out|unsub\w*|stop(ped)?|do not|dnc|blocked|blacklist\w*)\b")
_LONGEST_NAME = 100


@dataclass(frozen=True, slots=True)
class Consent:
    at: datetime
    source: str
    wording: str


@dataclass(frozen=True, slots=True)
class Person:
    address: str
    name: str | None
    language: str | None
    opted_out: bool
    declined: bool  # A plain no to marketing.
    consent: Consent | None


def read_person(row: Row, business: Business, now: datetime, order: DateOrder | None) -> Person:
    address = number_to_text(row, business.country)
    whole, first, last = (row.read_if_any(column, str) or "" for column in ("name", "first name", "last name"))
    # Beside a column of surnames, "Name" is the given name.
    is_whole = whole and (first or not last or fold(last) in fold(whole))
    name = given_name_first(whole) if is_whole else f"{whole or first} {last}".strip()
    if len(name) > _LONGEST_NAME or re.search(r"[\x00-\x1f\x7f-\x9f]", name):
        raise row.error("name", f"this is not a name: it has control characters, or over {_LONGEST_NAME} letters")
    language = _language(row["language"], business.languages) if row["language"] else None
    if _has_opted_out(row):
        return Person(address, name or None, language, True, True, None)
    agreed = row.read_if_any("marketing", _agrees)
    has_consent = agreed or ("marketing" not in row.places and any(row[column] for column in _EVIDENCE))
    evidence = _evidence(row, business, now, order) if has_consent else None
    return Person(address, name or None, language, False, agreed is False, evidence)


def _has_opted_out(row: Row) -> bool:
    if any(_says_stop(row[column]) for column in ("status", "marketing", "opted out", "accepts texts")):
        return True
    return row.read_if_any("opted out", parse_yes_or_date) or row.read_if_any("accepts texts", _agrees) is False


@lru_cache(maxsize=64)
def _says_stop(text: str) -> bool:
    return bool(_OPT_OUT.search(fold(text)))


@lru_cache(maxsize=64)
def _agrees(text: str) -> bool:
    return fold(text) in ("subscribed", "opted in") or parse_yes(text)


@lru_cache(maxsize=256)
def _language(text: str, spoken: tuple[str, ...]) -> str | None:
    """A language that the business does not speak is left for the client's own texts to settle."""
    for language in spoken:
        locale = Locale.parse(base_of(language))
        names = language, locale.get_display_name(), locale.english_name
        if fold(text) in [fold(name or "") for name in names] or base_of(text.lower()) == base_of(language):
            return language
    return None


def _evidence(row: Row, business: Business, now: datetime, order: DateOrder | None) -> Consent:
    if missing := next((column for column in _EVIDENCE if not row[column]), None):
        message = f"consent to marketing needs its '{missing}'. Give that, or say no under 'marketing'"
        raise row.error(missing if missing in row.places else "marketing", message)
    day, clock = row.read("consent date", lambda text: parse_day_and_time(text, business, order))
    if (at := business.moment(day, clock or time.min)) > now:
        raise row.error("consent date", f"'{row['consent date']}' is in the future. Give the date when they agreed")
    return Consent(at, row["consent source"], row["consent wording"])


def one_for_each_number(people: Iterable[Person]) -> list[Person]:
    """Of rows that share a number, the first name stands, and any refusal outweighs a consent."""
    found: dict[str, Person] = {}
    for person in people:
        first = found.setdefault(person.address, person)
        if first is not person:
            found[person.address] = replace(
                first,
                name=first.name or person.name,
                language=first.language or person.language,
                opted_out=first.opted_out or person.opted_out,
                declined=first.declined or person.declined,
                consent=first.consent or person.consent,
            )
    return [found[address] for address in sorted(found)]


def take_in(turn: Turn, person: Person, author: str | None, counts: Counter[str]) -> None:
    """What Textdesk already knows of someone is newer than the file, so the file only fills gaps."""
    contact = turn.contact
    is_new = contact.entries == 0
    counts["Contacts added" if is_new else "Contacts already known"] += 1
    if is_new or (person.name and not contact.name):
        turn.record(_IMPORTED, by=author, personal={"name": person.name} if person.name else None)
    if person.name:
        contact.name = contact.name or person.name
        turn.note_personal(person.name)
    contact.language = contact.language or person.language
    if person.opted_out and not contact.opted_out:
        consent.opt_out(turn, source="import", confirmed_by="the earlier system")
        counts["Opt-outs recorded"] += 1
    elif person.declined and contact.marketing:
        counts["Consents kept, though the file says no, because they are recorded here"] += 1
    elif person.consent and not person.declined and not contact.marketing:
        if contact.opted_out or (not is_new and rosters.ever_revoked(turn.db, contact.id)):
            counts["Consents left out, because the client has opted out here"] += 1
        else:
            _grant(turn, person.consent, author)
            counts["Consents to marketing recorded"] += 1


def _grant(turn: Turn, given: Consent, author: str | None) -> None:
    contact, wording = turn.contact, given.wording
    contact.marketing = True
    contacts.add_consent(
        turn.db, contact, at=given.at, scope="marketing", granted=True, source=given.source, wording=wording
    )
    turn.record(
        "consent.granted",
        scope="marketing",
        reason=given.source,
        given=given.at,
        by=author,
        personal={"wording": wording},
    )
