"""Reading and writing `schedule.csv`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, time
from itertools import count

from bot.business.settings import Business
from bot.business.spelling import parse_clock, parse_date, parse_weekdays
from bot.business.timetable import ClassTime
from bot.refusal import Refusal
from bot.suggestions import did_you_mean
from bot.workspace.faults import Fault, refuse
from bot.workspace.table import Columns, Row, Table, no_header, table_in_text
from nlu import fold

FILE = "schedule.csv"
COLUMNS = Columns(
    ("service", "day", "start", "capacity"),
    ("staff", "location"),
    {
        "service": "class, class name, class type, service name",
        "day": "date, days, weekday, day of week",
        "start": "time, start time, starts",
        "capacity": "seats, spots, max capacity",
        "staff": "teacher, instructor",
        "location": "room, place",
    },
)

_MOST_WEEKLY = 5000
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def read_schedule(text: str, business: Business) -> dict[ClassTime, int]:
    """Each class, and the line that it is on."""
    if not text.strip():
        return {}
    table = table_in_text(FILE, text, COLUMNS)
    if table is None:
        raise no_header(FILE, COLUMNS)
    return read_classes(table, business)


def read_classes(
    table: Table, business: Business, read_date: Callable[[str], date] = parse_date
) -> dict[ClassTime, int]:
    timetable: dict[ClassTime, int] = {}
    weekly = count(1)
    service_named = service_reader(business)
    # The first spelling of a person or a room stands for the later ones.
    spellings: dict[str, dict[str, str]] = {"staff": {fold(name): name for name in business.staff}, "location": {}}

    def name_in(row: Row, column: str) -> str | None:
        folded = fold(row[column])
        return spellings[column].setdefault(folded, row[column]) if folded else None

    def days_in(text: str) -> tuple[int | date, ...]:
        return (read_date(text),) if re.search(r"\d", text) else parse_weekdays(text)

    def read(row: Row) -> None:
        service = row.read("service", service_named)
        if business.services[service].staff:
            message = f"'{service}' is booked by appointment. Remove this row, or the service's 'staff:'"
            raise row.error("service", message)
        days, (start, _) = row.read("day", days_in), row.read("start", parse_times)
        seats, staff, place = row.read("capacity", parse_count), name_in(row, "staff"), name_in(row, "location")
        for day in days:
            entry = ClassTime(service, day, start, seats, staff, place)
            if timetable.setdefault(entry, row.line) != row.line:
                raise Refusal(f"this repeats the class on line {timetable[entry]}. Remove one of them")
            if isinstance(day, int) and next(weekly) > _MOST_WEEKLY:
                message = f"this goes past the limit of {_MOST_WEEKLY:,} classes in every week. Remove some rows"
                refuse([Fault(table.file, row.line, message)])

    uncommented = ((line, cells) for line, cells in table.below if cells and not cells[0].startswith("#"))
    replace(table, below=uncommented).each(read)
    return timetable


def service_reader(business: Business) -> Callable[[str], str]:
    """Gives a service's id from that, or from its name in any language."""
    ids = {fold(name): id for id, service in business.services.items() for name in service.name.texts.values()}
    ids |= {fold(id): id for id in business.services}

    def service_named(text: str) -> str:
        if (id := ids.get(fold(text))) is None:
            hint = did_you_mean(text, business.services, otherwise="Add it there, or remove this row")
            raise Refusal(f"'{text}' is not a service in business.yaml. {hint}")
        return id

    return service_named


def parse_times(text: str) -> tuple[time, time | None]:
    """A start, and its end if it is written like 7:30-8:30 PM."""
    ends = re.fullmatch(r"(?i)(\d.*?) ?(?:[-\u2013\u2014]|to) ?(\d.*)", text)
    if ends is None:
        return parse_clock(text), None
    first, finish = ends[1], parse_clock(ends[2])
    if re.search(r"(?i)m", ends[2]) and re.fullmatch(r"(0?[1-9]|1[0-2])([:.]\d\d)?", first):
        morning, evening = parse_clock(f"{first} am"), parse_clock(f"{first} pm")
        return morning if morning < finish <= evening else evening, finish
    return parse_clock(first), finish


def parse_count(text: str) -> int:
    if found := re.fullmatch(r"(\d{1,5})([.,]00?)?", text):
        return int(found[1])
    raise Refusal(f"'{text}' is not a number of seats. Give a whole number, like 12")


def rows_for(timetable: Iterable[ClassTime]) -> list[dict[str, str]]:
    """The cells of each row. A class that runs on several days of the week takes one."""
    days: dict[ClassTime, list[str]] = defaultdict(list)
    for entry in timetable:
        if isinstance(entry.day, date):
            days[entry].append(entry.day.isoformat())
        else:
            days[replace(entry, day=0)].append(_WEEKDAYS[entry.day])
    return [
        {
            "service": entry.service,
            "day": "/".join(on),
            "start": f"{entry.start:%H:%M}",
            "capacity": str(entry.capacity),
            "staff": entry.staff or "",
            "location": entry.place or "",
        }
        for entry, on in days.items()
    ]
