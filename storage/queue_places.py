"""Places in the standby queues."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select

from storage.tables.field_service import queue_places as places


@dataclass
class QueuePlace:
    id: int
    business: str
    contact: str
    queue: str
    status: Literal["joining", "waiting", "called", "seen", "gone"]
    joined: datetime
    answers: dict[str, str] = field(default_factory=dict)
    rank: int = 0  # Lower is nearer the front.
    is_here: bool = False
    warned: bool = False
    called: datetime | None = None


_IS_OPEN = places.c.status.in_(("joining", "waiting", "called"))


def _columns(place: QueuePlace) -> dict[str, object]:
    return {column: value for column, value in vars(place).items() if column != "id"}


def add(db: Connection, place: QueuePlace) -> None:
    place.id = db.execute(places.insert().returning(places.c.id), _columns(place)).scalar_one()


def save(db: Connection, place: QueuePlace) -> None:
    db.execute(places.update().where(places.c.id == place.id), _columns(place))


def open_for(db: Connection, contact: str) -> list[QueuePlace]:
    """Gives their open places, with the latest first."""
    query = select(places).where(places.c.contact == contact, _IS_OPEN).order_by(places.c.id.desc())
    return [QueuePlace(*row) for row in db.execute(query)]


def open_in(db: Connection, business: str, queue: str, since: datetime) -> list[QueuePlace]:
    """Gives the places that are still open, from the front."""
    query = select(places).where(
        places.c.business == business, places.c.queue == queue, places.c.joined > since, _IS_OPEN
    )
    return [QueuePlace(*row) for row in db.execute(query.order_by(places.c.rank, places.c.id))]


def last_called(db: Connection, business: str, queue: str, since: datetime, most: int) -> list[tuple[datetime, ...]]:
    """Says when each was called and when they had joined, the latest first."""
    query = select(places.c.called, places.c.joined).where(
        places.c.business == business, places.c.queue == queue, places.c.joined > since, places.c.called.is_not(None)
    )
    return [tuple(row) for row in db.execute(query.order_by(places.c.called.desc()).limit(most))]
