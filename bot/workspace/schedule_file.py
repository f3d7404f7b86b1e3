"""Reading `schedule.csv`, as spreadsheets and people save it."""

import csv
import re
from collections.abc import Iterator
from datetime import date
from io import StringIO

from bot.business.settings import Business
from bot.business.spelling import parse_clock, parse_date, parse_weekdays
from bot.business.timetable import ClassTime
from bot.suggestions import did_you_mean
from bot.workspace.faults import Fault, WorkspaceError, refuse
from nlu import fold

_FILE = "schedule.csv"
_REQUIRED = ("service", "day", "start", "capacity")
_COLUMNS = (*_REQUIRED, "staff", "location")
_ALSO_CALLED = {"class": "service", "date": "day", "time": "start", "start time": "start", "seats": "capacity"}
_ALSO_CALLED |= {"teacher": "staff", "instructor": "staff", "room": "location", "place": "location"}


def read_schedule(text: str, business: Business) -> dict[ClassTime, int]:
    """Each class, and the line that it is on."""
    reader = _Rows(business)
    timetable: dict[ClassTime, int] = {}
    faults = []
    for line, cells in _records(text):
        try:
            for entry in reader.read(cells):
                if timetable.setdefault(entry, line) != line:
                    raise ValueError(f"this repeats the class on line {timetable[entry]}. Remove one of them")
        except ValueError as error:
            faults.append(Fault(_FILE, line, str(error)))
    refuse(faults)
    return timetable


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=False)
    line = 1
    try:
        for row in reader:
            yield line, [" ".join(cell.split()) for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise WorkspaceError([Fault(_FILE, line, f"this row cannot be read ({error}). Check its quotes")]) from None


def _column(heading: str) -> str:
    return _ALSO_CALLED.get(fold(heading), fold(heading))


def _records(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows below the header, which is the first row to name two columns, whatever separates them."""
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        for line, header in rows:
            names = [_column(heading) for heading in header]
            if len(set(names) & set(_COLUMNS)) >= 2:
                refuse(Fault(_FILE, line, fault) for fault in _header_faults(names))
                yield from _below(rows, names)
                return
    if text.strip():
        raise WorkspaceError([Fault(_FILE, 1, f"there is no header. Begin with the row: {','.join(_COLUMNS)}")])


def _header_faults(names: list[str]) -> Iterator[str]:
    for column in _COLUMNS:
        misspelt = next(
            (name for name in names if name not in _COLUMNS and did_you_mean(name, [column], otherwise=" ").strip()),
            None,
        )
        if names.count(column) > 1:
            yield f"two columns are both '{column}'. Remove or rename one"
        elif column not in names and misspelt:
            yield f"'{misspelt}' is not a column. Did you mean '{column}'?"
        elif column not in names and column in _REQUIRED:
            yield f"the column '{column}' is missing. The header is: {','.join(_COLUMNS)}"


def _below(rows: Iterator[tuple[int, list[str]]], names: list[str]) -> Iterator[tuple[int, dict[str, str]]]:
    for line, row in rows:
        if any(row[len(names) :]):
            message = "this row has more cells than the header. Put quotes around any cell with a separator in it"
            raise WorkspaceError([Fault(_FILE, line, message)])
        is_header_again = [_column(cell) for cell in row] == names
        if any(row) and not row[0].startswith("#") and not is_header_again:
            yield line, dict(zip(names, row, strict=False))


class _Rows:
    def __init__(self, business: Business) -> None:
        self._business = business
        self._services = {fold(name): id for id, s in business.services.items() for name in s.name.texts.values()}
        self._services |= {fold(id): id for id in business.services}
        # The first spelling of a person or a room stands for the later ones.
        self._spellings = {"staff": {fold(name): name for name in business.staff}, "location": {}}

    def read(self, cells: dict[str, str]) -> list[ClassTime]:
        if empty := [column for column in _REQUIRED if not cells.get(column)]:
            raise ValueError(f"this row has no {' or '.join(empty)}. Fill it in, or remove the row")
        service = self._services.get(fold(cells["service"]))
        if service is None:
            hint = did_you_mean(cells["service"], self._business.services, otherwise="Add it there")
            raise ValueError(f"'{cells['service']}' is not a service in business.yaml. {hint}")
        if self._business.services[service].staff:
            raise ValueError(f"'{service}' is booked by appointment. Remove this row, or the service's 'staff:'")
        seats = re.fullmatch(r"(\d{1,5})([.,]00?)?", cells["capacity"])
        if not seats:
            raise ValueError(f"'{cells['capacity']}' is not a capacity. Give a whole number, like 12")
        days: tuple[int | date, ...]
        days = (parse_date(cells["day"]),) if re.search(r"\d", cells["day"]) else parse_weekdays(cells["day"])
        start, staff, place = parse_clock(cells["start"]), self._name(cells, "staff"), self._name(cells, "location")
        return [ClassTime(service, day, start, int(seats[1]), staff, place) for day in days]

    def _name(self, cells: dict[str, str], column: str) -> str | None:
        typed = cells.get(column, "")
        return self._spellings[column].setdefault(fold(typed), typed) if fold(typed) else None
