"""Recent turns, each with all that a replay needs to take it again."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from storage.prepared import Prepared
from storage.tables.core import turns


class RecordedTurn(NamedTuple):
    contact: str
    at: datetime
    tape: str


_INSERT = Prepared(turns.insert())


def add(db: Connection, business: str, turn: RecordedTurn) -> None:
    _INSERT.run(db, {"business": business, "contact": turn.contact, "at": turn.at, "tape": turn.tape})


def latest(db: Connection, business: str, since: datetime, most: int) -> list[RecordedTurn]:
    """Gives the latest turns, in the order in which they were taken."""
    query = select(*turns.c["contact", "at", "tape"]).where(turns.c.business == business, turns.c.at >= since)
    return [RecordedTurn(*row) for row in db.execute(query.order_by(turns.c.id.desc()).limit(most))][::-1]


def ids_before(db: Connection, business: str, moment: datetime, most: int) -> Sequence[int]:
    old = select(turns.c.id).where(turns.c.business == business, turns.c.at < moment).order_by(turns.c.id).limit(most)
    return db.execute(old).scalars().all()


def remove(db: Connection, ids: Sequence[int]) -> None:
    db.execute(turns.delete().where(turns.c.id.in_(ids)))
