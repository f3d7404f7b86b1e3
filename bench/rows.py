"""Filling a database in bulk, with rows as the product writes them."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from sqlalchemy import BigInteger, cast, literal, select, text, true, union_all

from bench.businesses import BUSINESS, CROWDED_CLASS
from bot.features.booking.reminders import start_timed_flow
from storage import classes, jobs
from storage.bookings import Booking
from storage.contacts import Contact
from storage.database import Connection
from storage.jobs import Job
from storage.tables import core as tables

_AREAS = (201, 202, 203, 205, 206, 207, 208, 209, 210, 213)
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)


def add_contacts(db: Connection, count: int) -> list[Contact]:
    numbers = (f"+1{_AREAS[index // 10_000]}555{index % 10_000:04}" for index in range(count))
    added = [Contact(secrets.token_hex(8), BUSINESS, number, "US", name="Sam", language="en") for number in numbers]
    db.execute(tables.contacts.insert(), [vars(contact) for contact in added])
    return added


def add_bookings(db: Connection, clients: Sequence[Contact]) -> list[Booking]:
    """Gives each client a confirmed seat in a class that is less than a day away."""
    now = datetime.now(UTC)
    [row] = classes.between(db, BUSINESS, [CROWDED_CLASS], now, now + _DAY, now)
    added = [
        Booking(
            id=secrets.token_hex(8).upper(),
            business=BUSINESS,
            contact=client.id,
            reference=secrets.token_hex(3).upper(),
            status="confirmed",
            held_until=None,
            service=row.service,
            variant=None,
            class_id=row.id,
            staff=row.staff,
            place=row.place,
            start=row.start,
            finish=row.finish,
            busy_until=row.finish,
            seats=1,
            attendees=[],
            price=0,
            currency="USD",
        )
        for client in clients
    ]
    db.execute(tables.bookings.insert(), [vars(booking) for booking in added])
    return added


def _reminder(contact: str, booking: str, start: datetime, due: datetime) -> Job:
    payload = {"flow": "still_coming", "booking": booking, "start": start.timestamp(), "early": False}
    return Job(jobs.new_id(), BUSINESS, contact, start_timed_flow.__name__, due, payload=payload)


def add_reminders(db: Connection, bookings: Sequence[Booking], first: datetime, apart: timedelta) -> list[Job]:
    added = [_reminder(row.contact, row.id, row.start, first + index * apart) for index, row in enumerate(bookings)]
    jobs.add(db, added)
    return added


def add_distant_timers(db: Connection, clients: Sequence[Contact], each: int) -> None:
    """Adds reminders a week apart, from tomorrow on. None falls due, so their bookings are left out."""
    tomorrow, table = datetime.now(UTC) + _DAY, tables.jobs
    dues = (tomorrow + _WEEK * index / len(clients) for index in range(len(clients)))
    first = [_reminder(one.id, secrets.token_hex(8), due + _DAY, due) for one, due in zip(clients, dues, strict=True)]
    jobs.add(db, first)
    # The database copies rows many times faster than it can be sent them.
    step = _WEEK // timedelta(microseconds=1)
    weeks = union_all(
        *(select(literal(str(n)).label("mark"), cast(n * step, BigInteger).label("later")) for n in range(1, each))
    ).subquery()
    changed = {"id": table.c.id + weeks.c.mark, "due": table.c.due + weeks.c.later}
    copies = select(*(changed.get(column.name, column) for column in table.c)).join_from(table, weeks, true())
    db.execute(table.insert().from_select(list(table.c), copies.where(table.c.kind == start_timed_flow.__name__)))


def settle(db: Connection) -> None:
    """PostgreSQL gathers statistics by itself as tables grow, but not in the moment after a bulk load."""
    if db.dialect.name == "postgresql":
        db.execute(text("ANALYZE"))
