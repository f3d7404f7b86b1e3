"""The command for moving in from another system."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.opening import Which, opened_business
from bot.cli.publishing import Yes, once_confirmed
from bot.cli.terminal import fail, inert, say, with_progress
from bot.workspace.faults import WorkspaceError

if TYPE_CHECKING:
    from bot.business.settings import Business
    from bot.features.importing.choices import Chosen, DateOrder
    from bot.features.importing.headings import Headings
    from bot.features.importing.moving_in import Report
    from bot.features.importing.sheets import Spreadsheet

app = typer.Typer()

DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")]
Dates = Annotated[Literal["day-first", "month-first"] | None, typer.Option(help="How to read a date like 03/04/2027.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="Which of a workbook's sheets.")]
Column = Annotated[
    list[str] | None,
    typer.Option(metavar="HEADING=COLUMN", help="How to read a column, like 'Seen By=staff' or 'Total=ignore'."),
]

_KIND = typer.Option(help="What the file holds. By default its header tells.")


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(metavar="[DIR] FILE", help="A workspace, and a CSV or xlsx file.")],
    kind: Annotated[Literal["schedule", "contacts", "bookings"] | None, _KIND] = None,
    dry_run: DryRun = False,
    dates: Dates = None,
    sheet: Sheet = None,
    column: Column = None,
    replace: Annotated[bool, typer.Option("--replace", help="A schedule becomes the whole timetable.")] = False,
    yes: Yes = False,
    business: Which = None,
) -> None:
    """Bring in a schedule, contacts or bookings from another system: all of the file, or nothing."""
    from bot.features.importing import layout
    from bot.features.importing.importer import import_file
    from bot.features.importing.sheets import Spreadsheet

    folders, files = [path for path in paths if path.is_dir()], [path for path in paths if not path.is_dir()]
    if missing := [path for path in paths if not path.exists()]:
        fail(f"There is no file or folder {missing[0]}")
    if len(files) != 1 or len(folders) > 1:
        fail("Name one file, and at most one workspace: textdesk import [DIR] FILE")
    folder = next(iter(folders), None)
    chosen = columns_chosen(column)
    with choices_asked_for():
        file = Spreadsheet.at(files[0], sheet)
        kind = kind or layout.kind_of(file, chosen)
        if folder and kind == "schedule":
            _show(_into_folder(folder, file, chosen, dates, replace=replace, dry_run=dry_run), dry_run=dry_run)
            if not dry_run:
                typer.echo(f"Unless a server is watching the folder, now run: textdesk publish {folder}")
            return
    with opened_business(business, folder) as (runtime, tenant), choices_asked_for():
        show_columns(file, layout.COLUMNS[kind], chosen, tenant.business)
        report = once_confirmed(
            lambda edit: import_file(
                runtime,
                tenant.business.id,
                file.name,
                file.content,
                kind=kind,
                author=edit.author,
                dry_run=dry_run,
                dates=dates,
                sheet=sheet,
                columns=chosen,
                replace=replace,
                confirmed=edit.confirmed,
                progress=with_progress,
            ),
            None,
            yes=yes,
        )
    _show(report, dry_run=dry_run)


def columns_chosen(options: list[str] | None) -> "Chosen":
    chosen = {}
    for option in options or ():
        heading, _, column = (" ".join(part.split()) for part in option.rpartition("="))
        if not (heading and column):
            fail(f"Give --column a heading and what it holds, like 'Seen By=staff', and not '{option}'")
        chosen[heading] = column.lower()
    return chosen


@contextmanager
def choices_asked_for() -> Iterator[None]:
    """Reports a file's faults, with the option for any choice that they ask for."""
    from bot.features.importing import choices

    hints = {
        choices.CHOOSE_A_COLUMN: "Add --column 'HEADING=COLUMN' to read a column, or --column 'HEADING=ignore' not to.",
        choices.SAY_THE_DATE_ORDER: "Add --dates day-first or --dates month-first.",
        choices.NAME_THE_SHEET: "Add --sheet NAME.",
    }
    try:
        yield
    except WorkspaceError as error:
        fail("\n".join([str(error), *choices.hints_for(error.faults, hints)]))


def show_columns(file: "Spreadsheet", headings: "Headings", chosen: "Chosen", business: "Business") -> None:
    from bot.features.importing.layout import columns_of

    columns = columns_of(file, headings, chosen, business)
    read = [each for each in columns if each.read_as]
    width = max((len(each.heading) for each in read), default=0)
    typer.echo("Columns read:" if read else "No column is read.")
    for each in read:
        say(f"  {each.heading:{width}}  as {each.read_as}")
    if unread := [each.heading for each in columns if not each.read_as]:
        say(f"Columns not read: {', '.join(unread)}")


def _into_folder(
    folder: Path, file: "Spreadsheet", chosen: "Chosen", order: "DateOrder | None", *, replace: bool, dry_run: bool
) -> "Report":
    from bot.features.importing.classes import COLUMNS, schedule_with
    from bot.features.importing.layout import settled_table
    from bot.features.importing.moving_in import Report
    from bot.runtime.runtime import real_time
    from bot.workspace.business_file import read_business
    from bot.workspace.folder import own_files
    from bot.workspace.schedule_file import FILE

    own = own_files(folder)
    business, report = read_business(own["business.yaml"]), Report("schedule")
    show_columns(file, COLUMNS, chosen, business)
    table = settled_table(file, COLUMNS, chosen, business)
    text = schedule_with(table, business, "" if replace else own.get(FILE, ""), real_time(), order, report.counts)
    if not dry_run and text != own.get(FILE):
        try:
            if FILE in own:
                (folder / "schedule-before-import.bak").write_bytes((folder / FILE).read_bytes())
            (folder / FILE).write_text(text, encoding="utf-8")
        except OSError as error:
            fail(f"{error.filename} cannot be written: {error.strerror}")
    return report


def _show(report: "Report", *, dry_run: bool) -> None:
    kind = report.kind
    typer.echo(f"A dry run of the {kind}, so nothing was changed." if dry_run else f"Imported the {kind}.")
    for line in report.lines:
        typer.echo(f"  {inert(line)}")
