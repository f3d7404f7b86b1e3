"""Times that can be read, but are unlikely to be what the owner meant."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta

from bot.business.settings import Business, Service
from bot.business.spelling import Span, Week
from bot.business.timetable import ClassTime
from bot.workspace.document import Document
from bot.workspace.faults import Fault
from bot.workspace.schedule_file import FILE, read_schedule

_MINUTE = timedelta(minutes=1)
_DAY = 24 * 60


def schedule_warnings(settings: Document, business: Business, schedule: str, today: date) -> Iterator[Fault]:
    ahead = {}
    for row, line in read_schedule(schedule, business).items():
        if isinstance(row.day, date) and row.day < today:
            yield Fault(FILE, line, f"{row.day} has passed. Correct the date, or remove the row")
        elif row.last < today:
            yield Fault(FILE, line, f"this class ended on {row.last}. Correct its 'until', or remove the row")
        elif not row.runs_between(date.min, date.max):
            yield Fault(FILE, line, "a day of this class does not fall between its 'from' and 'until'. Check the dates")
        else:
            ahead[row] = line
    yield from _unbookable(settings, business, {row.service for row in ahead})
    yield from _at_once(business, ahead)
    if business.hours:
        yield from _outside_hours(settings, business, _minutes_in(business.hours), ahead)


def _minute(clock: time) -> int:
    return clock.hour * 60 + clock.minute


def _length(span: Span) -> int:
    return (_minute(span.closes) - _minute(span.opens)) % _DAY or _DAY


def _minutes(weekday: int, start: time, length: int) -> set[int]:
    """Counted from the start of the week."""
    return {(weekday * _DAY + _minute(start) + step) % (7 * _DAY) for step in range(min(length, 7 * _DAY))}


def _minutes_in(week: Week) -> set[int]:
    spans = ((day, span) for day, parts in enumerate(week) for span in parts)
    return {minute for day, span in spans for minute in _minutes(day, span.opens, _length(span))}


def _unbookable(settings: Document, business: Business, taught: set[str]) -> Iterator[Fault]:
    for id, service in business.services.items():
        if not service.staff and id not in taught:
            message = f"nobody can book '{id}'. Give it rows in schedule.csv or, if it is by appointment, 'staff:'"
            yield settings.fault(("services", id), message)
        elif service.staff and not _fits_a_shift(business, service):
            message = f"nobody can book '{id}': it is longer than any shift of its staff. Check 'length:' and 'hours:'"
            yield settings.fault(("services", id), message)


def _fits_a_shift(business: Business, service: Service) -> bool:
    shortest = min((variant.length or service.length for variant in service.variants.values()), default=service.length)
    weeks = (business.staff[name].hours or business.hours or () for name in service.staff)
    return any(_length(span) * _MINUTE >= shortest for week in weeks for day in week for span in day)


def _outside_hours(
    settings: Document, business: Business, opened: set[int], lines: Mapping[ClassTime, int]
) -> Iterator[Fault]:
    for name, member in business.staff.items():
        if member.hours and not _minutes_in(member.hours) <= opened:
            message = f"{name} can be booked when the business's 'hours:' say that it is closed. Change one of the two"
            yield settings.fault(("staff", name, "hours"), message)
    for row, line in lines.items():
        if not _minutes(row.weekday, row.start, business.services[row.service].length // _MINUTE) <= opened:
            fix = "If it is after noon, add PM. Otherwise change" if 0 < row.start.hour < 12 else "Change"
            message = f"this class at {row.start:%H:%M} runs outside opening hours. {fix} it, or 'hours:'"
            yield Fault(FILE, line, message)


def _at_once(business: Business, lines: Mapping[ClassTime, int]) -> Iterator[Fault]:
    def end(row: ClassTime) -> int:
        return _minute(row.start) + business.services[row.service].length // _MINUTE

    diaries: dict[tuple[str, str, int | date], list[ClassTime]] = defaultdict(list)
    for row in lines:
        for column, name in (("staff", row.staff), ("location", row.place)):
            if name:
                diaries[column, name, row.day].append(row)
    for (column, name, day), rows in diaries.items():
        weekly = diaries.get((column, name, day.weekday()), []) if isinstance(day, date) else []
        running: list[ClassTime] = []
        for row in sorted(rows + weekly, key=lambda row: row.start):
            running = [each for each in running if _minute(row.start) < end(each)]
            if other := next(filter(row.shares_a_date_with, running), None):
                first, second = sorted((lines[other], lines[row]))
                message = f"{name} also has the class on line {first} at this time. Change the start or the {column}"
                yield Fault(FILE, second, message)
            running.append(row)
