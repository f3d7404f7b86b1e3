"""Problems that concern the whole business, which head the inbox."""

from flask import request
from werkzeug import Response

from bot.features.records import business_chain
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, form
from storage import problems
from storage.database import Connection

DISMISSED = "problem.dismissed"


@form("/inbox/problems/dismiss", FRONT_DESK)
def dismiss_problem(console: Console) -> Response:
    business, name = console.business, request.form.get("name")

    def dismiss(db: Connection) -> None:
        for problem in problems.open_for(db, [business.id], console.now):
            if problem.name == name and not problem.failing and problems.remove(db, business.id, name):
                business_chain.record(db, business, console.now, DISMISSED, problem=name, by=console.user.name)

    console.runtime.database.write(dismiss)
    return console.done("", "inbox_page")
