"""Opening hours and closed days, and each staff member's hours and days away."""

from collections.abc import Callable
from datetime import timedelta

from flask import request
from werkzeug import Response

from bot.business.spelling import with_their_years
from bot.features.booking.schedule_rules import Snapshot, is_in_opening_hours
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, form, page
from bot.web.console.settings import fields
from bot.web.console.settings.saving import Published, changing, entry_named, save, shown
from bot.workspace.rewriting import Keys
from bot.workspace.versions import Files


def _dates_at(published: Published, keys: Keys) -> list[str]:
    return with_their_years(published.at(*keys) or [])


@page("/settings/hours", OWNER)
def opening_hours(console: Console) -> str:
    """Shows the business's own hours or, with an id, that staff member's."""
    base = shown(console)
    name = entry_named(base.business.staff)
    return console.render(
        "settings/hours.html",
        base=base,
        id=name,
        week=fields.week_fields(base.business.staff[name].hours if name else base.business.hours),
        dates=_dates_at(base, _where_dates_are(name)),
        still_on=[] if name else _outside_opening_hours(console),
    )


def _outside_opening_hours(console: Console) -> list[str]:
    """Gives what can be booked while the opening hours say that the business is closed."""
    business = console.business
    with console.read() as db:
        rows = [row for row in Snapshot.read(db, business, console.now).classes if row.start > console.now]
    found = [
        f"{console.title(row.service)} on {business.local(row.start):%A} at {console.clock(row.start)}"
        for row in sorted(rows, key=lambda row: (business.local(row.start).weekday(), business.local(row.start).time()))
        if not is_in_opening_hours(business, row.start, row.finish)
    ]
    for day in (console.today + timedelta(ahead) for ahead in range(7)):
        for name, member in business.staff.items():
            shifts = business.spans_on(member.hours, day) if member.hours else []
            if not all(is_in_opening_hours(business, *shift) for shift in shifts):
                found.append(f"Appointments with {name} on {day:%A}, who has hours of their own")
    return list(dict.fromkeys(found))


def _where_dates_are(name: str | None) -> Keys:
    return ("staff", name, "away") if name else ("closed",)


@form("/settings/hours", OWNER, shown_on=opening_hours)
def save_hours(console: Console) -> Response:
    base = shown(console)
    name = entry_named(base.business.staff)
    section: Keys = ("staff", name) if name else ()
    was = base.business.staff[name].hours if name else base.business.hours
    change = changing(console, base, section, {("hours",): fields.week(was, base.at(*section, "hours"))})
    note = f"Changed {name}'s hours" if name else "Changed the opening hours"
    return save(console, change, note, "opening_hours", id=name)


@form("/settings/closed", OWNER, shown_on=opening_hours)
def close_days(console: Console) -> Response:
    first = typed.day("first", "the first day")
    last = typed.day("last", "the last day") if fields.line("last") else first
    yearly = "yearly" in request.form
    if last < first:
        raise Refusal("the last day is before the first")
    if last < console.today and not yearly:
        raise Refusal("those days have passed")
    if yearly and (last - first).days >= 365:
        raise Refusal("days that come round every year must be under a year from first to last")
    days = " to ".join(dict.fromkeys(f"{day:%B} {day.day}" if yearly else day.isoformat() for day in (first, last)))
    return _save_dates(console, lambda dates: [*dict.fromkeys([*dates, days])], f"Closed {days}", f"is away {days}")


@form("/settings/closed/remove", OWNER, shown_on=opening_hours)
def reopen_days(console: Console) -> Response:
    days = request.form.get("days", "")
    return _save_dates(
        console, lambda dates: [each for each in dates if each != days], f"Reopened {days}", f"is not away {days}"
    )


def _save_dates(console: Console, amended: Callable[[list[str]], list[str]], note: str, of_staff: str) -> Response:
    """Whatever the list now holds is amended, so two people can each add to it."""
    name = entry_named(shown(console).business.staff)
    keys = _where_dates_are(name)

    def change(current: Published) -> Files:
        dates = _dates_at(current, keys)
        return current.files if amended(dates) == dates else current.with_values({keys: amended(dates)})

    return save(console, change, f"{name} {of_staff}" if name else note, "opening_hours", id=name)


@page("/settings/staff", OWNER)
def staff_list(console: Console) -> str:
    now = shown(console).business
    gives = {name: [each.name for each in now.services.values() if name in each.staff] for name in now.staff}
    return console.render("settings/staff.html", gives=gives)


@form("/settings/staff", OWNER, shown_on=staff_list)
def add_staff_member(console: Console) -> Response:
    name = fields.line("name", "their name") or ""

    def change(current: Published) -> Files:
        if name.casefold() in map(str.casefold, current.business.staff):
            raise Refusal(f"{name} is already on the staff")
        if current.business.hours is None:
            raise Refusal("give the business its opening hours first, for someone new begins with those")
        return current.with_values({("staff", name): {}})

    return save(console, change, f"Added {name} to the staff", "opening_hours", id=name)


@form("/settings/staff/remove", OWNER, shown_on=opening_hours)
def remove_staff_member(console: Console) -> Response:
    if (name := entry_named(shown(console).business.staff)) is None:
        raise Refusal("say whom to remove")

    def from_services_too(current: Published) -> Files:
        theirs = {id: service for id, service in current.business.services.items() if name in service.staff}
        if alone := [str(service.name) for service in theirs.values() if len(service.staff) == 1]:
            raise Refusal(f"nobody else gives {', '.join(alone)}. First give that to someone else, or remove it")
        rest: dict[Keys, list[str]] = {
            ("services", id, "staff"): [each for each in theirs[id].staff if each != name] for id in theirs
        }
        return current.with_values({**rest, ("staff", name): None})

    return save(console, from_services_too, f"Removed {name} from the staff", "staff_list")
