"""Changing single rows of `schedule.csv`. Its title, comments, separator and other columns stay."""

import csv
from collections.abc import Collection, Mapping, Sequence
from io import StringIO
from itertools import chain

from bot.refusal import Refusal
from bot.workspace.schedule_file import COLUMNS, FILE
from bot.workspace.table import Row, table_in_text

Cells = Mapping[str, str]

_NEW_HEADER = "service,day,start,capacity,staff,location\n"


def refuse_formula(name: str) -> None:
    if name.startswith(("=", "+", "-", "@")):
        raise Refusal(f"a spreadsheet would take '{name}' for a formula. Remove its first character")


class ScheduleRows:
    def __init__(self, text: str) -> None:
        text = text.removesuffix("\n") + "\n" if text.strip() else _NEW_HEADER
        table = table_in_text(FILE, text, COLUMNS)
        assert table
        self._table, self._lines = table, list(StringIO(text))
        table.below = iter(below := list(table.below))
        self._starts = [table.header_line, *(line for line, _ in below), len(self._lines) + 1]
        self.rows = {row.line: row for row in table.rows() if not row.cells[0].startswith("#")}

    def like(self, other: Row) -> Row | None:
        return next((row for row in self.rows.values() if cells_of(row) == cells_of(other)), None)

    def without(self, lines: Collection[int]) -> str:
        return self._with(dict.fromkeys(lines, ""))

    def with_row(self, old: Row | None, cells: Cells) -> str:
        """In place of `old` or, with none, at the end."""
        return self.with_rows({old.line: [cells]}, []) if old else self.with_rows({}, [cells])

    def with_rows(self, replacing: Mapping[int, Sequence[Cells]], at_the_end: Sequence[Cells]) -> str:
        """Rows that replace the one on a line keep what it had in the other columns."""
        table = self._table
        filled = (column for cells in chain(*replacing.values(), at_the_end) for column in cells if cells[column])
        added = [column for column in dict.fromkeys(filled) if column not in table.names]
        names = [*table.names, *added]

        def written(rows: Sequence[Cells], old: Sequence[str]) -> str:
            kept = list(zip(names, [*old, *[""] * len(names)], strict=False))
            return "".join(self._line([cells.get(name, was) for name, was in kept]) for cells in rows)

        header = {table.header_line: self._line([*table.header, *added])} if added else {}
        replaced = {line: written(rows, self.rows[line].cells) for line, rows in replacing.items()}
        return self._with(header | replaced) + written(at_the_end, ())

    def _line(self, cells: list[str]) -> str:
        csv.writer(line := StringIO(), delimiter=self._table.separator, lineterminator="\n").writerow(cells)
        return line.getvalue()

    def _with(self, replaced: Mapping[int, str]) -> str:
        lines = list(self._lines)
        for line in sorted(replaced, reverse=True):
            # A quoted cell may run over several lines.
            lines[line - 1 : self._starts[self._starts.index(line) + 1] - 1] = [replaced[line]]
        return "".join(lines)


def cells_of(row: Row) -> dict[str, str]:
    return {column: row[column] for column in COLUMNS.all}
