"""A do-not-contact list: a spreadsheet, or a bare list with an address on each line."""

import re
from pathlib import Path

from bot.business import addresses
from bot.features.importing.cells import parse_phone
from bot.features.importing.headings import Headings
from bot.features.importing.numbers import numbers_in
from bot.features.importing.sheets import LARGEST, Spreadsheet
from bot.workspace.faults import Fault, WorkspaceError
from bot.workspace.folder import decoded
from bot.workspace.table import Row, Table

_COLUMNS = Headings(("phone",), ("phone label", "email"), chosen={"number": "phone", "numbers": "phone"})
_A_NUMBER = re.compile(r"\d(?:\W{0,2}\d){9}")


def address_in(text: str, country: str) -> str:
    if re.match(r"[\W\d]*([Ee]\+?\d+)?$", text):
        # A registry's own download has a comma after the area code.
        return parse_phone(re.sub(r"^(\d{3}),(?=\d{7}$)", r"\1", text.strip('",; ')), country)
    return addresses.from_person(text, country)


def read_addresses(path: Path, country: str) -> list[str]:
    def parse(text: str) -> list[str]:
        return [address_in(each, country) for each in numbers_in(text)]

    def read(row: Row) -> list[str]:
        filled = [(column, cell) for column in ("phone", "email") for _, cell in row.each_under(column)]
        return [address for column, cell in filled or [("phone", row)] for address in cell.read(column, parse)]

    table = _table_in(Spreadsheet.at(path))
    for heading in table.unread:
        if re.search(r"(?i)phone|mobile|\bcell|\btel\b", heading):
            message = f"the column '{heading}' may hold numbers, and would not be read. Move them under 'phone'"
            raise WorkspaceError([Fault(str(path), table.header_line, message)])
    if found := [address for row in table.each(read) for address in row]:
        return found
    raise WorkspaceError([Fault(str(path), 1, "there is no address in this file")])


def _table_in(sheet: Spreadsheet) -> Table:
    try:
        return sheet.table(_COLUMNS)
    except WorkspaceError:
        if len(sheet.content) > LARGEST or sheet.length is None:
            raise
        lines = decoded(sheet.content, sheet.name).splitlines()
        if not re.search(rf"{_A_NUMBER.pattern}|@", next(filter(str.strip, lines), "")):
            raise
        return Table(sheet.name, _COLUMNS, 0, ["phone"], ((at, [line.strip()]) for at, line in enumerate(lines, 1)))
