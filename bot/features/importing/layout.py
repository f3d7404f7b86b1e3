"""What a file holds, and what each of its columns is taken for. A column that may matter is never passed over."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.business.settings import Business
from bot.features.importing import classes, people, visits
from bot.features.importing.choices import CHOOSE_A_COLUMN, NOT_READ, Chosen, Kind
from bot.features.importing.headings import Headings, told_apart
from bot.features.importing.names import staff_named
from bot.features.importing.sheets import Spreadsheet
from bot.suggestions import did_you_mean
from bot.workspace.faults import Fault, WorkspaceError, refuse
from bot.workspace.table import Lines, Table

COLUMNS: dict[Kind, Headings] = {"schedule": classes.COLUMNS, "contacts": people.COLUMNS, "bookings": visits.COLUMNS}

_OF_ANY_KIND = Headings(
    ("phone",),
    ("name", "first name", "date", "service", "day", "start", "capacity"),
    example="service,day,start,capacity for classes, phone,name for contacts, or phone,service,date,start for bookings",
)
_CLOCK = re.compile(r"(?i)(?<![\d:])(?!0?0:00)\d\d?:\d\d|\d ?[ap]\.?m\b")
_MONEY = re.compile(r"[$€£¥] ?[\d.,]+|[\d.,]+ ?[$€£¥]")
_PLACEHOLDER = re.compile(r"(?i:n/a)|NULL|null|[-–—]+")
# A placeholder counts as blank only in these columns, since under a question of yes or no a dash is a no.
_MAY_BE_BLANK = {"name", "first name", "last name", "staff", "location", "variant", "attendees", "seats", "price"}
_MAY_BE_BLANK |= {"end", "minutes", "from", "until", "notes"}
_HOLDS = {
    "phone": "mobile numbers",
    "opted out": "opt-outs ('opted out' where yes means no texts, 'accepts texts' where no does)",
    "cancelled": "cancellations",
}


@dataclass(frozen=True)
class Column:
    heading: str
    example: str
    read_as: str  # Empty if it is not read.
    may_hold: str | None  # Set while the owner has yet to say whether it is to be read.


class _Unknown(Headings):
    """These headings accept a header with no known heading, so that the owner can say what each column is."""

    def is_header(self, cells: Sequence[str], at_least: int) -> bool:
        filled = [cell for cell in cells if cell]
        return len(filled) > 1 and all(re.search(r"[^\W\d]", cell) for cell in filled)


def kind_of(file: Spreadsheet, chosen: Chosen) -> Kind:
    table = file.table(replace(_OF_ANY_KIND, chosen=chosen))
    names = set(table.names)
    if "phone" not in names and ("capacity" in names or not {"name", "first name"} & names):
        return "schedule"
    # A list of clients may well give each one's usual service, and the date when they joined.
    has_times = any(_CLOCK.search(cell) for cells in table.sample() for cell in cells)
    return "bookings" if "start" in names or ({"service", "date"} <= names and has_times) else "contacts"


def columns_of(file: Spreadsheet, headings: Headings, chosen: Chosen, business: Business) -> list[Column]:
    """Raises WorkspaceError if the file has nothing like a header."""
    try:
        table = file.table(headings := replace(headings, chosen=chosen))
    except WorkspaceError:
        table = file.table(_Unknown(**vars(headings)))
    return _columns(table, headings, business)


def settled_table(file: Spreadsheet, headings: Headings, chosen: Chosen, business: Business) -> Table:
    """Raises WorkspaceError while the owner has anything to say about its columns."""
    table = file.table(headings := replace(headings, chosen=chosen))
    columns = _columns(table, headings, business)
    messages = [*headings.faults_in(table.header)]
    for each in columns:
        if each.may_hold:
            holds = _HOLDS.get(each.may_hold, f"the {each.may_hold}")
            messages.append(f"the column '{each.heading}' may hold {holds}, and would not be read. {CHOOSE_A_COLUMN}")
    present = [each.heading for each in columns]
    for heading, column in chosen.items():
        if heading.casefold() not in map(str.casefold, present):
            messages.append(f"the file has no column '{heading}'. {did_you_mean(heading, present)}")
        elif column not in (known := (*headings.all, NOT_READ)):
            messages.append(f"'{heading}' cannot be read as '{column}'. {did_you_mean(column, known)}")
    refuse(Fault(table.file, table.header_line, message) for message in messages)
    table.below = _without_placeholders(table.below, table.names)
    return table


def _without_placeholders(lines: Lines, names: list[str]) -> Lines:
    places = {place for place, name in enumerate(names) if name in _MAY_BE_BLANK}
    for line, cells in lines:
        yield line, ["" if at in places and _PLACEHOLDER.fullmatch(cell) else cell for at, cell in enumerate(cells)]


def _columns(table: Table, headings: Headings, business: Business) -> list[Column]:
    taken = list(set(table.names))
    missing = set(headings.all) - set(taken)

    def suspected_in(heading: str, cells: list[str]) -> str | None:
        if column := headings.suspected_in(heading, taken):
            return column
        if cells and "staff" in missing and all(staff_named(cell, business) for cell in cells):
            return "staff"
        return "price" if cells and "price" in missing and all(map(_MONEY.fullmatch, cells)) else None

    each = zip(told_apart(table.header), table.sample(), table.names, headings.chosen_for(table.header), strict=True)
    return [
        Column(heading, next(iter(cells), ""), name, None if name or choice else suspected_in(heading, cells))
        for heading, cells, name, choice in each
        if heading
    ]
