"""What covers each booked seat: a payment, a pass or a client's account. A seat paid for at the door has no row."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, func, select

from storage.payments import Payment
from storage.prepared import Prepared
from storage.tables.core import bookings
from storage.tables.payments import covers


@dataclass
class Cover:
    contact: str
    id: str
    business: str
    booking: str
    seat: int  # From 0. Those who leave a party take the last.
    slot: str  # The class, or who gives the appointment.
    start: datetime  # As the client agreed to it. The booking's differs once the business has moved it.
    payment: str | None
    pass_id: str | None
    amount: int  # Minor units. With no credits either, it is a membership.
    credits: int
    policy: dict[str, Any]
    kept_for: Literal["late cancellation", "no-show"] | None = None  # It is now a fee.
    kept_at: datetime | None = None
    awaits_refill: bool = False


_THE_COVER = (covers.c.contact == bindparam("owner")) & (covers.c.id == bindparam("cover"))
_INSERT = Prepared(covers.insert())
_UPDATE = Prepared(covers.update().where(_THE_COVER))
_DELETE = Prepared(covers.delete().where(_THE_COVER))
_OF_BOOKING = Prepared(
    select(covers).where(covers.c.booking == bindparam("booking")).order_by(covers.c.seat, covers.c.id)
)
_BETWEEN = Prepared(
    select(covers).where(
        covers.c.contact == bindparam("contact"), covers.c.start.between(bindparam("earliest"), bindparam("latest"))
    )
)
_SEATS_AHEAD = select(func.sum(bookings.c.seats)).where(
    bookings.c.contact == bindparam("contact"), bookings.c.status == "confirmed", bookings.c.start > bindparam("now")
)
_ALL_SEATS = Prepared(_SEATS_AHEAD)
_UNPAID = Prepared(_SEATS_AHEAD.where(~select(covers.c.id).where(covers.c.booking == bookings.c.id).exists()))


def add(db: Connection, new: Sequence[Cover]) -> None:
    _INSERT.run(db, *map(vars, new))


def save(db: Connection, cover: Cover) -> None:
    changing = {column: value for column, value in vars(cover).items() if column not in ("contact", "id")}
    _UPDATE.run(db, changing | {"owner": cover.contact, "cover": cover.id})


def remove(db: Connection, cover: Cover) -> None:
    _DELETE.run(db, {"owner": cover.contact, "cover": cover.id})


def of_booking(db: Connection, booking: str) -> list[Cover]:
    return [Cover(*row) for row in _OF_BOOKING.rows(db, {"booking": booking})]


def of_payment(db: Connection, payment: Payment) -> list[Cover]:
    """Gives the covers with the earliest first."""
    query = select(covers).where(covers.c.contact == payment.contact, covers.c.payment == payment.id)
    return [Cover(*row) for row in db.execute(query.order_by(covers.c.start, covers.c.seat, covers.c.id))]


def between(db: Connection, contact: str, earliest: datetime, latest: datetime) -> list[Cover]:
    return [Cover(*row) for row in _BETWEEN.rows(db, {"contact": contact, "earliest": earliest, "latest": latest})]


def unpaid_seats(db: Connection, contact: str, now: datetime, *, has_paid: bool) -> int:
    """Counts the seats in their bookings to come that nothing covers. Someone who has never paid has no covers."""
    [[seats]] = (_UNPAID if has_paid else _ALL_SEATS).rows(db, {"contact": contact, "now": now})
    return seats or 0


def any_ahead(db: Connection, business: str, now: datetime) -> bool:
    """Says whether a booking that is not yet over is covered."""
    query = select(covers.c.id).join(bookings, bookings.c.id == covers.c.booking)
    ahead = query.where(covers.c.business == business, bookings.c.status == "confirmed", bookings.c.finish > now)
    return db.execute(ahead.limit(1)).first() is not None


def fees(db: Connection, business: str, since: datetime) -> list[Cover]:
    """Gives the fees in the order in which they were kept."""
    query = select(covers).where(covers.c.kept_at.is_not(None), covers.c.business == business, covers.c.start >= since)
    return [Cover(*row) for row in db.execute(query.order_by(covers.c.kept_at, covers.c.booking, covers.c.seat))]


def stop_awaiting_refill(db: Connection, cover: Cover) -> None:
    """Changes nothing else, because it is done without the lock on the cover's contact."""
    _UPDATE.run(db, {"owner": cover.contact, "cover": cover.id, "awaits_refill": False})
