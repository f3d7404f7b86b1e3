"""Showing a new sign-in link. The server keeps only its digest, so the browser keeps the link for a reload."""

from datetime import timedelta

from flask import request
from markupsafe import Markup
from werkzeug import Response

from bot.features.users import access
from bot.web.console import cookies
from bot.web.console.context import Console
from storage.users import User

_COOKIE = "textdesk_link_"
_SHOWN_FOR = timedelta(hours=1)


def make_link(console: Console, holder: User, endpoint: str, /, **values: str) -> Response:
    """Makes a sign-in link, and goes to the page that shows it."""
    response = console.done("", endpoint, **values)
    cookies.put(response, _COOKIE + holder.id, access.new_link(console.runtime, holder), _SHOWN_FOR)
    return response


def link_page(console: Console, user: User, back: str) -> str:
    import segno

    link, address, code = request.cookies.get(_COOKIE + user.id, ""), "", ""
    if (holder := access.invited_by_link(console.runtime, link)) and holder.id == user.id:
        # With no public address set, the server knows only the one that it listens on, which may be 0.0.0.0.
        address = access.link_address(console.runtime.environment.public_url or request.url_root.rstrip("/"), link)
        title = "The link, as a QR code"
        code = segno.make(address).svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title)
    lengths = {"lasts": access.LINK_LASTS, "shown_for": _SHOWN_FOR}
    return console.render("link.html", user=user, address=address, code=Markup(code), back=back, **lengths)


def forget_links(response: Response) -> None:
    """Drops the links' cookies, so that the next person at this browser finds none."""
    for name in (name for name in request.cookies if name.startswith(_COOKIE)):
        cookies.drop(response, name)
