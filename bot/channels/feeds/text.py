"""An iCalendar feed as text: cut into entries, so that each is parsed alone and a bad one spoils no other."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

ZONE = re.compile(r';TZID=("[^"\n]*"|[^;:\n]*)', re.IGNORECASE)

_FLAGS = re.MULTILINE | re.IGNORECASE
_KINDS = "VEVENT|VFREEBUSY|VTIMEZONE"
# One that has no end of its own stops where the next begins.
_COMPONENT = re.compile(
    rf"^BEGIN:({_KINDS})\n(?:(?!BEGIN:(?:{_KINDS})$|END:(?:\1|VCALENDAR)$).*\n)*(?:END:\1\n)?", _FLAGS
)
_HEADER = re.compile(r"^(X-WR-CALNAME|X-WR-TIMEZONE)\b[^:\n]*:(.*)", _FLAGS)
# Exchange leaves the quotation marks off a zone's name that has a colon in it.
_UNQUOTED_ZONE = re.compile(r";TZID=((?:\((?:UTC|GMT)|tzone:)[^;\n]*?)(?=;|:\d{8})", _FLAGS)
# iCloud leaves the hours off a zone's ancient offsets, so that 53 minutes and 28 seconds is +5328.
_OFFSET_WITH_NO_HOURS = re.compile(r"^(TZOFFSET(?:FROM|TO):[+-])(?=(?:2[4-9]|[3-5]\d)\d\d$)", _FLAGS)
_DATE = re.compile(r"(?<![\dT])(\d{4})-?(\d\d)-?(\d\d)")


@dataclass(frozen=True)
class Entry:
    """An event, or a list of busy periods."""

    text: str

    def has(self, names: str) -> bool:
        return bool(self._lines(names))

    def dates(self, names: str) -> list[date]:
        """Gives whatever looks like a date in those properties, even if nothing else in them can be read."""
        found = []
        for parts in _DATE.findall(ZONE.sub("", "\n".join(self._lines(names)))):
            with suppress(ValueError):
                found.append(date(*map(int, parts)))
        return found

    def _lines(self, names: str) -> list[str]:
        return re.findall(rf"^(?:{names})\b.*", self.text, _FLAGS)


@dataclass(frozen=True)
class FeedText:
    name: str
    zone: str
    zone_definitions: list[str]
    entries: list[Entry]


class BrokenFeed(Exception):
    """The message quotes nothing from the feed."""


def cut_up(feed: bytes) -> FeedText:
    text = _OFFSET_WITH_NO_HOURS.sub(r"\g<1>00", _UNQUOTED_ZONE.sub(r';TZID="\1"', _unfolded(feed)))
    marks = re.findall(r"^(?:BEGIN|END):V(?:CALENDAR|EVENT|FREEBUSY)", text.upper(), re.MULTILINE)
    if marks[:1] != ["BEGIN:VCALENDAR"]:
        raise BrokenFeed("it is not an iCalendar file")
    if marks[-1] != "END:VCALENDAR":
        raise BrokenFeed("it is not a whole iCalendar file")
    headers = {name.upper(): value for name, value in _HEADER.findall(text)}
    components = [(found[1].upper(), found[0]) for found in _COMPONENT.finditer(text)]
    entries = [Entry(each) for kind, each in components if kind != "VTIMEZONE"]
    # An entry whose first line is spoilt is left among the calendar's own lines.
    if (rest := Entry(_COMPONENT.sub("", text))).has("END:VEVENT|END:VFREEBUSY"):
        entries.append(rest)
    definitions = [each for kind, each in components if kind == "VTIMEZONE"]
    return FeedText(headers.get("X-WR-CALNAME", ""), headers.get("X-WR-TIMEZONE", ""), definitions, entries)


def _unfolded(feed: bytes) -> str:
    """Puts each property on one line. Spaces at a line's end count only where it is folded, so they go afterwards."""
    lines = b"\n".join(feed.splitlines()).replace(b"\n ", b"").replace(b"\n\t", b"").split(b"\n")
    return b"\n".join(map(bytes.rstrip, lines)).decode("utf-8-sig", errors="replace")
