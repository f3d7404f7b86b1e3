"""Services and their prices."""

from typing import Any

from flask import request
from werkzeug import Response

from bot.features.booking.values import offering
from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, Tab, form, page
from bot.web.console.settings import fields
from bot.web.console.settings.saving import Published, changing, entry_named, save, shown
from bot.web.console.settings.team import team_settings
from bot.workspace import schedule_file
from bot.workspace.keywords import refuse_for_settings
from bot.workspace.rewriting import Keys
from bot.workspace.schedule_rows import ScheduleRows
from bot.workspace.versions import Files


@page("/settings/", OWNER, tab=Tab("Settings", 60, "settings"))
def settings(console: Console) -> str:
    if not console.takes_bookings:
        return team_settings(console)
    now = shown(console).business
    offered = {
        id: [offering(now, id, each) for each in service.variants or [None]] for id, service in now.services.items()
    }
    return console.render("settings/services.html", services=now.services, offered=offered)


@page("/settings/service", OWNER)
def edit_service(console: Console) -> str:
    base = shown(console)
    id = entry_named(base.business.services)
    service, written = base.business.services.get(id or ""), base.at("services", id) if id else {}
    return console.render("settings/service.html", base=base, id=id, service=service, written=written, fields=fields)


@form("/settings/service", OWNER, shown_on=edit_service)
def save_service(console: Console) -> Response:
    base = shown(console)
    id = entry_named(base.business.services)
    name = fields.phrase(base.business, "name", id and base.at("services", id, "name"), "the service a name")
    called = name if isinstance(name, str) else next(iter(name.values()))
    was = base.business.services.get(id or "")
    refuse_for_settings(console.tenant, fields.words("keywords") or (), was.keywords if was else ())
    staff = _staff_ticked(was.staff if was else ())
    typed: dict[Keys, Any] = {
        ("name",): name,
        ("keywords",): fields.words("keywords"),
        ("staff",): staff or None,
        ("length",): fields.line("length", "its length, like 60 minutes"),
        ("buffer",): fields.line("buffer"),
        ("price",): fields.line("price", "its price, or write free"),
    }
    for number, variant in enumerate(was.variants if was else ()):
        typed |= {("variants", variant, key): fields.line(f"{key}-{number}") for key in ("length", "price")}
    section = ("services", id or fields.new_id(called, base.business.services))
    if id is None:
        typed = {(): {key: value for (key,), value in typed.items() if value}}
    if staff and id and _classes_of(base, id):
        raise Refusal("this is a class, with times on the timetable. Remove those before you give it to staff")
    note = f"{'Changed' if id else 'Added'} {called}"
    return save(console, changing(console, base, section, typed), note, "settings")


def _staff_ticked(before: tuple[str, ...]) -> list[str]:
    """The order of a service's staff says who is offered first, and the boxes must not change it."""
    ticked = request.form.getlist("staff")
    return list(dict.fromkeys([*(each for each in before if each in ticked), *ticked]))


@form("/settings/service/remove", OWNER, shown_on=edit_service)
def remove_service(console: Console) -> Response:
    base = shown(console)
    id = entry_named(base.business.services)
    if id is None:
        raise Refusal("say which service to remove")
    remove = changing(console, base, ("services", id), {(): None})

    def with_its_classes(current: Published) -> Files:
        lines = _classes_of(current, id)
        rest = {schedule_file.FILE: ScheduleRows(current.files[schedule_file.FILE]).without(lines)} if lines else {}
        return {**remove(current), **rest}

    return save(console, with_its_classes, f"Removed {base.business.services[id].name}", "settings")


def _classes_of(published: Published, service: str) -> set[int]:
    """Gives the lines of the service's classes in the schedule."""
    timetable = schedule_file.read_schedule(published.files.get(schedule_file.FILE, ""), published.business)
    return {line for entry, line in timetable.items() if entry.service == service}
