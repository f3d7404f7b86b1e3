"""The counters that flows keep."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select

from storage.tables.field_service import counters

THE_BUSINESS = ""  # In place of a contact, for a counter that all share.


@dataclass
class Counter:
    business: str
    contact: str
    name: str
    total: int
    since: datetime


def _is(counter: Counter) -> ColumnElement[bool]:
    is_theirs = (counters.c.contact == counter.contact) & (counters.c.business == counter.business)
    return is_theirs & (counters.c.name == counter.name)


def lock(db: Connection, business: str, contact: str, name: str, now: datetime) -> Counter:
    """It is made if need be. Of two turns that make it at once, one loses the race and runs again."""
    new = Counter(business, contact, name, 0, now)
    if row := db.execute(select(counters).where(_is(new)).with_for_update()).first():
        return Counter(**row._mapping)
    db.execute(counters.insert(), vars(new))
    return new


def save(db: Connection, counter: Counter) -> None:
    db.execute(counters.update().where(_is(counter)), {"total": counter.total, "since": counter.since})
