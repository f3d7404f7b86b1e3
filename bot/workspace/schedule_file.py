"""Reading and writing `schedule.csv`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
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
    ("staff", "location", "from", "until"),
    {
        "service": "class, class name, class type, service name",
        "day": "date, days, weekday, day of week",
        "start": "time, start time, starts",
        "capacity": "seats, spots, max capacity",
        "staff": "teacher, instructor",
        "location": "room, place",
        "from": "start date, first day",
        "until": "to, till, untill, end date, last day",
    },
    ordinary=("from", "until"),
)

ReadDate = Callable[[str], date]
Term = tuple[date, date]

_MOST_WEEKLY = 5000
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def read_schedule(text: str, business: Business) -> dict[ClassTime, int]:
    """Each class, and the line that it is on."""
    if not text.strip():
        return {}
    table = table_in_text(FILE, text, COLUMNS)
    if table is None:
        raise no_header(FILE, COLUMNS)
    return read_classes(_uncommented(table), business, parse_date, _term_if_readable)


def check_terms(text: str) -> None:
    """Refuse a bad `from` or `until`. `read_schedule` allows them, so that a published version still opens."""
    table = table_in_text(FILE, text, COLUMNS)
    if table and {"from", "until"} & set(table.names):
        _uncommented(table).each(lambda row: read_term(row, parse_date))


def _uncommented(table: Table) -> Table:
    return replace(table, below=((line, cells) for line, cells in table.below if cells and cells[0][:1] != "#"))


def read_term(row: Row, read_date: ReadDate) -> Term:
    """An owner may use these headings for the hours of a class, which say nothing of its term."""
    first, last = (
        None if _is_a_time(row[column]) else row.read_if_any(column, read_date) for column in ("from", "until")
    )
    if first and last and last < first:
        raise row.error("until", f"this class would end on {last}, before it begins on {first}. Correct one of them")
    return first or date.min, last or date.max


def _term_if_readable(row: Row, read_date: ReadDate) -> Term:
    """A version that was published before these columns were read may have anything in them, and must still open."""
    with suppress(Refusal):
        return read_term(row, read_date)
    return date.min, date.max


def _is_a_time(text: str) -> bool:
    with suppress(Refusal):
        return bool(text) and parse_clock(text) is not None
    return False


def read_classes(
    table: Table, business: Business, read_date: ReadDate, term_of: Callable[[Row, ReadDate], Term] = read_term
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
            message = f"'{service}' is booked by appointment. Remove this row, or take the staff off that service"
            raise row.error("service", message)
        days, (start, _) = row.read("day", days_in), row.read("start", parse_times)
        seats, staff, place = row.read("capacity", parse_count), name_in(row, "staff"), name_in(row, "location")
        term = term_of(row, read_date)
        for day in days:
            entry = ClassTime(service, day, start, seats, staff, place, *(term if isinstance(day, int) else ()))
            if timetable.setdefault(entry, row.line) != row.line:
                raise Refusal(f"this repeats the class on line {timetable[entry]}. Remove one of them")
            if isinstance(day, int) and next(weekly) > _MOST_WEEKLY:
                message = f"this goes past the limit of {_MOST_WEEKLY:,} classes in every week. Remove some rows"
                refuse([Fault(table.file, row.line, message)])

    table.each(read)
    return timetable


def service_reader(business: Business) -> Callable[[str], str]:
    """Gives a function that finds a service's id from the id as typed, or from its name in any language."""
    ids = {fold(name): id for id, service in business.services.items() for name in service.name.texts.values()}
    ids |= {fold(id): id for id in business.services}

    def service_named(text: str) -> str:
        if (id := ids.get(fold(text))) is None:
            hint = did_you_mean(text, business.services, otherwise="Add it to your services, or remove this row")
            raise Refusal(f"'{text}' is not a service. {hint}")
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
            **term_cells(entry),
        }
        for entry, on in days.items()
    ]


def term_cells(entry: ClassTime) -> dict[str, str]:
    return {
        "from": entry.first.isoformat() if entry.first > date.min else "",
        "until": entry.last.isoformat() if entry.last < date.max else "",
    }
