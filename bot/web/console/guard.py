"""What stands before every declared route: the session, the role, the form's token, and whose rows the path names."""

import hmac
import inspect
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from flask import abort, g, make_response, request
from werkzeug import Response

from bot.features.users import access
from bot.refusal import NeedsConfirming, Refusal
from bot.runtime.runtime import Runtime
from bot.web.console import cookies
from bot.web.console.context import Console, as_sentence
from bot.web.console.routes import Route
from storage import absences, bookings, clients, diary, payments, users
from storage.database import Connection

# A part of a path with one of these names reaches the view as its row, and only if that is the business's own.
ROWS: dict[str, Callable[[Connection, Any], Any]] = {
    "contact": clients.get,
    "booking": bookings.get,
    "class_": diary.class_,
    "absence": absences.get,
    "payment": payments.get_received,
    "user": users.get,
}


def refuse_other_sites() -> None:
    if request.method == "POST" and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        abort(403, "That form came from another site, so nothing was done.")


def answer(runtime: Runtime, route: Route, **parts: Any) -> Response:
    console = g.console = _console(runtime)
    if console.user.role not in route.roles:
        abort(403, f"Your role ({console.user.role}) does not include this. An owner can change that under Access.")
    if route.method == "POST":
        _check_form(console, route)
    rows = {name: _own_row(console, name, part) if name in ROWS else part for name, part in parts.items()}
    if route.method == "POST":
        return _act(console, route, rows)
    # A page that is only refreshing itself must not use up what another is about to say.
    console.notice = "" if "X-Refresh" in request.headers else unquote(request.cookies.get(cookies.NOTICE, ""))
    response = make_response(route.view(console, **rows))
    if console.notice and response.status_code == 200:
        cookies.drop(response, cookies.NOTICE)
    return response


def _console(runtime: Runtime) -> Console:
    session = cookies.session()
    user = access.signed_in(runtime, session) if session else None
    if user is None:
        abort(401)
    tenant = runtime.tenants[user.business]
    g.public_url = tenant.public_url
    return Console(runtime, tenant, user, runtime.clock(), form_token(session))


def form_token(session: str) -> str:
    """Only someone who has the session can work it out, and it does not give the session away."""
    return access.digest(f"form {session}")


def _check_form(console: Console, route: Route) -> None:
    if route.largest_body:
        request.max_content_length = request.max_form_memory_size = route.largest_body
    given = request.headers.get("X-CSRF-Token") or request.form.get("csrf_token", "")
    if not hmac.compare_digest(given.encode(), console.csrf_token.encode()):
        abort(403, "That page was from an earlier sign-in, so nothing was done. Go back, reload it and try again.")
    if any("\0" in value for _, value in request.form.items(multi=True)):
        abort(400, "The form held a NUL character, which cannot be stored.")


def _own_row(console: Console, name: str, id: Any) -> Any:
    with console.read() as db:
        row = ROWS[name](db, id) if str(id).isprintable() else None
    if row is None or row.business != console.business.id:
        abort(404, "There is no such page. What it showed may have been removed.")
    return row


def _act(console: Console, route: Route, rows: dict[str, Any]) -> Response:
    try:
        return make_response(route.view(console, **rows))
    except NeedsConfirming as doubt:
        return make_response(console.render("second_look.html", concerns=doubt.concerns), 409)
    except Refusal as error:
        console.problem = as_sentence(error)
    if route.shown_on is None:
        abort(422, console.problem)
    wanted = inspect.signature(route.shown_on).parameters
    return make_response(route.shown_on(console, **{name: rows[name] for name in rows if name in wanted}), 422)
