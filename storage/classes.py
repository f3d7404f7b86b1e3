"""Classes on the timetable, and how many of their seats are taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection, bindparam, exists, func, select

from storage.absences import ANYONE
from storage.bookings import TAKES_ITS_PLACE
from storage.prepared import Prepared
from storage.tables.console import absences
from storage.tables.core import bookings, classes, waitlist


@dataclass
class Class:
    id: int
    business: str
    service: str
    planned: datetime  # Where the timetable puts it, even after staff have moved it.
    start: datetime
    finish: datetime
    capacity: int
    staff: str | None
    place: str | None
    open: bool = True
    changed_by_staff: bool = False
    taken: int = 0
    called_off: bool = field(default=False, compare=False)  # By the weather, say, or as its teacher is absent.
    has_line: bool = field(default=False, compare=False)  # Someone is on the waitlist for it.


_TAKEN = (
    select(func.coalesce(func.sum(bookings.c.seats), 0))
    .where(bookings.c.class_id == classes.c.id, TAKES_ITS_PLACE, bookings.c.id != bindparam("ignoring"))
    .scalar_subquery()
)
_CALLED_OFF = exists().where(
    absences.c.business == classes.c.business,
    (absences.c.staff == classes.c.staff) | (absences.c.staff == ANYONE),
    absences.c.service.is_(None) | (absences.c.service == classes.c.service),
    absences.c.start < classes.c.finish,
    absences.c.finish > classes.c.start,
)
_HAS_LINE = exists().where(
    waitlist.c.business == classes.c.business, waitlist.c.latest == classes.c.start, waitlist.c.class_id == classes.c.id
)
_COUNTED = select(classes, _TAKEN, _CALLED_OFF, _HAS_LINE)
_OPEN_BETWEEN = _COUNTED.where(
    classes.c.business == bindparam("business"),
    classes.c.start.between(bindparam("earliest"), bindparam("latest")),
    classes.c.open,
)
_OF_ONE_SERVICE = Prepared(_OPEN_BETWEEN.where(classes.c.service == bindparam("service")))
_OF_SERVICES = _OPEN_BETWEEN.where(classes.c.service.in_(bindparam("services", expanding=True)))
_COUNT = Prepared(_COUNTED.where(classes.c.id == bindparam("id")))
_LOCK = Prepared(select(classes.c.id).where(classes.c.id == bindparam("id")).with_for_update(key_share=True))


def between(
    db: Connection, business: str, services: Sequence[str], earliest: datetime, latest: datetime, now: datetime
) -> list[Class]:
    values = {"business": business, "earliest": earliest, "latest": latest, "now": now, "ignoring": ""}
    if len(services) == 1:
        return [Class(*row) for row in _OF_ONE_SERVICE.rows(db, values | {"service": services[0]})]
    return [Class(*row) for row in db.execute(_OF_SERVICES, values | {"services": services})]


def lock_row(db: Connection, class_id: int) -> None:
    if db.dialect.name != "sqlite":  # There, the transaction has locked everything.
        _LOCK.run(db, {"id": class_id})


def lock(db: Connection, class_id: int, now: datetime, ignoring: str = "") -> Class | None:
    # Counting is a statement of its own: PostgreSQL would count as of before the wait for the lock.
    lock_row(db, class_id)
    row = _COUNT.first(db, {"id": class_id, "now": now, "ignoring": ignoring})
    return Class(*row) if row else None


def ahead(db: Connection, business: str, now: datetime) -> list[Class]:
    """Gives the classes still to come, by the timetable or by where staff have moved them. Seats are not counted."""
    to_come = (classes.c.planned > now) | (classes.c.start > now)
    query = select(classes).where(classes.c.business == business, to_come).order_by(classes.c.id)
    return [Class(*row) for row in db.execute(query)]


def _columns(row: Class) -> dict[str, object]:
    return {name: value for name, value in vars(row).items() if name in classes.c and name != "id"}


def add(db: Connection, new: Sequence[Class]) -> None:
    if new:
        db.execute(classes.insert(), [_columns(row) for row in new])


def save(db: Connection, row: Class) -> None:
    db.execute(classes.update().where(classes.c.id == row.id), _columns(row))


def remove_if_unused(db: Connection, class_id: int) -> bool:
    used = exists().where(bookings.c.class_id == class_id) | exists().where(waitlist.c.class_id == class_id)
    return db.execute(classes.delete().where(classes.c.id == class_id, ~used)).rowcount == 1
