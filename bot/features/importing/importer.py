"""Importing a file into a business that is being served."""

from collections import Counter

from bot.features.importing import layout, moving_in
from bot.features.importing.choices import Chosen, DateOrder, Kind
from bot.features.importing.classes import schedule_with
from bot.features.importing.moving_in import Arrivals, Progress, Report
from bot.features.importing.sheets import Spreadsheet
from bot.runtime.runtime import Runtime
from bot.workspace import editing, schedule_file
from bot.workspace.publishing import Edit
from storage import jobs, parts
from storage.database import Connection
from storage.jobs import PRESUMED_DEAD
from storage.parts import AtOnce, InParts, Writer
from storage.trying import copy_of, try_out


def import_file(
    runtime: Runtime,
    business: str,
    name: str,
    content: bytes,
    *,
    author: str | None,
    kind: Kind | None = None,
    dry_run: bool = False,
    dates: DateOrder | None = None,
    sheet: str | None = None,
    columns: Chosen | None = None,
    replace: bool = False,
    confirmed: str | None = None,
    progress: Progress = moving_in.unshown,
) -> Report:
    """Raises WorkspaceError, with nothing changed, for a file with any fault.

    A schedule is published as an edit, so it may raise what an edit does. With `replace`, it is the whole timetable.
    """
    file, tenant, now = Spreadsheet(name, content, sheet), runtime.tenants[business], runtime.clock()
    kind = kind or layout.kind_of(file, columns or {})
    table, report = layout.settled_table(file, layout.COLUMNS[kind], columns or {}, tenant.business), Report(kind)
    if kind == "schedule":
        files = dict(editing.files_of(runtime, business, tenant.version))
        kept = "" if replace else files.get(schedule_file.FILE, "")
        files[schedule_file.FILE] = schedule_with(table, tenant.business, kept, now, dates, report.counts)
        edit = Edit(based_on=tenant.version, author=author, note="Imported a schedule", confirmed=confirmed)
        if dry_run:
            report.affected = editing.affected_by(runtime, business, files)
        else:
            editing.publish(runtime, business, files, edit)
        return report

    table.below = iter(progress(table.below, "Reading", file.length))
    arrivals = moving_in.read_arrivals(table, tenant, now, dates, report)

    def take_in(writer: Writer) -> Counter[str]:
        return moving_in.take_in(writer, tenant, arrivals, now, author, progress)

    def at_once(db: Connection) -> Counter[str]:
        return take_in(AtOnce(db))

    if _would_hold_up_texts(runtime, arrivals):
        if dry_run or arrivals.bookings:
            with copy_of(runtime.database) as copy:
                counts = copy.write(at_once)
        if not dry_run:
            counts = take_in(InParts(runtime.database))
    else:
        counts = try_out(runtime.database, at_once) if dry_run else runtime.database.write(at_once)
    report.counts = counts + report.counts
    return report


def _would_hold_up_texts(runtime: Runtime, arrivals: Arrivals) -> bool:
    """SQLite has one writer, so a client's text would wait for the whole import."""
    is_long = len(arrivals.people) + len(arrivals.bookings) > parts.AT_A_TIME
    with runtime.database.read() as db:
        return is_long and db.dialect.name == "sqlite" and jobs.count_workers(db, runtime.clock() - PRESUMED_DEAD) > 0
