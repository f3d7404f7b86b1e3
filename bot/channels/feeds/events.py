"""The busy times in an iCalendar feed.

An entry that cannot be read is never taken for free time. If it may fall in the weeks that are asked about, what can be
made of it counts as busy, and the feed is marked as not wholly read.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar, Component
from icalendar.timezone import tzp

from bot.channels.feeds.text import ZONE, BrokenFeed, Entry, cut_up
from bot.channels.feeds.zones import zone_named

MOST_OCCURRENCES = 10_000

_TIMING = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "RECURRENCE-ID", "FREEBUSY")
_DAY = timedelta(days=1)
_LONGEST_UNREAD_EVENT = timedelta(days=31)

Period = tuple[date, date]


def busy_times(
    feed: bytes, zone: ZoneInfo, earliest: datetime, latest: datetime, owner: str = ""
) -> tuple[list[tuple[int, int]], bool]:
    """Gives the busy stretches, and whether they are all of them.

    `zone` is the owner's, for all-day events and times that name none. `owner` is their email address, if it is known.
    """
    text = cut_up(feed)
    for definition in text.zone_definitions:
        # Parsing a zone makes it known to the library. One that is well known needs no definition.
        with suppress(Exception):
            Component.from_ical(definition)
    reader = _Reader(zone, text.zone, earliest, latest, {each.lower() for each in (owner, text.name) if "@" in each})
    reader.read(text.entries)
    if len(reader.busy) > MOST_OCCURRENCES:
        raise BrokenFeed(f"it has over {MOST_OCCURRENCES:,} events in the weeks ahead")
    return sorted(reader.busy), reader.is_whole


class _Reader:
    """The libraries raise all kinds of error, so each use of them catches all kinds."""

    def __init__(
        self, zone: ZoneInfo, feeds_zone: str, earliest: datetime, latest: datetime, owners: Collection[str]
    ) -> None:
        self._zone, self._feeds_zone, self._owners = zone, feeds_zone, owners
        self._earliest, self._latest = earliest, latest
        self._zone_named = cache(lambda name: zone_named(name, zone))
        self.busy: list[tuple[int, int]] = []
        self.is_whole = True

    def read(self, entries: list[Entry]) -> None:
        series: dict[object, dict[Entry, Component]] = defaultdict(dict)
        versions = set()
        for entry in (each for each in entries if not self._is_history(each)):
            if (component := self._parsed(entry)) is None:
                self._guess_at(entry)
                continue
            # Some programs give many events one UID. They would be taken for copies, and all but one left out.
            uid, sequence = str(component.get("UID", "")), str(component.get("SEQUENCE"))
            is_apart = not uid or ((uid, sequence) in versions and "RECURRENCE-ID" not in component)
            if "RECURRENCE-ID" not in component:
                versions.add((uid, sequence))
            series[entry if is_apart else uid][entry] = component
        for members in series.values():
            self._read_series(members)

    def _is_history(self, entry: Entry) -> bool:
        """A feed is mostly years of single events that are over, and parsing is the slow part."""
        is_over = bool(entry.dates("DTEND")) and max(entry.dates("DTSTART|DTEND")) < self._earliest.date() - 2 * _DAY
        return is_over and not entry.has("RRULE|RDATE|RECURRENCE-ID|FREEBUSY")

    def _parsed(self, entry: Entry) -> Component | None:
        """Gives None if its time cannot be read. The parser itself passes over a line that it cannot read."""
        try:
            component = Component.from_ical(ZONE.sub(self._with_known_zone, entry.text).encode())
        except Exception:
            return None
        skipped = " ".join(name or message for name, message in component.errors).upper()
        if "EXDATE" in skipped:
            component.pop("EXDATE", None)  # Without it, more time is busy and none is freed.
        has_time = "DTSTART" in component or component.name == "VFREEBUSY"
        return component if has_time and not any(name in skipped for name in _TIMING) else None

    def _with_known_zone(self, written: re.Match[str]) -> str:
        name = written[1].strip('"')
        known = None if tzp.timezone(name) else self._zone_named(name)
        return f";TZID={known}" if known else written[0]

    def _read_series(self, members: dict[Entry, Component]) -> None:
        try:
            stretches = self._asked_about(list(self._periods(members.values())))
        except Exception:
            for entry, component in members.items():
                if len(members) > 1:
                    self._read_series({entry: component})
                elif self._takes_time(component):
                    self._guess_at(entry)
            return
        self.busy += stretches
        if stretches and any(map(_is_in_an_unknown_zone, members.values())):
            self.is_whole = False

    def _periods(self, components: Collection[Component]) -> Iterator[Period]:
        calendar = Calendar({"X-WR-TIMEZONE": self._feeds_zone} if self._feeds_zone else {})
        for component in components:
            calendar.add_component(component)
            for period in _each(component.get("FREEBUSY")):
                if period.params.get("FBTYPE", "").upper() != "FREE":
                    yield period.start, period.end
        for event in recurring_ical_events.of(calendar).between(self._earliest - _DAY, self._latest + _DAY):
            if self._takes_time(event):
                yield event["DTSTART"].dt, event["DTEND"].dt

    def _guess_at(self, entry: Entry) -> None:
        """Counts the days that an unreadable entry names as busy from end to end."""
        days, until = entry.dates("DTSTART|DTEND|RDATE|FREEBUSY"), entry.dates("RRULE")
        is_endless = (entry.has("RRULE") and not until) or entry.has("RECURRENCE-ID.*THISANDFUTURE")
        is_over = days and not is_endless and max(days + until) < self._earliest.date() - _LONGEST_UNREAD_EVENT
        if is_over or (days and min(days) > self._latest.date() + _DAY):
            return
        self.is_whole = False
        spans = [(day, day) for day in entry.dates("RDATE|FREEBUSY")]
        if ends := entry.dates("DTSTART|DTEND"):
            spans.append((min(ends), max(ends)))
        since, to = self._earliest.date() - _DAY, self._latest.date() + _DAY
        self.busy += self._asked_about({(max(first, since), min(last, to) + _DAY) for first, last in spans})

    def _asked_about(self, periods: Collection[Period]) -> list[tuple[int, int]]:
        stretches = [(_seconds(start, self._zone), _seconds(end, self._zone)) for start, end in periods]
        earliest, latest = self._earliest.timestamp(), self._latest.timestamp()
        return [(start, end) for start, end in stretches if end > earliest and start < latest]

    def _takes_time(self, event: Component) -> bool:
        def stated(name: str) -> str:
            return str(event.get(name, "")).upper()

        # Outlook's own status knows "out of office", which it may export as transparent.
        status = stated("X-MICROSOFT-CDO-BUSYSTATUS") or stated("TRANSP")
        is_free = status in ("FREE", "TRANSPARENT", "WORKINGELSEWHERE") or stated("STATUS") == "CANCELLED"
        return not is_free and not any(map(self._is_the_owner_declining, _each(event.get("ATTENDEE"))))

    def _is_the_owner_declining(self, attendee: Any) -> bool:
        is_the_owner = str(attendee).lower().removeprefix("mailto:") in self._owners
        return is_the_owner and str(attendee.params.get("PARTSTAT")).upper() == "DECLINED"


def _is_in_an_unknown_zone(component: Component) -> bool:
    """The parser treats a time in an unknown zone as if it named no zone."""
    times = [written for name in ("DTSTART", "DTEND") for written in _each(component.get(name))]
    return any("TZID" in each.params and isinstance(each.dt, datetime) and each.dt.tzinfo is None for each in times)


def _each(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [] if written is None else [written]


def _seconds(moment: date, zone: ZoneInfo) -> int:
    exact = moment if isinstance(moment, datetime) else datetime.combine(moment, time.min)
    return int((exact if exact.tzinfo else exact.replace(tzinfo=zone)).timestamp())
