"""The command for moving in from another system."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.opening import Which, at_desk
from bot.cli.progress import with_progress
from bot.cli.publishing import Yes, once_confirmed
from bot.cli.terminal import fail, faults_reported, inert

if TYPE_CHECKING:
    from bot.importing.cells import DateOrder
    from bot.importing.moving_in import Report
    from bot.importing.sheets import Spreadsheet

app = typer.Typer()

DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")]
Dates = Annotated[Literal["day-first", "month-first"] | None, typer.Option(help="How to read a date like 03/04/2027.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="Which of a workbook's sheets.")]

_KIND = typer.Option(help="What the file holds. By default its header tells.")


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(metavar="[DIR] FILE", help="A workspace, and a CSV or xlsx file.")],
    kind: Annotated[Literal["schedule", "contacts", "bookings"] | None, _KIND] = None,
    dry_run: DryRun = False,
    dates: Dates = None,
    sheet: Sheet = None,
    replace: Annotated[bool, typer.Option("--replace", help="A schedule becomes the whole timetable.")] = False,
    yes: Yes = False,
    business: Which = None,
) -> None:
    """Bring in a schedule, contacts or bookings from another system: all of the file, or nothing."""
    from bot.importing import moving_in
    from bot.importing.sheets import Spreadsheet
    from bot.office.importing import import_file

    folders, files = [path for path in paths if path.is_dir()], [path for path in paths if not path.is_dir()]
    if missing := [path for path in paths if not path.exists()]:
        fail(f"There is no file or folder {missing[0]}")
    if len(files) != 1 or len(folders) > 1:
        fail("Name one file, and at most one workspace: textdesk import [DIR] FILE")
    folder = next(iter(folders), None)
    with faults_reported():
        file = Spreadsheet.at(files[0], sheet)
        kind = kind or moving_in.kind_of(file)
        if folder and kind == "schedule":
            _show(_into_folder(folder, file, dates, replace=replace, dry_run=dry_run), dry_run=dry_run)
            if not dry_run:
                typer.echo(f"Unless a server is watching the folder, now run: textdesk publish {folder}")
            return
    with at_desk(business, folder) as (office, desk):
        report = once_confirmed(
            lambda edit: import_file(
                office,
                desk.business.id,
                file.name,
                file.content,
                kind=kind,
                author=edit.author,
                dry_run=dry_run,
                dates=dates,
                sheet=sheet,
                replace=replace,
                confirmed=edit.confirmed,
                progress=with_progress,
            ),
            None,
            yes=yes,
        )
    _show(report, dry_run=dry_run)


def _into_folder(
    folder: Path, file: "Spreadsheet", order: "DateOrder | None", *, replace: bool, dry_run: bool
) -> "Report":
    from bot.importing.classes import schedule_with
    from bot.importing.moving_in import Report
    from bot.workspace.business_file import read_business
    from bot.workspace.folder import own_files
    from bot.workspace.schedule_file import COLUMNS, FILE

    own, table = own_files(folder), file.table(COLUMNS)
    business, report = read_business(own["business.yaml"]), Report("schedule", table.unread)
    text = schedule_with(table, business, "" if replace else own.get(FILE, ""), order, report.counts)
    if not dry_run and text != own.get(FILE):
        try:
            if FILE in own:
                (folder / "schedule-before-import.bak").write_bytes((folder / FILE).read_bytes())
            (folder / FILE).write_text(text, encoding="utf-8")
        except OSError as error:
            fail(f"{error.filename} cannot be written: {error.strerror}")
    return report


def _show(report: "Report", *, dry_run: bool) -> None:
    typer.echo(
        f"A dry run of the {report.kind}, so nothing was changed." if dry_run else f"Imported the {report.kind}."
    )
    for line in report.lines:
        typer.echo(f"  {inert(line)}")
