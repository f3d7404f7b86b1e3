"""Places on the waitlist. A lower id joined earlier."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from storage.prepared import Prepared
from storage.tables.core import waitlist


@dataclass
class Place:
    id: int
    business: str
    contact: str
    service: str
    class_id: int | None  # None: any appointment that fits the request.
    earliest: datetime
    latest: datetime
    request: str
    skipped_until: datetime | None = None  # They could not be reached, and keep their place meanwhile.


_OVERLAPPING = Prepared(
    select(waitlist).where(
        waitlist.c.business == bindparam("business"),
        waitlist.c.latest >= bindparam("earliest"),
        waitlist.c.earliest <= bindparam("latest"),
    )
)


def add(db: Connection, place: Place) -> None:
    columns = {column: value for column, value in vars(place).items() if column != "id"}
    place.id = db.execute(waitlist.insert().returning(waitlist.c.id), columns).scalar_one()


def overlapping(db: Connection, business: str, earliest: datetime, latest: datetime) -> list[Place]:
    rows = _OVERLAPPING.rows(db, {"business": business, "earliest": earliest, "latest": latest})
    return sorted((Place(*row) for row in rows), key=lambda place: place.id)


def of_contact(db: Connection, contact: str, now: datetime) -> list[Place]:
    query = select(waitlist).where(waitlist.c.contact == contact, waitlist.c.latest > now)
    return [Place(*row) for row in db.execute(query.order_by(waitlist.c.earliest, waitlist.c.id))]


def get(db: Connection, place: int) -> Place | None:
    row = db.execute(select(waitlist).where(waitlist.c.id == place)).first()
    return Place(*row) if row else None


def save(db: Connection, place: Place) -> None:
    db.execute(waitlist.update().where(waitlist.c.id == place.id), vars(place))


def remove(db: Connection, place: int) -> bool:
    return db.execute(waitlist.delete().where(waitlist.c.id == place)).rowcount == 1


def remove_past(db: Connection, business: str, now: datetime) -> None:
    db.execute(waitlist.delete().where(waitlist.c.business == business, waitlist.c.latest < now))
