"""The settings of `business.yaml` that the field-service flows read."""

import re
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from bot.business.phrase import WrittenPhrase
from bot.business.section import Length, Line, Section
from bot.business.spelling import Duration, Words, as_list, parse_clock, parse_date
from bot.refusal import Refusal

EVERYONE = "everyone"

_DATE_AND_TIME = re.compile(r"(?i)(.+?)(?:,? +(?:at +)?|T)(\d{1,2}(?::\d\d(?: ?[ap]m)?| ?[ap]m))")


def _wall_clock(written: Any) -> datetime:
    if not (found := _DATE_AND_TIME.fullmatch(str(written).strip())):
        raise Refusal("give a date and a time, like 2027-03-11 10:00")
    return datetime.combine(parse_date(found[1]), parse_clock(found[2]))


WallClock = Annotated[datetime, PlainValidator(_wall_clock)]
SomeWords = Annotated[Words, Field(min_length=1)]


class Role(Section):
    held_by: SomeWords
    escalate_to: Line | None = None
    escalate_after: Length = timedelta(hours=1)


def _role(written: Any) -> Any:
    return written if isinstance(written, dict) else {"held_by": written}


class Group(Section):
    """A group has the clients who were put in it and, with `bookings`, anyone who has had that many."""

    bookings: int | None = Field(None, ge=1)
    within: Length = timedelta(days=365)
    services: Words = ()


def _groups(written: Any) -> Any:
    """A bare name is a group with no rule."""
    listed = as_list(written)
    named = dict.fromkeys(map(str, listed)) if isinstance(listed, list) else listed
    return {name: rule or {} for name, rule in named.items()} if isinstance(named, dict) else named


class QueueQuestion(Section):
    ask: WrittenPhrase
    choices: Annotated[tuple[WrittenPhrase, ...], BeforeValidator(as_list)] = ()


class Queue(Section):
    name: WrittenPhrase
    keywords: SomeWords
    run_by: Line | None = None
    questions: dict[str, QueueQuestion] = {}
    pace: Length = timedelta(minutes=15)  # Assumed until the line has moved.
    warn_at: int = Field(2, ge=1)
    late_moves_back: int = Field(2, ge=1)
    grace: Length = timedelta(minutes=10)
    lapse: Length = timedelta(hours=8)


def _endpoint(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        raise Refusal("give the endpoint's name, like vet_check. Its address goes in the operator's settings")
    return name


class RequiredDocument(Section):
    name: WrittenPhrase
    kind: Literal["agreement", "photo"]
    terms: WrittenPhrase | None = None
    version: Line = "1"
    services: Words = ()
    for_each: Literal["client", "attendee"] = "client"
    valid_for: Length | None = None
    due: Duration = timedelta(hours=2)  # Before the booking.
    approved_by: Line | None = None
    checked_by: Annotated[str, AfterValidator(_endpoint)] | None = None


class Wave(Section):
    group: Line
    at: WallClock
    invitations: int | None = Field(None, ge=1)
    seats: int | None = Field(None, ge=1)


class Campaign(Section):
    say: WrittenPhrase
    service: Line
    when: WallClock | None = None  # One class. Without, any time of the service.
    waves: tuple[Wave, ...] = Field(min_length=1)


class FieldServiceSettings(Section):
    people: dict[str, SomeWords] = {}
    roles: dict[str, Annotated[Role, BeforeValidator(_role)]] = {}
    groups: Annotated[dict[str, Group], BeforeValidator(_groups)] = {}
    queues: dict[str, Queue] = {}
    documents: dict[str, RequiredDocument] = {}
    invitations: dict[str, Campaign] = {}

    approval_lapse: Length = timedelta(days=7)
    check_in_opens: Length = timedelta(hours=1)
    no_shows_decided_by: Line | None = None
    friend_hold: Length = timedelta(hours=24)
    shift_within: Length = timedelta(hours=24)
    shift_notice: Duration = timedelta(minutes=30)
    shift_at_least: Length = timedelta(minutes=15)
    urgent_words: Words = ()

    @property
    def group_names(self) -> list[str]:
        return [EVERYONE, *self.groups]
