"""Rows under a header, as spreadsheets and people save them. Every fault names its cell."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import StringIO
from itertools import chain, islice
from typing import TypeVar

from rapidfuzz.distance import OSA

from bot.refusal import Refusal
from bot.workspace.faults import MOST_FAULTS, Fault, WorkspaceError, refuse
from nlu import fold

T = TypeVar("T")
Item = TypeVar("Item")
Lines = Iterator[tuple[int, list[str]]]  # Each row's number, and its cells.

_ROWS_ABOVE_A_HEADER = 100
_ROWS_IN_A_SAMPLE = 50
LONGEST_HEADING = 60
_LONGEST_VALUE = 2000
_MOST_COLUMNS = 16_384  # As many as Excel has.
SPREADSHEET_ERROR = re.compile(r"#(DIV/0!|N/A|REF!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!|##+)")
_TOTAL = re.compile(r"(?i)(grand |sub ?)?totals?\b[\W\d]*")


@dataclass(frozen=True)
class Columns:
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    also_called: Mapping[str, str] = field(default_factory=dict)  # By column: its other headings, with commas between.
    example: str = ""  # Of a header, where all the columns together would not make one.
    # Columns whose names are too ordinary to tell a header by, or to suspect a heading of misspelling.
    ordinary: tuple[str, ...] = ()

    @property
    def all(self) -> tuple[str, ...]:
        return (*self.required, *self.optional)

    @property
    def enough(self) -> tuple[int, ...]:
        """How many column names make a row the header. One is enough only if one is required and no row has two."""
        return (2, 1) if len(self.required) == 1 else (2,)

    def named(self, headings: Sequence[str]) -> list[str]:
        """The column that each heading stands for. One that stands for none is given back, folded."""
        folded = [fold(heading[:LONGEST_HEADING].replace("_", " ")) for heading in headings]
        meant = {other: column for column, others in self.also_called.items() for other in others.split(", ")}
        return [meant.get(name, name) for name in folded]

    def is_header(self, cells: Sequence[str], at_least: int) -> bool:
        return len(set(self.named(cells)) & set(self.all) - set(self.ordinary)) >= at_least

    def misspelt_as(self, name: str) -> str | None:
        """The column that a folded heading is a slip or two away from."""
        # Any looser, and an export's 'state' would be taken for a misspelt 'status'.
        near = (column for column in self.all if OSA.distance(name, column) <= (1 if len(column) < 8 else 2))
        return next((column for column in near if column not in self.ordinary), None)

    def faults_in(self, header: Sequence[str]) -> Iterator[str]:
        names = self.named(header)
        misspelt = {self.misspelt_as(name): name for name in names if name not in self.all}
        for column in self.all:
            if names.count(column) > 1:
                twins = [f"'{each}'" for each, name in zip(header, names, strict=True) if name == column]
                yield f"two columns are both '{column}': {' and '.join(twins)}. Remove or rename one"
            elif column not in names and column in misspelt:
                yield f"'{misspelt[column]}' is not a column. Did you mean '{column}'?"
            elif column not in names and column in self.required:
                yield f"the column '{column}' is missing. Add it, or give that heading to the column that holds it"


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: Sequence[str]
    places: Mapping[str, int]
    headings: Mapping[str, Mapping[int, str]]  # By column, then by place: an import may read several as one.

    def __getitem__(self, column: str) -> str:
        """Empty if the table has no such column."""
        place = self.places.get(column)
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    def each_under(self, column: str) -> Iterator[tuple[str, "Row"]]:
        """For each filled cell of the column: its heading, and the row as if that were the column's only cell."""
        for place, heading in self.headings.get(column, {}).items():
            if place < len(self.cells) and self.cells[place]:
                yield heading, Row(self.line, self.cells, {column: place}, self.headings)

    def read(self, column: str, parse: Callable[[str], T]) -> T:
        if not self[column]:
            fix = "Fill it in" if column in self.places else f"Add a column '{column}'"
            raise self.error(column, f"this row has no {column}. {fix}, or remove the row")
        if len(self[column]) > _LONGEST_VALUE:
            raise self.error(column, f"this is over the limit of {_LONGEST_VALUE:,} characters. Make it shorter")
        if SPREADSHEET_ERROR.fullmatch(self[column]):
            fix = "Type the value in, or widen the column" if "##" in self[column] else "Type the value in"
            raise self.error(column, f"'{self[column]}' is a spreadsheet's error, where the {column} should be. {fix}")
        try:
            return parse(self[column])
        except Refusal as error:
            raise self.error(column, str(error)) from None

    def read_if_any(self, column: str, parse: Callable[[str], T]) -> T | None:
        return self.read(column, parse) if self[column] else None

    def error(self, column: str, message: str) -> Refusal:
        where = f"cell {_letters(self.places[column])}{self.line}: " if column in self.places else ""
        return Refusal(where + message)


def _letters(place: int) -> str:
    return (_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


@dataclass
class Table:
    file: str
    columns: Columns
    header_line: int
    header: list[str]
    below: Lines
    separator: str = ","

    def __post_init__(self) -> None:
        if len(self.header) > _MOST_COLUMNS:
            message = f"this is over the limit of {_MOST_COLUMNS:,} columns. Check that each row has a line of its own"
            refuse([Fault(self.file, self.header_line, message)])
        self.names = self.columns.named(self.header)

    @property
    def unread(self) -> list[str]:
        """The headings that stand for no column."""
        pairs = zip(self.header, self.names, strict=True)
        return [heading for heading, name in pairs if heading and name not in self.columns.all]

    def rows(self) -> Iterator[Row]:
        refuse(Fault(self.file, self.header_line, fault) for fault in self.columns.faults_in(self.header))
        headings: dict[str, dict[int, str]] = {}
        for place, name in enumerate(self.names):
            if name in self.columns.all:
                headings.setdefault(name, {})[place] = self.header[place]
        places = {name: min(of_one) for name, of_one in headings.items()}
        for line, cells in self.below:
            row = Row(line, cells, places, headings)
            if any(cells) and cells != self.header and not self._is_a_total(row):
                yield row

    def _is_a_total(self, row: Row) -> bool:
        return bool(_TOTAL.fullmatch(row.cells[0])) and not all(row[column] for column in self.columns.required)

    def sample(self) -> list[list[str]]:
        """By place: the filled cells of the first rows, which are still there to be read."""
        first = list(islice(self.below, _ROWS_IN_A_SAMPLE))
        self.below = chain(first, self.below)
        rows = [cells for _, cells in first if cells != self.header]
        return [[row[place] for row in rows if place < len(row) and row[place]] for place in range(len(self.header))]

    def each(self, read: Callable[[Row], T]) -> list[T]:
        """What `read` makes of every row. It raises Refusal for a bad one, and those are reported together."""

        def read_whole(row: Row) -> T:
            if any(row.cells[len(self.header) :]):
                raise Refusal(
                    "this row has more cells than the header. Put quotes around any cell with a separator in it"
                )
            return read(row)

        return gather(self.file, ((row.line, row) for row in self.rows()), read_whole)


def gather(file: str, numbered: Iterable[tuple[int, Item]], work: Callable[[Item], T]) -> list[T]:
    """Do the work for every line's item, and refuse with all the faults that it finds."""
    done, faults = [], []
    for line, item in numbered:
        try:
            done.append(work(item))
        except Refusal as error:
            faults.append(Fault(file, line, str(error)))
        if len(faults) == MOST_FAULTS:
            faults.append(Fault(file, line + 1, f"reading stopped here, after {MOST_FAULTS} faults"))
            break
    refuse(faults)
    return done


def find_table(file: str, lines: Lines, columns: Columns, at_least: int) -> Table | None:
    """The header is the first row to name that many of the columns. Whatever is above it is a title."""
    for line, cells in islice(lines, _ROWS_ABOVE_A_HEADER):
        if columns.is_header(cells[:200], at_least):
            return Table(file, columns, line, cells, lines)
    return None


def table_in_text(file: str, text: str, columns: Columns) -> Table | None:
    """With whichever separator gives it a header."""
    for at_least in columns.enough:
        for separator in ",;\t|":
            if table := find_table(file, _lines(file, text, separator), columns, at_least):
                return replace(table, separator=separator)
    return None


def no_header(file: str, columns: Columns) -> WorkspaceError:
    example = columns.example or ",".join(columns.all)
    message = f"there is no header. Begin with a row that names the columns, like: {example}"
    return WorkspaceError([Fault(file, 1, message)])


def _lines(file: str, text: str, separator: str) -> Lines:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if row and "\n" in row[-1] and text.endswith(row[-1]) and text.count('"') % 2:
                raise csv.Error("a quote is never closed")
            yield line, [" ".join(cell.split()) for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise WorkspaceError([Fault(file, line, f"this row cannot be read ({error}). Check its quotes")]) from None
