"""Rows as JSON Lines, and as CSV that a spreadsheet opens properly."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import TextIOWrapper
from itertools import repeat
from typing import IO, Any

from pydantic_core import to_json

from bot.features.records.inert import cell, inert
from bot.features.records.rows import Row
from storage.json_text import encode

COLUMNS = (
    *("at", "business", "contact", "channel", "event", "sender", "text", "kind", "delivery", "reason", "consent"),
    *("answered_by", "flow", "step", "version", "reference", "contact_id", "sequence", "hash"),
)


@contextmanager
def as_text(out: IO[bytes], encoding: str = "utf-8") -> Iterator[IO[str]]:
    """Leaves the file open."""
    text = TextIOWrapper(out, encoding, newline="")
    try:
        yield text
    finally:
        text.detach()


def json_line(row: Row) -> bytes:
    line = to_json(row)
    # JSON itself escapes all of ASCII's controls but the last.
    return (line if line.isascii() and b"\x7f" not in line else inert(line.decode()).encode()) + b"\n"


def write_csv(out: IO[bytes], columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
    with as_text(out) as text:
        text.write("\ufeff")  # Without it, Excel reads the file in the machine's own code page.
        writer = csv.writer(text)
        writer.writerow(columns)
        writer.writerows([cell(value) if type(value) is str else value for value in row] for row in rows)


def write_entries_csv(out: IO[bytes], rows: Iterable[Row]) -> None:
    def cells(row: Row) -> list[Any]:
        row.setdefault("sender", "system")
        del row["id"]
        return [*map(row.pop, COLUMNS, repeat(None)), encode(row) if row else None]

    write_csv(out, (*COLUMNS, "other"), map(cells, rows))
