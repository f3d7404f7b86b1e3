"""Changing a class, and marking someone absent."""

import secrets
from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.engine.tenant import Tenant
from bot.features.booking import class_changes, seats
from bot.features.booking.schedule_rules import Snapshot, is_absent, new_concerns
from bot.features.users.access import LONGEST_NAME
from bot.refusal import NeedsConfirming, Refusal
from bot.runtime.runtime import Runtime
from bot.suggestions import did_you_mean
from nlu import fold
from storage import absences, classes, diary, jobs
from storage.absences import Absence
from storage.database import Connection

_LONGEST_ABSENCE = timedelta(days=92)
_IS_OVER = "that time has passed. A class that is over cannot be changed"


def change_class(
    runtime: Runtime,
    tenant: Tenant,
    service: str,
    start: datetime,
    *,
    place: str | None = None,
    to: datetime | None = None,
    substitute: str | None = None,
    anyway: bool = False,
) -> int:
    """`change_class_with_id`, for a class named as people name it. `place` picks between classes otherwise alike."""
    business, now = tenant.business, runtime.clock()
    if service not in business.services:
        raise Refusal(f"there is no service '{service}'. {did_you_mean(service, business.services)}")
    moment = business.moment(start.date(), start.time())
    if moment + business.services[service].length <= now:
        raise Refusal(_IS_OVER)
    with runtime.database.read() as db:
        found = classes.between(db, business.id, [service], moment, moment, now)
    found = [row for row in found if place is None or fold(row.place or "") == fold(place)]
    if not found:
        raise Refusal(f"there is no {service} class at {start:%Y-%m-%d %H:%M}")
    if len(found) > 1:
        places = ", ".join(str(row.place) for row in found)
        raise Refusal(f"there are {len(found)} such classes. Name the place: {places}")
    return change_class_with_id(runtime, tenant, found[0].id, to=to, substitute=substitute, anyway=anyway)


def change_class_with_id(
    runtime: Runtime,
    tenant: Tenant,
    class_id: int,
    *,
    to: datetime | None = None,
    substitute: str | None = None,
    anyway: bool = False,
) -> int:
    """Move the class, give it a substitute or, with neither, cancel it. Gives the number of bookings in it.

    `to` is on the business's wall clock. A change that breaks a schedule rule needs `anyway`.
    """
    if substitute is not None and not 0 < len(substitute := " ".join(substitute.split())) <= LONGEST_NAME:
        raise Refusal(f"give the substitute's name, in up to {LONGEST_NAME} letters")
    now, new_start = runtime.clock(), to and tenant.business.moment(to.date(), to.time())
    if to and tenant.business.is_closed(to.date()):
        raise Refusal(f"the business is closed on {to:%Y-%m-%d}")

    def change(db: Connection) -> int:
        was = classes.lock(db, class_id, now)
        if was is None or not was.open:
            raise Refusal("that class has already been cancelled")
        if was.finish <= now:
            raise Refusal(_IS_OVER)
        if new_start and new_start <= now:
            raise Refusal("that time has passed. A class can be moved only to a time ahead")
        teacher = _as_known(substitute, staff_names(db, tenant, now)) if substitute else was.staff
        if substitute and teacher == was.staff and not new_start:
            raise Refusal(f"{teacher} already takes that class")
        changed = replace(was, staff=teacher, open=bool(new_start or substitute))
        if new_start:
            changed = replace(changed, start=new_start, finish=new_start + (was.finish - was.start))
        before = Snapshot.read(db, tenant.business, now)
        if changed.open and is_absent(tenant.business, before.absences, changed):
            how = "away that day" if tenant.business.is_away(teacher, changed.start) else "marked absent then"
            raise Refusal(f"{teacher} is {how}")
        after = replace(before, classes=[changed if row.id == was.id else row for row in before.classes])
        if changed.open and not anyway and (concerns := new_concerns(before, after)):
            raise NeedsConfirming(concerns)
        return class_changes.change_class(db, was, changed, now)

    return runtime.database.write(change)


def _as_known(typed: str, names: list[str]) -> str:
    return next((name for name in names if fold(name) == fold(typed)), typed)


def staff_names(db: Connection, tenant: Tenant, now: datetime) -> list[str]:
    """Everyone who takes appointments or classes, substitutes too."""
    ahead = diary.classes_in(db, tenant.business.id, (now, now + tenant.business.suggest_within), now)
    names = {*tenant.business.staff, *(row.staff for row in tenant.timetable), *(each.row.staff for each in ahead)}
    return sorted(filter(None, names), key=fold)


def mark_absent(runtime: Runtime, tenant: Tenant, name: str, first: date, last: date) -> Absence:
    """Their times and classes go off sale. What is already booked stays, for staff to deal with one by one."""
    business, now = tenant.business, runtime.clock()
    if last < first:
        raise Refusal("the last day is before the first")
    if last - first > _LONGEST_ABSENCE:
        raise Refusal(f"an absence lasts at most {_LONGEST_ABSENCE.days} days. For longer, change the timetable")
    span = business.moment(first), business.moment(last + timedelta(days=1))
    if span[1] <= now:
        raise Refusal("those days have passed")

    def add(db: Connection) -> Absence:
        if name not in (names := staff_names(db, tenant, now)):
            raise Refusal(f"nobody called '{name}' works here. {did_you_mean(name, names)}")
        return absences.add_unless_known(db, Absence(secrets.token_hex(8), business.id, name, *span))

    return runtime.database.write(add)


def end_absence(runtime: Runtime, absence: Absence) -> None:
    def end(db: Connection) -> None:
        absences.remove(db, absence.id)
        jobs.add(db, [seats.offering_job(absence.business, runtime.clock())])

    runtime.database.write(end)
