"""The demo's way into the console, which asks for no link, and the banner that says what is simulated."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask, abort, redirect, request, url_for
from werkzeug import Response

from bot.features.users import access
from bot.rehearsal.stage import Stage
from bot.web.console import cookies
from bot.web.console.signing_in import start_session
from bot.web.demo.cast import colleague

DOOR = "/demo/console"


@dataclass(frozen=True)
class Starters:
    names: list[str]
    current: str
    choose: Callable[[str], None]


def add_console_door(app: Flask, stage: Stage, starters: Starters | None) -> None:
    app.config.update(CONSOLE_BANNER="banner.html", CONSOLE_COOKIE="textdesk_demo")
    app.context_processor(lambda: {"demo_starters": starters, "demo_roles": access.ROLES})

    @app.get(DOOR)
    def enter_console() -> Response:
        runtime, response = stage.runtime, redirect(url_for("console.home"))
        if "role" not in request.args and access.signed_in(runtime, cookies.session()):
            return response
        asked = request.args.get("role", "")
        role = access.role_named(asked if asked in access.ROLES else "owner")
        session = access.sign_in(runtime, access.new_link(runtime, colleague(stage, role)))
        assert session
        return start_session(response, session)

    @app.post("/demo/starter")
    def choose_starter() -> Response:
        if starters is None or request.form.get("starter") not in starters.names:
            abort(400, "There is no such starter.")
        starters.choose(request.form["starter"])
        return redirect(DOOR, 303)
