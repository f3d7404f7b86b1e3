"""Script lines for what front-desk staff and owners do."""

from datetime import datetime

from bot.engine.inputs import Act
from bot.features.booking import staff_bookings
from bot.features.booking.arranging import Wanted
from bot.features.booking.staff_classes import change_class
from bot.features.clients import staff_clients, staff_threads
from bot.refusal import Refusal
from bot.rehearsal.script import parse_local, script_line
from bot.rehearsal.stage import Stage
from bot.suggestions import did_you_mean
from bot.workspace import editing
from bot.workspace.faults import WorkspaceError
from storage import diary, groups
from storage.bookings import Booking

_BY = "staff"


def _moment(stage: Stage, written: str) -> datetime:
    local = parse_local(written)
    return stage.tenant.business.moment(local.date(), local.time())


def _next_booking(stage: Stage, name: str) -> Booking:
    with stage.runtime.database.read() as db:
        ahead = diary.bookings_of(db, stage.contact_of(name), stage.now, 1)[0]
    if not ahead:
        raise Refusal(f"{name} has no booking ahead")
    return ahead[0]


@script_line(r"staff for (\S+) book (\S+) (\S+ \S+)")
def book(stage: Stage, name: str, service: str, start: str) -> None:
    contact = staff_clients.add_client(stage.runtime, stage.tenant, stage.address_of(name), "")
    wanted = Wanted(service=service, start=_moment(stage, start))
    staff_bookings.book(stage.runtime, stage.tenant, contact.id, wanted, by=_BY)


@script_line(r"staff for (\S+) move to (\S+ \S+)")
def move(stage: Stage, name: str, start: str) -> None:
    staff_bookings.move_booking(stage.runtime, stage.tenant, _next_booking(stage, name), _moment(stage, start), by=_BY)


@script_line(r"staff for (\S+) cancel")
def cancel(stage: Stage, name: str) -> None:
    staff_bookings.cancel_booking(stage.runtime, stage.tenant, _next_booking(stage, name), by=_BY)


@script_line(r"staff hand back (\S+)")
def hand_back(stage: Stage, name: str) -> None:
    staff_threads.hand_back(stage.runtime, stage.tenant, stage.address_of(name))


@script_line(r"staff opt out (\S+)")
def opt_out(stage: Stage, name: str) -> None:
    staff_clients.record_opt_out(stage.runtime, stage.tenant, stage.address_of(name))


@script_line(r"staff cancel (\S+) (\S+ \S+)")
def cancel_class(stage: Stage, service: str, start: str) -> None:
    change_class(stage.runtime, stage.tenant, service, parse_local(start))


@script_line(r"staff move (\S+) (\S+ \S+) to (.+)")
def move_class(stage: Stage, service: str, start: str, to: str) -> None:
    change_class(stage.runtime, stage.tenant, service, parse_local(start), to=parse_local(to), anyway=True)


@script_line(r"staff substitute (\S+) (\S+ \S+) with (.+)")
def substitute(stage: Stage, service: str, start: str, teacher: str) -> None:
    change_class(stage.runtime, stage.tenant, service, parse_local(start), substitute=teacher, anyway=True)


@script_line(r"group (\S+) has (.+)")
def group(stage: Stage, name: str, members: str) -> None:
    business = stage.tenant.business
    if name not in business.groups:
        raise Refusal(f"'{name}' is not listed under 'groups:'. {did_you_mean(name, business.groups)}")
    join = Act(lambda turn: groups.add(turn.db, business.id, name, turn.contact.id))
    for member in members.replace(",", " ").split():
        stage.runtime.turn_at(stage.tenant, stage.address_of(member), join)


@script_line(r'edit (\S+) "([^"]+)" to "([^"]*)"')
def edit(stage: Stage, file: str, old: str, new: str) -> None:
    """Publish the workspace with that text replaced, confirming whatever it does to bookings."""
    files = editing.files_of(stage.runtime, stage.tenant.business.id, stage.tenant.version)
    if old not in files.get(file, ""):
        raise Refusal(f"{file} does not have '{old}' in it")
    try:
        stage.republish(editing.draft(files | {file: files[file].replace(old, new)}))
    except WorkspaceError as error:
        raise Refusal(f"that edit leaves a fault: {error}") from None
