"""Importing a file into a business that an office serves."""

from collections import Counter
from dataclasses import replace as changed

from bot.importing import moving_in
from bot.importing.cells import DateOrder
from bot.importing.classes import schedule_with
from bot.importing.moving_in import Arrivals, Kind, Progress, Report
from bot.importing.sheets import Spreadsheet
from bot.jobs import editing
from bot.jobs.office import Office
from bot.jobs.runner import PRESUMED_DEAD
from bot.workspace import schedule_file
from bot.workspace.faults import Fault, WorkspaceError
from bot.workspace.publishing import Edit
from storage import jobs
from storage.database import Connection
from storage.trying import try_out

# SQLite has one writer, so a client's text waits for the whole import, and gives up after ten seconds.
MOST_BESIDE_A_SERVER = 3000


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
    replace: bool = False,
    confirmed: str | None = None,
    progress: Progress = moving_in.unshown,
) -> Report:
    """Raises WorkspaceError, with nothing changed, for a file with any fault.

    A schedule is published as an edit, so it may raise what an edit does. With `replace`, it is the whole timetable.
    """
    file, desk, now = Spreadsheet(name, content, sheet), office.desks[business], office.clock()
    kind = kind or moving_in.kind_of(file)
    table = file.table(moving_in.COLUMNS[kind])
    report = Report(kind, table.unread)
    if kind == "schedule":
        text = schedule_with(table, desk.business, () if replace else desk.timetable, dates, report.counts)
        files = editing.files_of(office, business, desk.version) | {schedule_file.FILE: text}
        edit = Edit(based_on=desk.version, author=author, note="Imported a schedule", confirmed=confirmed)
        if dry_run:
            report.affected = editing.affected_by(office, business, files)
        else:
            editing.publish(office, business, files, edit)
        return report

    table = changed(table, below=iter(progress(table.below, "Reading", file.length)))
    arrivals = moving_in.read_arrivals(table, desk, now, dates, report)

    def write(db: Connection) -> Counter[str]:
        _refuse_to_hold_up_texts(db, office, arrivals)
        return moving_in.take_in(db, desk, arrivals, now, author, progress)

    report.counts = (try_out(office.database, write) if dry_run else office.database.write(write)) + report.counts
    return report


def _refuse_to_hold_up_texts(db: Connection, office: Office, arrivals: Arrivals) -> None:
    is_long = len(arrivals.people) + len(arrivals.bookings) > MOST_BESIDE_A_SERVER
    if is_long and db.dialect.name == "sqlite" and jobs.count_workers(db, office.clock() - PRESUMED_DEAD):
        message = (
            f"on SQLite, over {MOST_BESIDE_A_SERVER:,} contacts and bookings at once would hold up clients' texts. "
            "Split the file, or import it with 'textdesk import' while the server is stopped"
        )
        raise WorkspaceError([Fault(arrivals.file, 1, message)])
