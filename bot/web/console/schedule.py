"""The schedule: a day, a week, and one class with its roster."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from flask import request
from werkzeug import Response

from bot.features.booking import staff_classes
from bot.features.booking.attendance import has_attended
from bot.features.booking.schedule_rules import is_absent
from bot.features.booking.seats import CLIENT_NOTES
from bot.features.booking.staff_classes import staff_names
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.bookings import slot_value
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, Tab, form, page
from storage import absences, diary, notices
from storage.bookings import Booking
from storage.classes import Class
from storage.database import Connection
from storage.diary import Attendee, Filling, Meeting, Span

MOST_NOTICES = 200

_DAY = timedelta(days=1)
_CHANGES_SHOWN_FOR = timedelta(days=7)


@dataclass(frozen=True)
class Engagement:
    """A class, an appointment or a team's meeting."""

    start: datetime
    staff: str | None
    needs_cover: bool
    class_: Filling | None = None
    appointment: Attendee | None = None
    meeting: Meeting | None = None

    @property
    def finish(self) -> datetime:
        if self.class_:
            return self.class_.row.finish
        return self.appointment.booking.finish if self.appointment else self.start


def _is_listed(attendee: Attendee) -> bool:
    """A no-show whose seat went to someone else stays on the lists."""
    return attendee.booking.status != "cancelled"


def engagements(console: Console, db: Connection, span: Span) -> list[Engagement]:
    business, now = console.business, console.now
    away = absences.ending_after(db, business.id, now)

    def needs_cover(row: Class | Booking) -> bool:
        return row.finish > now and is_absent(business, away, row)

    found = [
        Engagement(each.row.start, each.row.staff, each.row.open and needs_cover(each.row), each)
        for each in diary.classes_in(db, business.id, span, now)
        if each.booked or not business.is_closed(business.local(each.row.start).date())
    ]
    for each in filter(_is_listed, diary.appointments_in(db, business.id, span, now)):
        row = each.booking
        is_open = row.status == "confirmed" and not has_attended(row)
        found.append(Engagement(row.start, row.staff, is_open and needs_cover(row), appointment=each))
    for meeting in diary.meetings_in(db, business.id, span) if console.has_team else ():
        found.append(Engagement(meeting.start, None, False, meeting=meeting))
    return sorted(found, key=lambda each: each.start)


@page("/schedule/", FRONT_DESK, tab=Tab("Schedule", 20, "schedule"))
def schedule_day(console: Console) -> str:
    day = typed.day_shown(console)
    span = typed.span_of(console, day)
    with console.read() as db:
        booked = diary.booked_in(db, console.business.id, span)
        return console.render(
            "day.html",
            day=day,
            step=_DAY,
            engagements=engagements(console, db, span),
            noted=[each for each in booked if CLIENT_NOTES in each.booking.notes],
            line=diary.in_line(db, console.business.id, (max(span[0], console.now), span[1]), None),
            absent=[each for each in absences.ending_after(db, console.business.id, span[0]) if each.start < span[1]],
        )


@page("/schedule/week", FRONT_DESK)
def schedule_week(console: Console) -> str:
    day = typed.day_shown(console)
    monday = day - day.weekday() * _DAY
    days: dict[date, list[Engagement]] = {monday + ahead * _DAY: [] for ahead in range(7)}
    with console.read() as db:
        for each in engagements(console, db, typed.span_of(console, monday, days=7)):
            days[console.business.local(each.start).date()].append(each)
    return console.render("week.html", day=day, step=7 * _DAY, days=days)


@page("/schedule/classes/<int:class_>", FRONT_DESK)
def roster(console: Console, class_: Class) -> str:
    business, now = console.business, console.now
    with console.read() as db:
        everyone = diary.roster(db, class_.id, now)
        return console.render(
            "roster.html",
            class_=class_,
            slot=slot_value(class_.start, class_.id),
            booked=[each for each in everyone if _is_listed(each) and each.booking.status != "held"],
            held=[each for each in everyone if each.booking.status == "held"],
            cancelled=[each for each in everyone if not _is_listed(each)],
            line=diary.in_line(db, business.id, (class_.start, class_.finish), class_.id),
            is_absent=is_absent(business, absences.ending_after(db, business.id, now), class_),
            notices=notices.of_class(db, class_.id),
            names=staff_names(db, console.tenant, now),
        )


def change_and_tell(
    console: Console, class_: Class, *, to: datetime | None = None, substitute: str | None = None
) -> str:
    """Change the class, and say where to see who knows of it."""
    anyway = "anyway" in request.form
    booked = staff_classes.change_class_with_id(
        console.runtime, console.tenant, class_.id, to=to, substitute=substitute, anyway=anyway
    )
    return "See below who has been told." if booked else "Nobody was booked."


@form("/schedule/classes/<int:class_>/substitute", FRONT_DESK, shown_on=roster)
def substitute_class(console: Console, class_: Class) -> Response:
    name = request.form.get("substitute", "")
    told = change_and_tell(console, class_, substitute=name)
    return console.done(f"{name.strip()} takes the class. {told}", "roster", class_=class_.id)


@form("/schedule/classes/<int:class_>/move", FRONT_DESK, shown_on=roster)
def move_class(console: Console, class_: Class) -> Response:
    to = datetime.combine(typed.day("new_day", "the new day"), typed.clock("new_time", "the new time"))
    if console.business.moment(to.date(), to.time()) == class_.start:
        raise Refusal("the class is already at that time")
    told = change_and_tell(console, class_, to=to)
    return console.done(f"The class has moved. {told}", "roster", class_=class_.id)


@form("/schedule/classes/<int:class_>/cancel", FRONT_DESK, shown_on=roster)
def cancel_class(console: Console, class_: Class) -> Response:
    told = change_and_tell(console, class_)
    return console.done(f"The class is cancelled. {told}", "roster", class_=class_.id)


@page("/schedule/changes", FRONT_DESK)
def notice_list(console: Console) -> str:
    with console.read() as db:
        listed = notices.made_since(db, console.business.id, console.now - _CHANGES_SHOWN_FOR, MOST_NOTICES)
    return console.render("notices.html", notices=listed, days=_CHANGES_SHOWN_FOR.days, most=MOST_NOTICES)
