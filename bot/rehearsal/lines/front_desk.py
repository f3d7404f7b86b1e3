"""Script lines for what staff do on a client's behalf."""

from datetime import datetime

from bot.booking.arranging import Wanted
from bot.jobs import staff
from bot.rehearsal.script import parse_local, script_line
from bot.rehearsal.stage import Stage
from storage import contacts, diary
from storage.bookings import Booking

_BY = "staff"


def _moment(stage: Stage, written: str) -> datetime:
    local = parse_local(written)
    return stage.desk.business.moment(local.date(), local.time())


def _next_booking(stage: Stage, name: str) -> Booking:
    with stage.office.database.read() as db:
        contact = contacts.find(db, stage.desk.business.id, stage.address_of(name))
        ahead = diary.bookings_of(db, contact.id, stage.now, 1)[0] if contact else []
    if not ahead:
        raise ValueError(f"{name} has no booking ahead")
    return ahead[0]


@script_line(r"staff for (\S+) book (\S+) (\S+ \S+)")
def book(stage: Stage, name: str, service: str, start: str) -> None:
    contact = staff.add_client(stage.office, stage.desk, stage.address_of(name), "")
    staff.book(stage.office, stage.desk, contact.id, Wanted(service=service, start=_moment(stage, start)), by=_BY)


@script_line(r"staff for (\S+) move to (\S+ \S+)")
def move(stage: Stage, name: str, start: str) -> None:
    staff.move_booking(stage.office, stage.desk, _next_booking(stage, name), _moment(stage, start), by=_BY)


@script_line(r"staff for (\S+) cancel")
def cancel(stage: Stage, name: str) -> None:
    staff.cancel_booking(stage.office, stage.desk, _next_booking(stage, name), by=_BY)
