"""Questions about a database as a whole. None of them changes it."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, NullPool, create_engine, false, func, select

from storage import businesses, schema, secret_key
from storage.tables.core import workers
from storage.tables.records import ledger


def is_foreign_file(url: str) -> bool:
    """Says whether it is a SQLite file without Textdesk's tables, whose journal mode a Database would change."""
    if not url.startswith("sqlite"):
        return False
    with create_engine(url, poolclass=NullPool).connect() as db:
        return schema.revision_of(db) is None


def schema_age(db: Connection) -> Literal["absent", "earlier", "current", "later"]:
    revision, latest = schema.revision_of(db), schema.latest_revision()
    if revision is None:
        return "absent"
    return "earlier" if revision < latest else "later" if revision > latest else "current"


def write_nothing(db: Connection) -> None:
    """Raises whatever a real write would."""
    db.execute(workers.delete().where(false()))


def identity(db: Connection) -> str:
    """Gives a public name that tells this database from any other, even one with the same secret key."""
    born = min(businesses.first_published(db).values(), default=None)
    return hashlib.sha256(f"{secret_key.fingerprint(db)} {born and born.timestamp()}".encode()).hexdigest()[:16]


def count_and_latest(
    db: Connection, business: str, events: Sequence[str], since: datetime, saying: str = ""
) -> tuple[int, datetime | None]:
    """Gives the number of the ledger's entries of those kinds, and the time of the latest."""
    query = select(func.count(), func.max(ledger.c.at)).where(
        ledger.c.business == business, ledger.c.at >= since, ledger.c.event.in_(events), ledger.c.body.contains(saying)
    )
    count, latest = db.execute(query).one()
    return count, latest
