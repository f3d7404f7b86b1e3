"""Importing a file into a business that an office serves."""

from collections import Counter

from bot.importing import layout, moving_in
from bot.importing.choices import Chosen, DateOrder, Kind
from bot.importing.classes import schedule_with
from bot.importing.moving_in import Arrivals, Progress, Report
from bot.importing.sheets import Spreadsheet
from bot.office import editing
from bot.office.office import Office
from bot.workspace import schedule_file
from bot.workspace.publishing import Edit
from storage import jobs, parts
from storage.database import Connection
from storage.jobs import PRESUMED_DEAD
from storage.parts import AtOnce, InParts, Writer
from storage.trying import copy_of, try_out


def import_file(
    office: Office,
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
    file, desk, now = Spreadsheet(name, content, sheet), office.desks[business], office.clock()
    kind = kind or layout.kind_of(file, columns or {})
    table, report = layout.settled_table(file, layout.COLUMNS[kind], columns or {}, desk.business), Report(kind)
    if kind == "schedule":
        files = dict(editing.files_of(office, business, desk.version))
        kept = "" if replace else files.get(schedule_file.FILE, "")
        files[schedule_file.FILE] = schedule_with(table, desk.business, kept, now, dates, report.counts)
        edit = Edit(based_on=desk.version, author=author, note="Imported a schedule", confirmed=confirmed)
        if dry_run:
            report.affected = editing.affected_by(office, business, files)
        else:
            editing.publish(office, business, files, edit)
        return report

    table.below = iter(progress(table.below, "Reading", file.length))
    arrivals = moving_in.read_arrivals(table, desk, now, dates, report)

    def take_in(writer: Writer) -> Counter[str]:
        return moving_in.take_in(writer, desk, arrivals, now, author, progress)

    def at_once(db: Connection) -> Counter[str]:
        return take_in(AtOnce(db))

    if _would_hold_up_texts(office, arrivals):
        if dry_run or arrivals.bookings:
            with copy_of(office.database) as copy:
                counts = copy.write(at_once)
        if not dry_run:
            counts = take_in(InParts(office.database))
    else:
        counts = try_out(office.database, at_once) if dry_run else office.database.write(at_once)
    report.counts = counts + report.counts
    return report


def _would_hold_up_texts(office: Office, arrivals: Arrivals) -> bool:
    """SQLite has one writer, so a client's text would wait for the whole import."""
    is_long = len(arrivals.people) + len(arrivals.bookings) > parts.AT_A_TIME
    with office.database.read() as db:
        return is_long and db.dialect.name == "sqlite" and jobs.count_workers(db, office.clock() - PRESUMED_DEAD) > 0
