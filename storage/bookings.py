"""Bookings, which begin as holds, and the staff rows that are locked to make an appointment."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, select

from storage.tables import bookings, staff


@dataclass
class Booking:
    id: str  # Random, and long enough to be the secret in the booking's link.
    business: str
    contact: str
    reference: str
    status: Literal["held", "confirmed", "cancelled"]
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

_THE_BOOKING = bookings.c.id == bindparam("booking")
_INSERT = bookings.insert()
_UPDATE = bookings.update().where(_THE_BOOKING)
_GET = select(bookings).where(_THE_BOOKING)
_REMOVE_HOLD = bookings.delete().where(_THE_BOOKING, bookings.c.status == "held")
_UPCOMING = (
    select(bookings)
    .where(
        bookings.c.contact == bindparam("contact"),
        bookings.c.status == "confirmed",
        bookings.c.start.between(bindparam("earliest"), bindparam("latest")),
    )
    .order_by(bookings.c.start, bookings.c.id)
)
_APPOINTMENTS = select(bookings).where(
    bookings.c.business == bindparam("business"),
    bookings.c.staff.in_(bindparam("names", expanding=True)),
    bookings.c.status.in_(["confirmed", "held"]),
    bookings.c.start.between(bindparam("earliest"), bindparam("latest")),
    bookings.c.class_id.is_(None),
    TAKES_ITS_PLACE,
)
_LOCK_STAFF = (
    select(staff.c.name)
    .where(staff.c.business == bindparam("business"), staff.c.name == bindparam("name"))
    .with_for_update()
)


def add(db: Connection, booking: Booking) -> None:
    db.execute(_INSERT, vars(booking))


def save(db: Connection, booking: Booking) -> None:
    changing = {column: value for column, value in vars(booking).items() if column not in ("id", "business", "contact")}
    db.execute(_UPDATE, changing | {"booking": booking.id})


def get(db: Connection, booking: str) -> Booking | None:
    row = db.execute(_GET, {"booking": booking}).first()
    return Booking(*row) if row else None


def remove_hold(db: Connection, booking: str) -> bool:
    return db.execute(_REMOVE_HOLD, {"booking": booking}).rowcount == 1


def confirmed_for(db: Connection, contact: str, earliest: datetime, latest: datetime) -> list[Booking]:
    return [
        Booking(*row) for row in db.execute(_UPCOMING, {"contact": contact, "earliest": earliest, "latest": latest})
    ]


def in_class(db: Connection, class_id: int) -> list[Booking]:
    query = select(bookings).where(bookings.c.class_id == class_id, bookings.c.status != "cancelled")
    return [Booking(*row) for row in db.execute(query)]


def appointments(
    db: Connection, business: str, names: Sequence[str], earliest: datetime, latest: datetime, now: datetime
) -> list[Booking]:
    values = {"business": business, "names": names, "earliest": earliest, "latest": latest, "now": now}
    return [Booking(*row) for row in db.execute(_APPOINTMENTS, values)]


def lock_staff(db: Connection, business: str, name: str) -> None:
    db.execute(_LOCK_STAFF, {"business": business, "name": name})


def add_staff(db: Connection, business: str, names: Collection[str]) -> None:
    known = set(db.execute(select(staff.c.name).where(staff.c.business == business)).scalars())
    if new := [{"business": business, "name": name} for name in names if name not in known]:
        db.execute(staff.insert(), new)


def follow_class(db: Connection, class_id: int, *, staff: str | None, place: str | None, finish: datetime) -> None:
    changes = {"staff": staff, "place": place, "finish": finish, "busy_until": finish}
    in_the_class = bookings.update().where(bookings.c.class_id == class_id)
    db.execute(in_the_class.values(revision=bookings.c.revision + 1, **changes))
