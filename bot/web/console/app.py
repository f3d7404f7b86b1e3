"""The console's routes: those for signing in, and every one that a module of this package declares."""

from functools import partial
from typing import Any

from flask import Blueprint, Response, g, make_response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from bot.business.phrase import Money
from bot.features.booking.attendance import has_attended
from bot.features.booking.staff_bookings import can_mark
from bot.runtime.runtime import Runtime
from bot.web.console import guard
from bot.web.console.context import language_name
from bot.web.console.routes import routes
from bot.web.console.signing_in import add_sign_in
from bot.web.page_headers import keep_private
from storage.ledger import is_person


def console_pages(runtime: Runtime) -> Blueprint:
    pages = Blueprint("console", __name__, url_prefix="/console", template_folder="templates", static_folder="static")
    pages.before_request(guard.refuse_other_sites)
    pages.after_request(lambda response: response if request.endpoint == "console.static" else keep_private(response))
    pages.context_processor(_known_to_templates)
    for shared in (has_attended, can_mark, is_person, language_name, Money):
        pages.add_app_template_global(shared)
    pages.register_error_handler(HTTPException, _refusal)
    add_sign_in(pages, runtime)
    for route in routes():
        view = partial(guard.answer, runtime, route)
        pages.add_url_rule(route.path, route.name, view, methods=[route.method])
    return pages


def _known_to_templates() -> dict[str, Any]:
    console = g.get("console")
    return {"console": console, "business": console.business, "show": console.show} if console else {}


def _refusal(error: HTTPException) -> Response:
    if error.description == RequestEntityTooLarge.description:
        error.description = f"That is over the limit of {(request.max_content_length or 0) / 1_000_000:.0f} MB."
    template = "refusal.html" if "console" in g else "outside.html"
    return make_response(render_template(f"console/{template}", error=error), error.code, error.get_headers())
