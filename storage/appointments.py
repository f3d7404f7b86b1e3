"""A staff member's appointments, in order."""

from datetime import datetime

from sqlalchemy import Connection, select

from storage.bookings import Booking
from storage.tables.core import bookings


def first_between(db: Connection, business: str, staff: str, earliest: datetime, latest: datetime) -> Booking | None:
    query = select(bookings).where(
        bookings.c.business == business,
        bookings.c.staff == staff,
        bookings.c.class_id.is_(None),
        bookings.c.status == "confirmed",
        bookings.c.start.between(earliest, latest),
    )
    row = db.execute(query.order_by(bookings.c.start).limit(1)).first()
    return Booking(*row) if row else None
