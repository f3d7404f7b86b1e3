"""The `team:` section of `business.yaml`."""

from datetime import timedelta
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, PlainValidator

from bot.business.section import Length, Section
from bot.business.spelling import Duration, Week, WrittenWeek, parse_week
from bot.refusal import Refusal

LONGEST_LINK = 500
LONGEST_MEETING = timedelta(hours=8)


def parse_link(written: Any) -> str:
    link = str(written).strip()
    parts = urlsplit(link)
    if parts.scheme != "https" or not parts.hostname or len(link.split()) > 1 or len(link) > LONGEST_LINK:
        raise Refusal("this is not a link to join by. Write it like https://meet.example.com/our-room")
    return link


def _has_hours(week: Week) -> Week:
    if not any(week):
        raise Refusal("this leaves no time to work in. Write it like Mon-Fri: 09:00-17:00")
    return week


def _fits_a_meeting(length: timedelta) -> timedelta:
    if not timedelta(minutes=1) <= length <= LONGEST_MEETING:
        raise Refusal("a meeting lasts from 1 minute to 8 hours. Write it like 30 minutes")
    return length


class Team(Section):
    working_hours: Annotated[WrittenWeek, AfterValidator(_has_hours)] = parse_week({"Mon-Fri": "09:00-17:00"})
    length: Annotated[Duration, AfterValidator(_fits_a_meeting)] = timedelta(minutes=30)
    buffer: Duration = timedelta(minutes=10)
    notice: Duration = timedelta(hours=1)
    nudge_after: Length = timedelta(hours=4)
    rounds: int = Field(default=3, ge=1)
    join_link: Annotated[str, PlainValidator(parse_link)] | None = None
