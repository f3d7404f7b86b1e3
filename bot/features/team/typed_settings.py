"""Hours, time zones and links as people type them in a chat, which is looser than in a file."""

import re
from contextlib import suppress
from datetime import time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_day_names, get_timezone_location, get_timezone_name

from bot.business.section import parse_zone
from bot.business.spelling import Span, parse_clock, parse_weekdays
from bot.refusal import Refusal
from nlu import fold

_CLOCK = r"\d{1,2}(?:[:.h]\d\d|h\b)?(?: ?[ap]\.?m?\b\.?)?"
_RANGE = re.compile(rf"({_CLOCK})(?: ?[-–—] ?| [^\W\d]{{1,5}} )({_CLOCK})", re.IGNORECASE)
_LINK = re.compile(r"(?i)\b(https?|webcals?)://([^\s<>|]+)")
_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific", "UTC")
# People call these "PST" or "Eastern", and mean a clock that changes with the season.
_SPOKEN_OF = ("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles")


def written(span: Span) -> str:
    return f"{span.opens:%H:%M}-{span.closes:%H:%M}"


def _clock(typed: str) -> time:
    return parse_clock(f"{typed}:00" if typed.isdigit() else typed)


def _could_be_pm(typed: str) -> bool:
    return re.fullmatch(r"([1-9]|1[01])([:.]\d\d)?", typed) is not None


def _in_the_evening(clock: time) -> time:
    return clock.replace(hour=clock.hour + 12)


def read_quiet_hours(text: str) -> Span:
    """A bare "10-7" begins in the evening. Raises Refusal."""
    [(first, last)] = _RANGE.findall(text)
    opens, closes = _clock(first), _clock(last)
    span = Span(_in_the_evening(opens) if _could_be_pm(first) and opens >= closes else opens, closes)
    if span.opens == span.closes:
        raise Refusal("quiet all day")
    return span


def _working_span(first: str, last: str) -> Span:
    """A bare "9-5" ends in the afternoon, and "1-5" is all in it."""
    opens, closes = _clock(first), _clock(last)
    if _could_be_pm(first) and opens.hour < 5:
        opens = _in_the_evening(opens)
    if _could_be_pm(last) and closes <= opens < _in_the_evening(closes):
        closes = _in_the_evening(closes)
    if opens == closes:
        raise Refusal("no time at all")
    return Span(opens, closes)


def _days(text: str, locale: str) -> list[int]:
    """The reader's own names come first, since "do" is Thursday in German and Sunday in Spanish."""
    names = get_day_names(locale=locale).items()

    def in_english(word: re.Match[str]) -> str:
        days = [day for day, name in names if fold(name).startswith(fold(word[0]))]
        return _DAYS[days[0]] if len(days) == 1 and len(word[0]) > 1 else word[0]

    return list(parse_weekdays(re.sub(r"\w+", in_english, text)))


def read_working_hours(text: str, usual_days: list[int], locale: str) -> dict[str, list[str]]:
    """Reads hours like "9-5", or "Mon-Thu 9-12, 13-17, Fri 9-13". Raises Refusal."""
    ranges = list(_RANGE.finditer(text))
    between = [piece.strip(" ,;:.&\n") for piece in _RANGE.split(text)[::3]]
    if not ranges or (between[0] and between[-1]):
        raise Refusal("no hours, or words on both sides of them")
    week: dict[str, list[str]] = {}
    days: list[int] = usual_days
    for found, named in zip(ranges, between[1:] if between[-1] else between, strict=False):
        days = _days(named, locale) if named else days
        for day in days:
            earlier = [] if named else week.get(_DAYS[day], [])
            week[_DAYS[day]] = [*earlier, written(_working_span(*found.groups()))]
    return week


def _spoken_names(zone: ZoneInfo) -> list[str]:
    region = fold(get_timezone_name(zone, locale="en")).removesuffix(" time")  # "pacific"
    return [region, f"{region} time", *(region[0] + ending for ending in ("t", "st", "dt"))]


@cache
def _zones_by_name(locale: str) -> dict[str, str]:
    keys = sorted(key for key in available_timezones() if key.startswith(_REGIONS))
    names = {fold(get_timezone_location(key, locale, return_city=True)): key for key in keys}
    names |= {name: key for key in _SPOKEN_OF for name in _spoken_names(ZoneInfo(key))}
    spellings = ((name, key) for key in keys for name in (key, key.rpartition("/")[2]))
    return names | {fold(re.sub("[_/]", " ", name)): key for name, key in spellings}


def read_zone(text: str, locale: str) -> ZoneInfo:
    """Reads a zone by its name or its city's. Raises Refusal."""
    with suppress(KeyError):
        return ZoneInfo(_zones_by_name(locale)[fold(re.sub("[_/]", " ", text))])
    return parse_zone(text.strip())


def read_link(text: str) -> str:
    """A webcal address is an https one that asks to be opened in a calendar. Raises Refusal."""
    [(scheme, rest)] = _LINK.findall(text)
    return f"{'http' if scheme.lower() == 'http' else 'https'}://{rest.rstrip('.,)')}"
