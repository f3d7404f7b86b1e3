"""Following the ledger by id without passing over an entry.

PostgreSQL hands out an id before the commit, so entry 8 can be seen while entry 7 is still on its way.
"""

import time
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from storage.ledger import last_id
from storage.tables.records import ledger

# An insert takes this lock before it draws an id, and keeps it until its rows are visible or gone.
_WRITERS = text(
    "SELECT virtualtransaction FROM pg_locks WHERE relation = 'ledger'::regclass AND mode = 'RowExclusiveLock'"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_PAUSES = (0.002, 0.01, 0.05, 0.2, 0.5)


class Heading(NamedTuple):
    id: int
    business: str
    contact: str
    event: str


def settled_id(db: Connection, known: int) -> int:
    """Gives an id at or below which no entry is still to appear. It is `known` while a long transaction is writing."""
    newest = last_id(db)
    if newest <= known or db.dialect.name == "sqlite":
        return max(newest, known)
    writers = set(db.execute(_WRITERS).scalars())
    for pause in _PAUSES:
        if writers:
            time.sleep(pause)
            writers &= set(db.execute(_WRITERS).scalars())
    return known if writers else newest


def headings(db: Connection, after: int, up_to: int, most: int) -> list[Heading]:
    query = select(*ledger.c[Heading._fields]).where(ledger.c.id > after, ledger.c.id <= up_to)
    return [Heading(*row) for row in db.execute(query.order_by(ledger.c.id).limit(most))]
