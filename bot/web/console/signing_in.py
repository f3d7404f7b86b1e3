"""The only pages that need no session. A link's GET only shows, because previews fetch links. Its POST signs in."""

from datetime import timedelta
from ipaddress import ip_address
from typing import NoReturn

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.exceptions import TooManyRequests

from bot.features.users import access
from bot.runtime.runtime import Runtime
from bot.web.console import cookies
from storage import users
from storage.users import User

MOST_FAILURES = 10
FAILURES_COUNT_FOR = timedelta(minutes=10)

_COOKIE_LASTS = timedelta(days=365)  # The server decides when the session ends.


def _source() -> str:
    """Identifies who is trying. Only a proxy on our own network is believed, and only for the hop that it added."""
    address = request.remote_addr
    behind_proxy = not address or ip_address(address).is_private
    return access.digest(request.access_route[-1] if behind_proxy and request.access_route else address or "")


def start_session(response: Response, session: str) -> Response:
    cookies.put(response, cookies.session_name(), session, _COOKIE_LASTS)
    return response


def add_sign_in(console: Blueprint, runtime: Runtime) -> None:
    def refuse() -> NoReturn:
        now = runtime.clock()
        runtime.database.write(lambda db: users.add_failure(db, _source(), now, now - FAILURES_COUNT_FOR))
        abort(410, "This link has been used, has been replaced or has expired.")

    def invited(link: str) -> User:
        with runtime.database.read() as db:
            failures = users.count_failures(db, _source(), runtime.clock() - FAILURES_COUNT_FOR)
        if failures >= MOST_FAILURES:
            wait = FAILURES_COUNT_FOR.seconds
            raise TooManyRequests(f"Too many links did not work. Try again in {wait // 60} minutes.", retry_after=wait)
        return access.invited_by_link(runtime, link) or refuse()

    @console.get("/sign-in/<link>")
    def welcome(link: str) -> str:
        user = invited(link)
        return render_template("console/welcome.html", user=user, business=runtime.tenants[user.business].business)

    @console.post("/sign-in/<link>")
    def sign_in(link: str) -> Response:
        g.public_url = runtime.tenants[invited(link).business].public_url
        session = access.sign_in(runtime, link) or refuse()
        if earlier := cookies.session():
            access.sign_out(runtime, earlier)
        return start_session(redirect(url_for(".home"), 303), session)
