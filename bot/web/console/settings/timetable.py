"""The timetable, a row of schedule.csv at a time."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date, time

from flask import abort, request
from werkzeug import Response

from bot.business.timetable import ClassTime
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, form, page
from bot.web.console.settings import fields
from bot.web.console.settings.saving import Conflict, Published, save, shown
from bot.workspace.schedule_file import FILE, read_schedule, term_cells
from bot.workspace.schedule_rows import Cells, ScheduleRows, cells_of, refuse_formula
from bot.workspace.table import Row
from bot.workspace.versions import Files


def _by_line(published: Published) -> dict[int, list[ClassTime]]:
    """A row is one class for each of its days."""
    rows = defaultdict(list)
    for entry, line in read_schedule(published.files.get(FILE, ""), published.business).items():
        rows[line].append(entry)
    return dict(rows)


def _weekdays(entries: list[ClassTime]) -> list[str]:
    return [day for number, day in enumerate(fields.WEEKDAYS) if any(entry.day == number for entry in entries)]


def _row_named(published: Published) -> Row | None:
    if "line" not in request.args:
        return None
    row = ScheduleRows(published.files.get(FILE, "")).rows.get(request.args.get("line", 0, type=int))
    return row or abort(404, "There is no such class. It may have been removed.")


@page("/settings/timetable", OWNER)
def timetable(console: Console) -> str:
    base, by_service = shown(console), defaultdict(list)
    for line, entries in _by_line(base).items():
        first = entries[0]
        when = console.show(first.day) if isinstance(first.day, date) else fields.days_named(_weekdays(entries))
        by_service[first.service].append((line, when, first))
    return console.render("settings/timetable.html", base=base, by_service=by_service)


@page("/settings/class", OWNER)
def edit_class(console: Console) -> str:
    base = shown(console)
    row, everything = _row_named(base), _by_line(base)
    entries = everything[row.line] if row else []
    others = [each[0] for each in everything.values()]
    return console.render(
        "settings/class.html",
        base=base,
        row=row,
        entry=entries[0] if entries else None,
        days=_weekdays(entries),
        term=term_cells(entries[0]) if entries else {},
        weekdays=fields.WEEKDAYS,
        services=[(id, console.show(each.name)) for id, each in base.business.services.items() if not each.staff],
        teachers=sorted({*base.business.staff, *(each.staff for each in others if each.staff)}),
        rooms=sorted({each.place for each in others if each.place}),
    )


@form("/settings/class", OWNER, shown_on=edit_class)
def save_class(console: Console) -> Response:
    base = shown(console)
    row, cells = _row_named(base), _typed_cells()
    if cells["service"] not in base.business.services:
        raise Refusal("choose a service")
    note = f"{'Changed' if row else 'Added'} a class of {base.business.services[cells['service']].name}"
    was = _cells_for(_by_line(base)[row.line]) if row else {}
    if cells["day"] != was.get("day"):
        _refuse_a_past_date(console, cells)
    if row:
        # A cell that still means what it did keeps the owner's spelling.
        cells = {column: row[column] if text == was[column] else text for column, text in cells.items()}
    return save(console, _rewriting(row, cells), note, "timetable")


@form("/settings/class/remove", OWNER, shown_on=edit_class)
def remove_class(console: Console) -> Response:
    if (row := _row_named(shown(console))) is None:
        raise Refusal("say which class to remove")

    def without(current: Published) -> Files:
        rows = ScheduleRows(current.files.get(FILE, ""))
        if (still := rows.like(row)) is None:
            raise Refusal("someone else has just changed or removed this class. Look at the timetable again")
        return {**current.files, FILE: rows.without([still.line])}

    return save(console, without, f"Removed {row['service']} at {row['start']} from the timetable", "timetable")


def _refuse_a_past_date(console: Console, cells: Cells) -> None:
    if fields.line("date"):
        start = console.business.moment(date.fromisoformat(cells["day"]), time.fromisoformat(cells["start"]))
        if start <= console.now:
            raise Refusal(f"{console.show(start)} has passed")


def _typed_cells() -> dict[str, str]:
    days = [day for day in fields.WEEKDAYS if day in request.form.getlist("days")]
    if bool(days) == bool(fields.line("date")):
        raise Refusal("tick the days of the week or give one date, but not both")
    names = {column: fields.line(column) or "" for column in ("staff", "location")}
    for name in names.values():
        refuse_formula(name)
    ends = {"from": "the first day", "until": "the last day"}
    term = {name: typed.day(name, label).isoformat() if fields.line(name) else "" for name, label in ends.items()}
    if any(term.values()) and not days:
        raise Refusal("only a weekly class has a first and a last day. Clear them, or tick the days of the week")
    return {
        "service": request.form.get("service", ""),
        "day": fields.days_named(days) if days else typed.day("date", "the date").isoformat(),
        "start": f"{typed.clock('start', 'the start'):%H:%M}",
        "capacity": fields.line("capacity", "the number of seats") or "",
        **names,
        **term,
    }


def _cells_for(entries: list[ClassTime]) -> dict[str, str]:
    first = entries[0]
    return {
        "service": first.service,
        "day": first.day.isoformat() if isinstance(first.day, date) else fields.days_named(_weekdays(entries)),
        "start": f"{first.start:%H:%M}",
        "capacity": str(first.capacity),
        "staff": first.staff or "",
        "location": first.place or "",
        **term_cells(first),
    }


def _rewriting(row: Row | None, cells: Cells) -> Callable[[Published], Files]:
    def change(current: Published) -> Files:
        if row and cells == cells_of(row):
            return current.files
        rows = ScheduleRows(current.files.get(FILE, ""))
        still = rows.like(row) if row else None
        if row and still is None and request.form.get("seen") != str(current.version):
            alike = [cells_of(each) for each in rows.rows.values() if each["service"] == row["service"]]
            theirs = "\n".join(map(_in_a_line, alike)) or "(none)"
            raise Conflict(current.version, [(row["service"], theirs, _in_a_line(cells))], "Add mine beside theirs")
        return {**current.files, FILE: rows.with_row(still, cells)}

    return change


def _in_a_line(cells: Cells) -> str:
    parts = cells["day"], cells["start"], f"{cells['capacity']} seats", cells["staff"], cells["location"]
    term = (f"{column} {cells[column]}" for column in ("from", "until") if cells[column])
    return ", ".join(filter(None, (*parts, *term)))
