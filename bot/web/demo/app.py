"""The demo's web application. It has no provider's routes, and answers only a browser on this machine."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, Flask, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from bot.business import addresses
from bot.engine.texts import LONGEST_TEXT
from bot.features.clients import staff_threads
from bot.features.users import access
from bot.messaging.wording import Voice
from bot.rehearsal.stage import Stage
from bot.web.app import base_app
from bot.web.console import cookies
from bot.web.console.signing_in import start_session
from bot.web.demo.cast import colleague
from bot.web.demo.first_texts import first_texts
from bot.web.demo.simulator import Client, Simulator
from bot.web.demo.transcript import transcript
from bot.web.page_headers import keep_private
from nlu import fold

CONSOLE_PATH = "/demo/console"

_WAITS = {"5 min": timedelta(minutes=5), "1 hour": timedelta(hours=1), "1 day": timedelta(days=1)}
_MOST_LISTED = 40
_FEW = 8  # With more phones than this, they can be searched.


@dataclass(frozen=True)
class Starters:
    names: list[str]
    current: str
    choose: Callable[[str], None]


def demo_app(simulator: Simulator, starters: Starters | None = None) -> Flask:
    app = base_app(simulator.stage.runtime)
    # Another site's name can be pointed at loopback, which would let its pages read these.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.before_request(_refuse_other_sites)
    app.after_request(keep_private)
    app.register_blueprint(_phone(simulator))
    _add_console_entry(app, simulator.stage, starters)

    @app.get("/healthz")
    def health() -> Response:
        return Response("ok\n", mimetype="text/plain")

    answer = app.wsgi_app

    def in_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with nullcontext() if environ["PATH_INFO"] == "/healthz" else simulator.turn():
            return answer(environ, start_response)

    app.wsgi_app = in_turn  # type: ignore[method-assign]
    return app


def _refuse_other_sites() -> None:
    if request.method != "POST":
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        is_ours = site == "same-origin"
    else:
        is_ours = request.origin in (None, request.host_url.rstrip("/"))
    if not is_ours:
        abort(403, "The demo takes requests only from its own page.")


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def _phone(simulator: Simulator) -> Blueprint:
    phone = Blueprint("phone", __name__, template_folder="templates", static_folder="static", static_url_path="/demo")
    stage = simulator.stage

    phone.before_request(lambda: None if request.endpoint == "phone.static" else simulator.find_clients())

    def number_of(client: Client) -> str:
        return addresses.written(client.address, stage.tenant.business.country)

    def chosen() -> Client:
        if id := request.args.get("contact"):  # The console knows them by this.
            known = (each for each in simulator.clients.values() if each.contact and each.contact.id == id)
            if client := next(known, None):
                return client
        # A tab left open from an earlier demo may name a client that this one does not have.
        return simulator.clients.get(request.args.get("client", "")) or next(iter(simulator.clients.values()))

    def back_to(client: Client) -> ResponseReturnValue:
        return redirect(url_for(".thread", client=client.name), 303)

    @phone.get("/")
    def thread() -> str:
        tenant, client = stage.tenant, chosen()
        now, voice = tenant.business.local(stage.now), Voice(tenant.business, tenant.dialogue.translator, "en")
        everyone, sought = simulator.listed(), request.args.get("q", "").strip()
        others = [each.name for each in everyone if each is not client]
        found = [each for each in everyone if _squeezed(sought) in _squeezed(f"{each.called or ''} {each.address}")]
        shown = found[:_MOST_LISTED]
        client.read = len(client.entries)
        return render_template(
            "simulator.html",
            business=tenant.business,
            show=lambda value: voice.show(value, {}),
            now=now,
            waits=_WAITS,
            client=client,
            clients=shown if sought or client in shown else [client, *shown],
            unlisted=len(found) - len(shown),
            sought=sought,
            can_search=len(everyone) > _FEW,
            number_of=number_of,
            rows=transcript(client.entries, voice),
            first_texts=[] if client.has_texted else first_texts(tenant, now.date(), others),
            longest_text=LONGEST_TEXT,
        )

    @phone.post("/texts")
    def text() -> ResponseReturnValue:
        body = request.form.get("text", "").strip()
        if len(body) > LONGEST_TEXT:
            abort(413, f"The text is over the limit of {LONGEST_TEXT:,} characters.")
        if body:
            stage.text(chosen().name, body)
        return back_to(chosen())

    @phone.post("/clock")
    def wait() -> ResponseReturnValue:
        length = _WAITS.get(request.form.get("wait", "")) or abort(400, f"Wait one of: {', '.join(_WAITS)}.")
        stage.wait(length)
        return back_to(chosen())

    @phone.post("/clients")
    def add_client() -> ResponseReturnValue:
        return back_to(simulator.add_client())

    @phone.post("/hand-back")
    def hand_back() -> ResponseReturnValue:
        if (client := chosen()).is_with_staff:
            staff_threads.hand_back(stage.runtime, stage.tenant, client.address)
        return back_to(client)

    return phone


def _add_console_entry(app: Flask, stage: Stage, starters: Starters | None) -> None:
    """The way into the console asks for no link, and a banner there says what is simulated."""
    app.config.update(CONSOLE_BANNER="banner.html", CONSOLE_COOKIE="textdesk_demo")
    app.context_processor(lambda: {"demo_starters": starters, "demo_roles": access.ROLES})

    @app.get(CONSOLE_PATH)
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
        return redirect(CONSOLE_PATH, 303)
