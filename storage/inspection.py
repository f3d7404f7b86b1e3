"""Questions about a database as a whole. None of them changes it."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, false, func, select

from storage import businesses, secret_key
from storage.tables.core import workers
from storage.tables.records import ledger


def schema_age(db: Connection) -> Literal["absent", "earlier", "current", "later"]:
    migrations = ScriptDirectory(Path(__file__).with_name("migrations"))
    revision = MigrationContext.configure(db).get_current_revision()
    if revision is None:
        return "absent"
    if revision == migrations.get_current_head():
        return "current"
    return "earlier" if any(known.revision == revision for known in migrations.walk_revisions()) else "later"


def write_nothing(db: Connection) -> None:
    """Raises whatever a real write would."""
    db.execute(workers.delete().where(false()))


def identity(db: Connection) -> str:
    """A public name that tells this database from any other, even one with the same secret key."""
    born = min(businesses.first_published(db).values(), default=None)
    return hashlib.sha256(f"{secret_key.fingerprint(db)} {born and born.timestamp()}".encode()).hexdigest()[:16]


def count_and_latest(
    db: Connection, business: str, events: Sequence[str], since: datetime, saying: str = ""
) -> tuple[int, datetime | None]:
    """Of the ledger's entries of those kinds."""
    query = select(func.count(), func.max(ledger.c.at)).where(
        ledger.c.business == business, ledger.c.at >= since, ledger.c.event.in_(events), ledger.c.body.contains(saying)
    )
    count, latest = db.execute(query).one()
    return count, latest
