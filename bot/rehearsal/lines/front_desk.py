"""Script lines for what front-desk staff do."""

from datetime import datetime

from bot.booking.arranging import Wanted
from bot.office import staff
from bot.refusal import Refusal
from bot.rehearsal.script import parse_local, script_line
from bot.rehearsal.stage import Stage
from storage import diary
from storage.bookings import Booking

_BY = "staff"


def _moment(stage: Stage, written: str) -> datetime:
    local = parse_local(written)
    return stage.desk.business.moment(local.date(), local.time())


def _next_booking(stage: Stage, name: str) -> Booking:
    with stage.office.database.read() as db:
        ahead = diary.bookings_of(db, stage.contact_of(name), stage.now, 1)[0]
    if not ahead:
        raise Refusal(f"{name} has no booking ahead")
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


@script_line(r"staff hand back (\S+)")
def hand_back(stage: Stage, name: str) -> None:
    staff.hand_back(stage.office, stage.desk, stage.address_of(name))


@script_line(r"staff opt out (\S+)")
def opt_out(stage: Stage, name: str) -> None:
    staff.record_opt_out(stage.office, stage.desk, stage.address_of(name))


@script_line(r"staff cancel (\S+) (\S+ \S+)")
def cancel_class(stage: Stage, service: str, start: str) -> None:
    staff.change_class(stage.office, stage.desk, service, parse_local(start))


@script_line(r"staff move (\S+) (\S+ \S+) to (.+)")
def move_class(stage: Stage, service: str, start: str, to: str) -> None:
    staff.change_class(stage.office, stage.desk, service, parse_local(start), to=parse_local(to), anyway=True)


@script_line(r"staff substitute (\S+) (\S+ \S+) with (.+)")
def substitute(stage: Stage, service: str, start: str, teacher: str) -> None:
    staff.change_class(stage.office, stage.desk, service, parse_local(start), substitute=teacher, anyway=True)
