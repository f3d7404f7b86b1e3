"""The busy times in an iCalendar feed. Whatever cannot be read makes the whole feed unreadable, never free."""

import json
import re
import subprocess
import sys
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

if TYPE_CHECKING:
    from icalendar import Component

LARGEST_FEED = 10_000_000  # In bytes.
MOST_OCCURRENCES = 10_000

_TIMING = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID", "FREEBUSY")
_EVENT = re.compile(r"^BEGIN:VEVENT\b.*?^END:VEVENT\n", re.DOTALL | re.MULTILINE)
_END_DATE = re.compile(r"^DTEND[^\n]*:(\d{8})", re.MULTILINE)
_DAY = timedelta(days=1)


class BrokenFeed(Exception):
    """The message quotes nothing from the feed."""


def read_apart(feed: bytes, zone: ZoneInfo, earliest: datetime, latest: datetime, *, seconds: float) -> list[list[int]]:
    """`busy_times`, in a process that can be stopped: a rule like "every 30 February" is searched for until 9999."""
    command = [sys.executable, "-P", "-m", __name__, zone.key, earliest.isoformat(), latest.isoformat()]
    try:
        answer = json.loads(
            subprocess.run(command, input=feed, capture_output=True, timeout=seconds, check=True).stdout
        )
    except subprocess.SubprocessError:
        raise BrokenFeed("it takes too much to read") from None
    if isinstance(answer, str):
        raise BrokenFeed(answer)
    return list(answer)


def busy_times(feed: bytes, zone: ZoneInfo, earliest: datetime, latest: datetime) -> list[tuple[int, int]]:
    """`zone` is the owner's, for all-day events and times that name none."""
    # These take a tenth of a second to load, and most businesses never need them.
    import recurring_ical_events
    from icalendar import Calendar

    try:
        calendar = Calendar.from_ical(_without_history(_unfolded(feed), earliest).encode())
        if calendar.name != "VCALENDAR":
            raise BrokenFeed("it is not an iCalendar file")
        for component in (*calendar.walk("VEVENT"), *calendar.walk("VFREEBUSY")):
            _check(component)
        _tell_apart(calendar.walk("VEVENT"))
        periods = [period for component in calendar.walk("VFREEBUSY") for period in _busy_periods(component)]
        events = recurring_ical_events.of(calendar).between(earliest - _DAY, latest + _DAY)
        periods += [(event["DTSTART"].dt, event["DTEND"].dt) for event in events if _takes_time(event)]
        if len(periods) > MOST_OCCURRENCES:
            raise BrokenFeed(f"it has over {MOST_OCCURRENCES:,} events in the weeks ahead")
        stretches = [(_seconds(start, zone), _seconds(end, zone)) for start, end in periods]
    except BrokenFeed:
        raise
    except Exception as error:  # The libraries raise all kinds, with the feed's own lines as the message.
        raise BrokenFeed(f"it is not a whole iCalendar file ({type(error).__name__})") from None
    return sorted(each for each in stretches if each[1] > earliest.timestamp() and each[0] < latest.timestamp())


def _unfolded(feed: bytes) -> str:
    """One property to a line. Spaces at a line's end count only where it is folded, so they go afterwards."""
    lines = b"\n".join(feed.splitlines()).replace(b"\n ", b"").replace(b"\n\t", b"").split(b"\n")
    return b"\n".join(map(bytes.rstrip, lines)).decode("utf-8-sig", errors="replace")


def _without_history(text: str, earliest: datetime) -> str:
    """A feed is mostly years of single events that are over, and parsing is the slow part."""
    long_ago = f"{earliest - 2 * _DAY:%Y%m%d}"

    def unless_over(event: re.Match[str]) -> str:
        ends = _END_DATE.search(event[0])
        is_single = not any(name in event[0].upper() for name in ("RRULE", "RDATE", "RECURRENCE-ID"))
        return "" if ends and ends[1] < long_ago and is_single else event[0]

    return _EVENT.sub(unless_over, text).strip()


def _check(component: "Component") -> None:
    """The parser passes over a line that it cannot read, and takes an unknown zone for none."""
    skipped = " ".join(name or message for name, message in component.errors)
    if any(name in skipped for name in _TIMING) or (component.name == "VEVENT" and "DTSTART" not in component):
        raise BrokenFeed("an event's time cannot be read")
    for written in filter(None, map(component.get, ("DTSTART", "DTEND"))):
        if "TZID" in written.params and isinstance(written.dt, datetime) and written.dt.tzinfo is None:
            raise BrokenFeed("an event is in an unknown time zone")


def _tell_apart(events: list["Component"]) -> None:
    """Some programs give many events one UID. They would be taken for copies, and all but one left out."""
    seen = set()
    for event in (each for each in events if "RECURRENCE-ID" not in each):
        version = event.get("UID"), event.get("SEQUENCE")
        if version in seen:
            event.pop("UID", None)
        seen.add(version)


def _each(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [] if written is None else [written]


def _busy_periods(component: "Component") -> list[tuple[date, date]]:
    periods = _each(component.get("FREEBUSY"))
    return [(period.start, period.end) for period in periods if period.params.get("FBTYPE", "").upper() != "FREE"]


def _takes_time(event: "Component") -> bool:
    def stated(name: str) -> str:
        return str(event.get(name, "")).upper()

    # Outlook's own status knows "out of office", which it may export as transparent.
    status = stated("X-MICROSOFT-CDO-BUSYSTATUS") or stated("TRANSP")
    return status not in ("FREE", "TRANSPARENT", "WORKINGELSEWHERE") and stated("STATUS") != "CANCELLED"


def _seconds(moment: date, zone: ZoneInfo) -> int:
    exact = moment if isinstance(moment, datetime) else datetime.combine(moment, time.min)
    return int((exact if exact.tzinfo else exact.replace(tzinfo=zone)).timestamp())


if __name__ == "__main__":
    _zone, *_ends = sys.argv[1:]
    try:
        print(json.dumps(busy_times(sys.stdin.buffer.read(), ZoneInfo(_zone), *map(datetime.fromisoformat, _ends))))
    except BrokenFeed as fault:
        print(json.dumps(str(fault)))
