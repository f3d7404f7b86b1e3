"""Searching the ledger, a page at a time."""

from typing import NamedTuple

from bot.features.records.rows import Reader, Row, with_words
from bot.features.records.selection import Selection
from storage import ledger_search
from storage.database import Connection

_MASKED_AT_ONCE = 2000


class Page(NamedTuple):
    rows: list[Row]
    before: int | None  # Where to go on from. A search for words may give few rows or none, and still have more.


def search(
    db: Connection,
    selection: Selection,
    *,
    before: int | None = None,
    limit: int = 50,
    masked: bool = True,
    with_texts: bool = False,
) -> Page:
    """Gives a page of rows, with the newest first."""
    words = selection.words
    if words and masked and not with_texts:
        # If the database looked for the words, where the page ends would tell whether hidden texts hold them.
        found, before = ledger_search.newest(db, selection.filter, "", before, _MASKED_AT_ONCE)
    else:
        found, before = ledger_search.newest(db, selection.filter, words, before, limit)
    rows = with_words(Reader(db, selection, masked=masked, with_texts=with_texts).rows(found), words)
    return Page(rows[:limit], rows[limit - 1]["id"] if len(rows) > limit else before)
