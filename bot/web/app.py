"""The web application."""

import logging
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from bot.environment import Environment
from bot.runtime.health import faults
from bot.runtime.runtime import Runtime
from bot.web.api.app import api_routes
from bot.web.booking_page import booking_pages
from bot.web.checkout import checkout_pages
from bot.web.console.app import console_pages
from bot.web.flow_page import flow_pages
from bot.web.slack_webhooks import slack_webhooks
from bot.web.stripe_webhook import stripe_webhook
from bot.web.twilio_webhooks import twilio_webhooks
from bot.web.unsubscribe_page import unsubscribe_pages
from storage import inspection
from storage.database import UNAVAILABLE, cause_of

log = logging.getLogger(__name__)

_LARGEST_BODY = 1_000_000


def _plain(text: str, status: int) -> Response:
    return Response(f"{text}\n", status, mimetype="text/plain")


def _bare_app() -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=_LARGEST_BODY, MAX_FORM_MEMORY_SIZE=_LARGEST_BODY)

    @app.before_request
    def refuse_a_cut_body() -> None:
        # Werkzeug silently cuts a body of unstated length at the limit.
        if request.content_length is None and len(request.get_data()) >= _LARGEST_BODY:
            raise RequestEntityTooLarge

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> Response:
        too_large = error.description == RequestEntityTooLarge.description
        return _plain("The body is over the limit of 1 MB." if too_large else str(error.description), error.code or 400)

    def database_down(error: Exception) -> Response:
        log.error("The database is not available: %s", cause_of(error))
        return _plain(f"The database is not available: {cause_of(error)}.", 503)

    for kind in UNAVAILABLE:
        app.register_error_handler(kind, database_down)
    return app


def base_app(runtime: Runtime) -> Flask:
    """Builds what a live server and the demo have in common."""
    app = _bare_app()
    for pages in (booking_pages, checkout_pages, unsubscribe_pages, flow_pages, console_pages):
        app.register_blueprint(pages(runtime))
    if not runtime.is_practice:
        app.register_blueprint(stripe_webhook(runtime))
    return app


def create_app(runtime: Runtime, environment: Environment) -> Flask:
    app = base_app(runtime)
    app.register_blueprint(twilio_webhooks(runtime, environment))
    app.register_blueprint(slack_webhooks(runtime))
    app.register_blueprint(api_routes(runtime))
    if prefix := urlsplit(environment.public_url or "").path:
        # The proxy strips it from requests, but a page's own links still need it.
        inner = app.wsgi_app
        app.wsgi_app = lambda environ, start: inner(environ | {"SCRIPT_NAME": prefix}, start)  # type: ignore[method-assign,assignment]
    return _monitored(app, runtime, environment)


def monitoring_app(runtime: Runtime, environment: Environment) -> Flask:
    """Builds the application for a worker, which takes no webhooks."""
    return _monitored(_bare_app(), runtime, environment)


def _monitored(app: Flask, runtime: Runtime, environment: Environment) -> Flask:
    if token := environment.get("TEXTDESK_METRICS_TOKEN"):
        from bot.web.metrics import serve_metrics  # Only those who use Prometheus wait for it to load.

        serve_metrics(app, runtime, token)

    @app.get("/healthz")
    def health() -> Response:
        with runtime.database.read() as db:
            identity = inspection.identity(db)
        found = faults(runtime)
        answer = _plain("\n".join(found) or "ok", 503 if found else 200)
        answer.headers["Textdesk-Installation"] = identity  # By which `textdesk doctor` knows its own server.
        return answer

    return app
