"""The way in, a user's own page, and the way out."""

from flask import redirect, request, url_for
from markupsafe import Markup
from werkzeug import Response

from bot.office.staff import access
from bot.web.console import cookies
from bot.web.console.context import Console
from bot.web.console.routes import EVERYONE, form, page
from storage.users import User


@page("/", EVERYONE)
def home(console: Console) -> Response:
    return redirect(url_for(next((tab.endpoint for tab in console.tabs), ".account")))


@page("/account", EVERYONE)
def account(console: Console) -> str:
    return console.render("account.html")


@form("/account/link", EVERYONE)
def link_another_device(console: Console) -> str:
    return link_page(console, console.user)


def link_page(console: Console, user: User) -> str:
    """Make a link, and show it this once."""
    import segno

    # With no public address set, the server knows only the one that it listens on, which may be 0.0.0.0.
    root = console.office.environment.public_url or request.url_root.rstrip("/")
    address = access.link_address(root, access.new_link(console.office, user))
    code = segno.make(address).svg_inline(omitsize=True, light="#fff", svgclass="qr", title="The link, as a QR code")
    return console.render("link.html", user=user, address=address, code=Markup(code), lasts=access.LINK_LASTS)


@form("/sign-out", EVERYONE)
def sign_out(console: Console) -> Response:
    access.sign_out(console.office, cookies.session())
    response = console.done("", "home")
    cookies.drop(response, cookies.session_name())
    return response
