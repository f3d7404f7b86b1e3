"""Bookings, which begin as holds, and the staff rows that are locked to make an appointment."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, null, select, union_all

from storage.absences import ANYONE
from storage.prepared import Prepared
from storage.tables.console import absences
from storage.tables.core import bookings, classes, staff


@dataclass
class Booking:
    id: str  # Random, and long enough to be the secret in the booking's link.
    business: str
    contact: str
    reference: str
    status: Literal["held", "confirmed", "cancelled", "missed"]
    held_until: datetime | None
    service: str
    variant: str | None
    class_id: int | None
    staff: str | None
    place: str | None
    start: datetime
    finish: datetime
    busy_until: datetime  # The finish, and the buffer after it.
    seats: int
    attendees: list[str]
    price: int  # For one seat, in the currency's smallest unit.
    currency: str
    series: str | None = None
    revision: int = 0
    notes: dict[str, Any] = field(default_factory=dict)


# A hold stops counting the moment it runs out, however late its timer is.
TAKES_ITS_PLACE = (bookings.c.status == "confirmed") | (
    (bookings.c.status == "held") & (bookings.c.held_until > bindparam("now"))
)

_LONGEST_ENGAGEMENT = timedelta(days=2)
_THE_BOOKING = bookings.c.id == bindparam("booking")
_INSERT = Prepared(bookings.insert())
_UPDATE = Prepared(bookings.update().where(_THE_BOOKING))
_UPDATE_AND_GET = Prepared(bookings.update().where(_THE_BOOKING).returning(bookings))
_GET = Prepared(select(bookings).where(_THE_BOOKING))
_REMOVE_HOLD = Prepared(bookings.delete().where(_THE_BOOKING, bookings.c.status == "held"))
_UPCOMING = Prepared(
    select(bookings)
    .where(
        bookings.c.contact == bindparam("contact"),
        bookings.c.status == "confirmed",
        bookings.c.start.between(bindparam("earliest"), bindparam("latest")),
    )
    .order_by(bookings.c.start, bookings.c.id)
)
_BUSY = Prepared(
    union_all(
        select(bookings.c.start, bookings.c.busy_until, bookings.c.id).where(
            bookings.c.business == bindparam("business"),
            bookings.c.staff == bindparam("name"),
            bookings.c.start.between(bindparam("begun_since"), bindparam("until")),
            bookings.c.busy_until > bindparam("since"),
            bookings.c.class_id.is_(None),
            TAKES_ITS_PLACE,
        ),
        select(classes.c.start, classes.c.finish, null()).where(
            classes.c.business == bindparam("business"),
            classes.c.staff == bindparam("name"),
            classes.c.start.between(bindparam("begun_since"), bindparam("until")),
            classes.c.finish > bindparam("since"),
            classes.c.open,
        ),
        select(absences.c.start, absences.c.finish, null()).where(
            absences.c.business == bindparam("business"),
            (absences.c.staff == bindparam("name")) | (absences.c.staff == ANYONE),
            absences.c.service.is_(None) | (absences.c.service == bindparam("service")),
            absences.c.finish > bindparam("since"),
            absences.c.start <= bindparam("until"),
        ),
    )
)
_LOCK_STAFF = Prepared(
    select(staff.c.name)
    .where(staff.c.business == bindparam("business"), staff.c.name == bindparam("name"))
    .with_for_update()
)


def add(db: Connection, booking: Booking) -> None:
    _INSERT.run(db, vars(booking))


def save(db: Connection, booking: Booking) -> None:
    changing = {column: value for column, value in vars(booking).items() if column not in ("id", "business", "contact")}
    _UPDATE.run(db, changing | {"booking": booking.id})


def get(db: Connection, booking: str) -> Booking | None:
    row = _GET.first(db, {"booking": booking})
    return Booking(*row) if row else None


def get_confirmed(db: Connection, booking: str) -> Booking | None:
    row = get(db, booking)
    return row if row and row.status == "confirmed" else None


def confirm(db: Connection, booking: str, notes: dict[str, Any]) -> Booking | None:
    row = _UPDATE_AND_GET.first(db, {"booking": booking, "status": "confirmed", "held_until": None, "notes": notes})
    return Booking(*row) if row else None


def remove_hold(db: Connection, booking: str) -> bool:
    return _REMOVE_HOLD.run(db, {"booking": booking}) == 1


def confirmed_for(db: Connection, contact: str, earliest: datetime, latest: datetime) -> list[Booking]:
    return [Booking(*row) for row in _UPCOMING.rows(db, {"contact": contact, "earliest": earliest, "latest": latest})]


def holders(db: Connection, business: str) -> list[str]:
    """Gives the contacts who have a hold, even one that has run out."""
    query = select(bookings.c.contact).where(bookings.c.business == business, bookings.c.status == "held")
    return list(db.execute(query.distinct()).scalars())


def has_been(db: Connection, contact: str, now: datetime, besides: Collection[str]) -> bool:
    """Says whether any booking of theirs has begun."""
    begun = (bookings.c.contact == contact) & (bookings.c.status == "confirmed") & (bookings.c.start <= now)
    return db.execute(select(bookings.c.id).where(begun, bookings.c.id.not_in(besides)).limit(1)).first() is not None


def first_appointment(db: Connection, business: str, name: str, earliest: datetime, latest: datetime) -> Booking | None:
    query = select(bookings).where(
        bookings.c.business == business,
        bookings.c.staff == name,
        bookings.c.class_id.is_(None),
        bookings.c.status == "confirmed",
        bookings.c.start.between(earliest, latest),
    )
    row = db.execute(query.order_by(bookings.c.start).limit(1)).first()
    return Booking(*row) if row else None


def in_class(db: Connection, class_id: int) -> list[Booking]:
    query = select(bookings).where(bookings.c.class_id == class_id, bookings.c.status != "cancelled")
    return [Booking(*row) for row in db.execute(query)]


def busy(
    db: Connection,
    business: str,
    name: str,
    service: str,
    since: datetime,
    until: datetime,
    now: datetime,
    ignoring: Sequence[str],
) -> list[tuple[datetime, datetime]]:
    """Gives a staff member's appointments, classes and absences in that time, and when `service` is called off."""
    values = {"business": business, "name": name, "service": service, "since": since, "until": until, "now": now}
    rows = _BUSY.rows(db, values | {"begun_since": since - _LONGEST_ENGAGEMENT})
    return [(start, end) for start, end, booking in rows if booking not in ignoring]


def lock_staff(db: Connection, business: str, name: str) -> None:
    if db.dialect.name != "sqlite":  # There, the transaction has locked everything.
        _LOCK_STAFF.run(db, {"business": business, "name": name})


def add_staff(db: Connection, business: str, names: Collection[str]) -> None:
    known = set(db.execute(select(staff.c.name).where(staff.c.business == business)).scalars())
    if new := [{"business": business, "name": name} for name in names if name not in known]:
        db.execute(staff.insert(), new)


def any_of(db: Connection, contact: str) -> bool:
    """Says whether they have any booking, even a held, cancelled or past one."""
    return db.execute(select(bookings.c.id).where(bookings.c.contact == contact).limit(1)).first() is not None
