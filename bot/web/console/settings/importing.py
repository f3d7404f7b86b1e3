"""Uploading a file from another system."""

from contextlib import suppress
from typing import get_args

from flask import make_response, request
from werkzeug import Response

from bot.features.importing import choices, layout
from bot.features.importing.choices import DateOrder, Kind
from bot.features.importing.importer import import_file
from bot.features.importing.layout import COLUMNS, Column
from bot.features.importing.sheets import LARGEST, Spreadsheet
from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, form, page
from bot.web.console.settings import fields
from bot.workspace.faults import WorkspaceError
from bot.workspace.refusals import Unconfirmed
from bot.workspace.versions import PublishingError

_ROOM_FOR_THE_FORM = 100_000
_MOST_COLUMNS_SHOWN = 200
_UNKNOWN = "Choose what the file holds, above, or what each column holds, below, and check again."
_HINTS = {
    choices.CHOOSE_A_COLUMN: "Choose what each column holds, below, and check again.",
    choices.SAY_THE_DATE_ORDER: "Choose what 03/04 means, above, and check again.",
    choices.NAME_THE_SHEET: "Type the sheet's name, above, and check again.",
}


@page("/settings/import", OWNER)
def upload_page(console: Console) -> str:
    return console.render("settings/import.html", columns=COLUMNS)


@form("/settings/import", OWNER, shown_on=upload_page, largest_body=LARGEST + _ROOM_FOR_THE_FORM)
def upload(console: Console) -> Response:
    file, typed = request.files.get("file"), request.form
    if file is None or not file.filename:
        raise Refusal("choose a file")
    is_for_real = "for_real" in typed or "confirmed" in typed
    source = Spreadsheet(file.filename, file.read(), fields.line("sheet"))
    pairs = zip(typed.getlist("heading"), typed.getlist("read_as"), strict=False)
    chosen = {heading: column for heading, column in pairs if column}
    # The columns on the screen are those of one kind of file, so changing them does not change the kind.
    kind = next((kind for named in typed.getlist("kind") for kind in get_args(Kind) if kind == named), None)
    kind, found = _layout(console, source, kind, chosen)
    # The file may have been mended since its columns were shown.
    chosen = {each.heading: chosen[each.heading] for each in found if each.heading in chosen}

    def page_with(status: int, **outcome: object) -> Response:
        shown = console.render(
            "settings/import.html",
            columns=COLUMNS,
            is_for_real=is_for_real,
            kind=kind,
            found=found[:_MOST_COLUMNS_SHOWN],
            file_name=source.name,
            **outcome,
        )
        return make_response(shown, status)

    try:
        report = import_file(
            console.runtime,
            console.business.id,
            source.name,
            source.content,
            author=console.user.name,
            kind=kind,
            dry_run=not is_for_real,
            dates=next((order for order in get_args(DateOrder) if order == typed.get("dates")), None),
            sheet=source.sheet,
            columns=chosen,
            replace="replace" in typed,
            confirmed=typed.get("confirmed"),
        )
    except WorkspaceError as error:
        hints = choices.hints_for(error.faults, _HINTS)
        return page_with(422, faults=error.faults, hints=[_UNKNOWN] if found and not kind else hints)
    except Unconfirmed as refusal:
        return page_with(409, refusal=refusal)
    except PublishingError as refusal:
        raise Refusal(str(refusal)) from None
    return page_with(200, report=report)


def _layout(
    console: Console, source: Spreadsheet, kind: Kind | None, chosen: choices.Chosen
) -> tuple[Kind | None, list[Column]]:
    """Gives as much of the file's layout as can be told. The import itself says what is wrong with the file."""
    with suppress(WorkspaceError):
        kind = kind or layout.kind_of(source, chosen)
    with suppress(WorkspaceError):
        return kind, layout.columns_of(source, COLUMNS[kind or "contacts"], chosen, console.business)
    return kind, []
