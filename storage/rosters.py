"""What a schedule edit or an import must know of the bookings and clients that are already there."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, exists, func, select

from storage.bookings import TAKES_ITS_PLACE, Booking
from storage.prepared import Prepared
from storage.tables.core import bookings, consents
from storage.tables.records import ledger

_EVER_BOOKED = Prepared(select(bookings).where(bookings.c.contact == bindparam("contact"), bookings.c.status != "held"))


def appointments_after(db: Connection, business: str, now: datetime) -> list[Booking]:
    """Gives the appointments to come that are booked or held."""
    query = select(bookings).where(
        bookings.c.business == business, bookings.c.class_id.is_(None), bookings.c.start > now, TAKES_ITS_PLACE
    )
    return [Booking(*row) for row in db.execute(query, {"now": now})]


def appointment_in_the_way(
    db: Connection, business: str, staff: str, since: datetime, until: datetime, now: datetime
) -> Booking | None:
    """Gives the first appointment that keeps them busy in that time, counting its buffer."""
    query = select(bookings).where(
        bookings.c.business == business,
        bookings.c.staff == staff,
        bookings.c.class_id.is_(None),
        bookings.c.start > since - timedelta(days=2),
        bookings.c.start < until,
        bookings.c.busy_until > since,
        TAKES_ITS_PLACE,
    )
    row = db.execute(query.order_by(bookings.c.start).limit(1), {"now": now}).first()
    return Booking(*row) if row else None


def contacts_booked_after(db: Connection, business: str, earliest: datetime) -> list[str]:
    query = select(bookings.c.contact).where(
        bookings.c.business == business, bookings.c.start > earliest, bookings.c.status != "cancelled"
    )
    return list(db.execute(query.distinct()).scalars())


def ever_booked_by(db: Connection, contact: str) -> list[Booking]:
    return [Booking(*row) for row in _EVER_BOOKED.rows(db, {"contact": contact})]


def ever_revoked(db: Connection, contact: str) -> bool:
    return db.execute(select(exists().where(consents.c.contact == contact, ~consents.c.granted))).scalar_one()


def in_order_made(db: Connection, rows: Sequence[Booking]) -> list[Booking]:
    """A booking's row does not say when it was made, but the first entry with its reference does."""

    def first_entry(row: Booking) -> int:
        about_it = ledger.c.contact == row.contact, ledger.c.body.contains(f'"{row.reference}"')
        return db.execute(select(func.min(ledger.c.id)).where(*about_it)).scalar() or 0

    return sorted(rows, key=first_entry)
