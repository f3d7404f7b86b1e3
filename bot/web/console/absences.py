"""Marking someone absent, and then dealing with each of their classes and appointments."""

from datetime import datetime, timedelta

from flask import request
from werkzeug import Response

from bot.features.booking import staff_classes
from bot.features.booking.events import STAFF_BOOKED
from bot.features.booking.staff_classes import staff_names
from bot.web.console import typed
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, form, page
from bot.web.console.schedule import MOST_NOTICES, Engagement, change_and_tell, engagements
from storage import absences, notices
from storage.absences import Absence
from storage.classes import Class
from storage.database import Connection
from storage.notices import Notice

_LATELY = timedelta(days=1)


@page("/schedule/absences/", FRONT_DESK)
def absence_list(console: Console) -> str:
    with console.read() as db:
        ahead = absences.ending_after(db, console.business.id, console.now)
        names = staff_names(db, console.tenant, console.now)
    return console.render("absences.html", ahead=ahead, names=names, day=typed.day_shown(console))


@form("/schedule/absences/", FRONT_DESK, shown_on=absence_list)
def mark_absent(console: Console) -> Response:
    first, last = typed.day("first", "the first day"), typed.day("last", "the last day")
    absence = staff_classes.mark_absent(console.runtime, console.tenant, request.form.get("staff", ""), first, last)
    return console.done(f"{absence.staff} is marked absent. No client has been told yet.", "cover", absence=absence.id)


@page("/schedule/absences/<absence>", FRONT_DESK)
def cover(console: Console, absence: Absence) -> str:
    with console.read() as db:
        uncovered = uncovered_in(console, db, absence)
        recent = notices.made_since(db, console.business.id, console.now - _LATELY, MOST_NOTICES)
        names = [name for name in staff_names(db, console.tenant, console.now) if name != absence.staff]
    told = [(notice, who) for notice, who in recent if _is_because_of(absence, notice)]
    return console.render("cover.html", absence=absence, uncovered=uncovered, names=names, notices=told)


def _is_because_of(absence: Absence, notice: Notice) -> bool:
    heard = notice.last_heard
    if notice.event == STAFF_BOOKED or heard.get("staff") != absence.staff:
        return False
    return absence.start <= datetime.fromisoformat(heard["when"]) < absence.finish


def uncovered_in(console: Console, db: Connection, absence: Absence) -> list[Engagement]:
    # What began before the absence may run into it.
    span = max(absence.start, console.now) - _LATELY, min(absence.finish, console.now + timedelta(days=366))
    theirs = (each for each in engagements(console, db, span) if each.needs_cover and each.staff == absence.staff)
    return [each for each in theirs if each.finish > absence.start]


@form("/schedule/absences/<absence>/classes/<int:class_>/substitute", FRONT_DESK, shown_on=cover)
def cover_class(console: Console, absence: Absence, class_: Class) -> Response:
    name = request.form.get(f"substitute-{class_.id}", "")
    told = change_and_tell(console, class_, substitute=name)
    notice = f"{name.strip()} takes {console.title(class_.service)} {console.show(class_.start)}. {told}"
    return console.done(notice, "cover", absence=absence.id)


@form("/schedule/absences/<absence>/classes/<int:class_>/cancel", FRONT_DESK, shown_on=cover)
def cancel_uncovered_class(console: Console, absence: Absence, class_: Class) -> Response:
    told = change_and_tell(console, class_)
    notice = f"{console.title(class_.service)} {console.show(class_.start)} is cancelled. {told}"
    return console.done(notice, "cover", absence=absence.id)


@form("/schedule/absences/<absence>/end", FRONT_DESK)
def end_absence(console: Console, absence: Absence) -> Response:
    staff_classes.end_absence(console.runtime, absence)
    notice = "It can be booked again." if absence.service else f"{absence.staff} is no longer marked absent."
    return console.done(notice, "absence_list")
