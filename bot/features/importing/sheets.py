"""Finding the table in a file from another system: CSV or an Excel workbook."""

import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any

from bot.features.importing.choices import NAME_THE_SHEET
from bot.suggestions import did_you_mean
from bot.workspace.faults import Fault, WorkspaceError
from bot.workspace.folder import decoded
from bot.workspace.table import Columns, Lines, Table, find_table, no_header, table_in_text

LARGEST = 50_000_000

_LARGEST_UNPACKED = 10 * LARGEST
_LAST_ROW = 1_048_576
_WORKBOOK, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Save it again as .xlsx or CSV, with no password"


@dataclass(frozen=True)
class Spreadsheet:
    name: str
    content: bytes
    sheet: str | None = None  # For a workbook in which several have such a table.

    @classmethod
    def at(cls, path: Path, sheet: str | None = None) -> "Spreadsheet":
        try:
            with path.open("rb") as file:
                return cls(str(path), file.read(LARGEST + 1), sheet)
        except OSError as error:
            raise WorkspaceError([Fault(str(path), 1, f"this file cannot be read: {error.strerror}")]) from None

    def table(self, columns: Columns) -> Table:
        if len(self.content) > LARGEST:
            raise self._fault("this file is over the limit of 50 MB. Split it, and import each part")
        if self.content.startswith(_OLD_WORKBOOK):
            raise self._fault(f"this is an old or locked Excel workbook. {_SAVE_AGAIN}")
        is_workbook = self.content.startswith(_WORKBOOK)
        found = self._table_in_workbook(columns) if is_workbook else table_in_text(self.name, self._text, columns)
        if found is None:
            raise no_header(self.name, columns)
        return found

    @property
    def length(self) -> int | None:
        """Gives about how many lines it has, if that is known before reading them."""
        return None if self.content.startswith(_WORKBOOK) else self._text.count("\n")

    @cached_property
    def _text(self) -> str:
        return decoded(self.content, self.name)

    @cached_property
    def _sheets(self) -> dict[str, Any]:
        from openpyxl import load_workbook  # Slow to load, and most files are CSV.

        try:
            with zipfile.ZipFile(BytesIO(self.content)) as archive:
                unpacked = sum(part.file_size for part in archive.infolist())
            if unpacked <= _LARGEST_UNPACKED:
                with warnings.catch_warnings(action="ignore"):
                    book = load_workbook(BytesIO(self.content), read_only=True, data_only=True)
                return {sheet.title: sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}
        except Exception:  # A damaged workbook can make its reader raise nearly anything.
            raise self._fault(f"this is not a workbook that can be read. {_SAVE_AGAIN}") from None
        raise self._fault("this workbook unpacks to over 500 MB. Split it, and import each part")

    def _table_in_workbook(self, columns: Columns) -> Table | None:
        if self.sheet and self.sheet not in self._sheets:
            raise self._fault(f"there is no sheet '{self.sheet}'. {did_you_mean(self.sheet, self._sheets)}")
        for at_least in columns.enough:
            titles = [self.sheet] if self.sheet else self._sheets
            found = {title: find_table(self.name, self._lines(title), columns, at_least) for title in titles}
            tables = {title: table for title, table in found.items() if table}
            if len(tables) > 1:
                raise self._fault(f"several sheets have a table: {', '.join(tables)}. {NAME_THE_SHEET}")
            if tables:
                return next(iter(tables.values()))
        return None

    def _lines(self, title: str) -> Lines:
        sheet, line = self._sheets[title], 0
        sheet.reset_dimensions()  # Some programs state the wrong size, which would cut rows off.
        rows: Iterator[tuple[Any, ...]] = sheet.iter_rows(values_only=True)
        try:
            for line, cells in zip(range(1, _LAST_ROW + 1), rows, strict=False):
                yield line, [_as_typed(cell) for cell in cells]
        except Exception:
            raise self._fault(f"this row cannot be read. {_SAVE_AGAIN}", line + 1) from None

    def _fault(self, message: str, line: int = 1) -> WorkspaceError:
        return WorkspaceError([Fault(self.name, line, message)])


def _as_typed(cell: object) -> str:
    """Gives a cell's value as the text that would stand for it in a CSV file."""
    match cell:
        case None:
            return ""
        case float() if cell.is_integer():
            return str(int(cell))
        case float():
            return str(round(cell, 6))
        case datetime():
            # Excel keeps a time as a fraction of a day, so 18:00 may come back as 17:59:59.999.
            return f"{cell + timedelta(seconds=0.5):%Y-%m-%d %H:%M}".removesuffix(" 00:00")
        case time():
            return f"{datetime.combine(datetime.min, cell) + timedelta(seconds=0.5):%H:%M}"
        case timedelta():
            return "{}:{:02}".format(*divmod(round(cell.total_seconds() / 60), 60))
    return " ".join(str(cell).replace("_x000D_", " ").split())
