"""Uploading a file from another system."""

from typing import get_args

from flask import make_response, request
from werkzeug import Response

from bot.importing.cells import DateOrder
from bot.importing.moving_in import COLUMNS, Kind
from bot.importing.sheets import LARGEST
from bot.office.importing import import_file
from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, form, page
from bot.web.console.settings import fields
from bot.workspace.faults import WorkspaceError
from bot.workspace.refusals import Unconfirmed
from bot.workspace.versions import PublishingError

_ROOM_FOR_THE_FORM = 100_000


@page("/settings/import", OWNER)
def upload_page(console: Console) -> str:
    return console.render("settings/import.html", columns=COLUMNS)


@form("/settings/import", OWNER, shown_on=upload_page, largest_body=LARGEST + _ROOM_FOR_THE_FORM)
def upload(console: Console) -> Response:
    file, typed = request.files.get("file"), request.form
    if file is None or not file.filename:
        raise Refusal("choose a file")
    is_for_real = "for_real" in typed or "confirmed" in typed

    def page_with(status: int, **outcome: object) -> Response:
        shown = console.render("settings/import.html", columns=COLUMNS, is_for_real=is_for_real, **outcome)
        return make_response(shown, status)

    try:
        report = import_file(
            console.office,
            console.business.id,
            file.filename,
            file.read(),
            author=console.user.name,
            kind=next((kind for kind in get_args(Kind) if kind == typed.get("kind")), None),
            dry_run=not is_for_real,
            dates=next((order for order in get_args(DateOrder) if order == typed.get("dates")), None),
            sheet=fields.line("sheet"),
            replace="replace" in typed,
            confirmed=typed.get("confirmed"),
        )
    except WorkspaceError as error:
        return page_with(422, faults=error.faults)
    except Unconfirmed as refusal:
        return page_with(409, refusal=refusal)
    except PublishingError as refusal:
        raise Refusal(str(refusal)) from None
    return page_with(200, report=report)
