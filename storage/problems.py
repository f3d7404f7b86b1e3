"""Each business's open problems."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, select

from storage.prepared import Prepared
from storage.tables.running import problems


class Problem(NamedTuple):
    business: str
    name: str
    description: str
    since: datetime
    until: datetime | None  # When it ends by itself.
    failing: bool  # Something is out of order, so staff cannot dismiss it.


def _is_open(now: datetime | ColumnElement[datetime]) -> ColumnElement[bool]:
    return problems.c.until.is_(None) | (problems.c.until > now)


_NAMES = Prepared(
    select(problems.c.name).where(problems.c.business == bindparam("business"), _is_open(bindparam("now")))
)


def add(db: Connection, problem: Problem) -> bool:
    """Gives False if it is open already, in which case only its description changes."""
    this = (problems.c.business == problem.business) & (problems.c.name == problem.name)
    still_open = problems.update().where(this, _is_open(problem.since))
    if db.execute(still_open, {"description": problem.description}).rowcount:
        return False
    db.execute(problems.delete().where(this))
    db.execute(problems.insert(), problem._asdict())
    return True


def remove(db: Connection, business: str, name: str) -> bool:
    return db.execute(problems.delete().where(problems.c.business == business, problems.c.name == name)).rowcount > 0


def open_for(db: Connection, businesses: Collection[str], now: datetime) -> list[Problem]:
    """Gives the open problems, with the oldest first."""
    query = select(problems).where(problems.c.business.in_(list(businesses)), _is_open(now))
    return [Problem(*row) for row in db.execute(query.order_by(problems.c.since, problems.c.name))]


def names(db: Connection, business: str, now: datetime) -> frozenset[str]:
    return frozenset(name for (name,) in _NAMES.rows(db, {"business": business, "now": now}))


def is_open_anywhere(db: Connection, name: str) -> bool:
    return db.execute(select(problems.c.name).where(problems.c.name == name).limit(1)).first() is not None
