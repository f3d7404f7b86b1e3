"""The way in, a user's own page, and the way out."""

from flask import redirect, url_for
from werkzeug import Response

from bot.features.users import access
from bot.web.console import cookies
from bot.web.console.context import Console
from bot.web.console.links import forget_links, link_page, make_link
from bot.web.console.routes import EVERYONE, form, page


@page("/", EVERYONE)
def home(console: Console) -> Response:
    return redirect(url_for(next((tab.endpoint for tab in console.tabs), ".account")))


@page("/account", EVERYONE)
def account(console: Console) -> str:
    return console.render("account.html")


@form("/account/link", EVERYONE)
def link_another_device(console: Console) -> Response:
    return make_link(console, console.user, "own_link")


@page("/account/link", EVERYONE)
def own_link(console: Console) -> str:
    return link_page(console, console.user, "account")


@form("/sign-out", EVERYONE)
def sign_out(console: Console) -> Response:
    access.sign_out(console.runtime, cookies.session())
    response = console.done("", "home")
    cookies.drop(response, cookies.session_name())
    forget_links(response)
    return response
