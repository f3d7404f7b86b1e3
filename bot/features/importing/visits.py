"""Reading the bookings that were made in another system."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from bot.business.settings import Business
from bot.business.spelling import could_be_in, parse_duration, parse_price
from bot.features.importing import people
from bot.features.importing.cells import parse_day_and_time, parse_yes_or_date
from bot.features.importing.choices import DateOrder
from bot.features.importing.headings import Headings
from bot.features.importing.names import attendees_in
from bot.features.importing.people import Person
from bot.refusal import Refusal
from bot.suggestions import did_you_mean
from bot.workspace.schedule_file import parse_count, parse_times, service_reader
from bot.workspace.table import Row
from nlu import fold

COLUMNS = Headings(
    ("phone", "service"),
    (
        *("date", "start", "end", "minutes", "staff", "location", "variant"),
        *("seats", "attendees", "price", "notes", "cancelled", *people.COLUMNS.optional),
    ),
    ordinary=("end", "notes"),
)

_STANDS = re.compile(
    r"|booked|(un|not )?confirmed|awaiting confirmation|active|accepted|scheduled|reserved|(un|pre)?paid|signed up"
    r"|upcoming|enrolled|registered|checked in|arrived"
)
_DOES_NOT_STAND = re.compile(r"cancel|no ?show|declined|denied|deleted|refunded|wait ?list|rescheduled")
_SAYS_NOTHING = re.compile(r"(?i)no|false|\W*[0.,]*\W*")
_LONGEST_NOTE = 2000


@dataclass(frozen=True, slots=True)
class Wanted:
    row: Row
    person: Person
    service: str
    variant: str | None
    start: datetime
    finish: datetime | None
    seats: int
    attendees: tuple[str, ...]
    price: Decimal | None
    notes: tuple[str, ...]


class BookingReader:
    def __init__(self, business: Business, now: datetime, order: DateOrder | None, counts: Counter[str]) -> None:
        self._business, self._now, self._order, self._counts = business, now, order, counts
        self._service_named = service_reader(business)
        self._lines: dict[object, int] = {}

    def read(self, row: Row) -> Wanted | None:
        """Gives None for one that is over, or was called off."""
        status = fold(row["status"])
        if _DOES_NOT_STAND.search(status) or row.read_if_any("cancelled", parse_yes_or_date):
            self._counts["Rows left out as cancelled or only waiting"] += 1
            return None
        day, clock = self._when(row)
        start = self._business.moment(day, clock)
        if start <= self._now:
            self._counts["Rows left out as past"] += 1
            return None
        if not _STANDS.fullmatch(status):
            message = f"'{row['status']}' does not say if the booking stands. Write booked or cancelled"
            raise row.error("status", message)
        person = people.read_person(row, self._business, self._now, self._order)
        service = row.read("service", self._service_named)
        count = row.read_if_any("seats", parse_count)
        attendees = attendees_in(row, person.name, count)
        if count is not None and count < max(1, len(attendees)):
            raise row.error("seats", f"{count} is too few seats for this booking. Correct it, or remove the row")
        same = person.address, person.name, service, start, attendees
        if self._lines.setdefault(same, row.line) != row.line:
            raise Refusal(f"this repeats the booking on line {self._lines[same]}. Remove it, or give that one 2 seats")
        finish, price = self._finish(row, day, start), row.read_if_any("price", self._price)
        variant = self._variant(row, service, finish)
        seats = count or len(attendees) or 1
        return Wanted(row, person, service, variant, start, finish, seats, attendees, price, _notes(row))

    def _day_and_time(self, text: str) -> tuple[date, time | None]:
        return parse_day_and_time(text, self._business, self._order)

    def _time_on(self, row: Row, column: str, day: date) -> tuple[date, time]:
        if not _has_a_date(row[column]):
            return day, row.read(column, parse_times)[0]
        day, clock = row.read(column, self._day_and_time)
        if clock is None:
            raise row.error(column, f"'{row[column]}' has no time of day. Write it like 2027-03-20 18:30")
        return day, clock

    def _when(self, row: Row) -> tuple[date, time]:
        """The date and the time may have a column each, or share either."""
        if not row["date"]:
            day, clock = self._time_on(row, "start", date.min)
            return (row.read("date", self._day_and_time)[0] if day == date.min else day), clock
        day, stated = row.read("date", self._day_and_time)
        return (day, stated) if stated and not row["start"] else self._time_on(row, "start", day)

    def _finish(self, row: Row, day: date, start: datetime) -> datetime | None:
        if row["end"]:
            column, finish = "end", self._business.moment(*self._time_on(row, "end", day))
        elif row["start"] and not _has_a_date(row["start"]) and (clock := row.read("start", parse_times)[1]):
            column, finish = "start", self._business.moment(day, clock)
        elif row["minutes"]:
            column, finish = "minutes", start + row.read("minutes", _parse_length)
        else:
            return None
        if not start < finish <= start + timedelta(days=1):
            raise row.error(column, f"'{row[column]}' does not end after the start, and within a day of it")
        return finish

    def _price(self, text: str) -> Decimal:
        price = parse_price(text)
        if not could_be_in(text, self._business.currency):
            raise Refusal(f"'{text}' is not in {self._business.currency}, the business's currency")
        return price

    def _variant(self, row: Row, service: str, finish: datetime | None) -> str | None:
        variants = self._business.services[service].variants
        ids = {fold(name): id for id, each in variants.items() for name in (id, *each.name.texts.values())}
        if not variants or (not row["variant"] and (finish or not self._business.services[service].staff)):
            return None
        if (id := ids.get(row.read("variant", fold))) is None:
            hint = did_you_mean(row["variant"], variants)
            raise row.error("variant", f"{service} has no variant '{row['variant']}'. {hint}")
        return id


def _has_a_date(text: str) -> bool:
    return bool(re.search(r"\d{4}|\d[-/]\d+[-/]\d", text))


def _parse_length(text: str) -> timedelta:
    if clock := re.fullmatch(r"(\d\d?):(\d\d)(:00)?", text):
        return timedelta(hours=int(clock[1]), minutes=int(clock[2]))
    # A bare 1 or 1.5 is more likely hours, so it is asked for its unit.
    return parse_duration(f"{text} minutes" if re.fullmatch(r"(\d{2,4}|[5-9])([.,]00?)?", text) else text.lower())


def _notes(row: Row) -> tuple[str, ...]:
    """Each has its heading, since a "yes" or a "75.00" says nothing without it."""
    cells = ((heading.rstrip(":?"), cell["notes"][:_LONGEST_NOTE]) for heading, cell in row.each_under("notes"))
    return tuple(f"{heading} (imported): {text}" for heading, text in cells if not _SAYS_NOTHING.fullmatch(text))
