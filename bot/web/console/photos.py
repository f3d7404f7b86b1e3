"""The photos that clients send, beside their texts."""

from typing import Any

from flask import Response, abort

from bot.web.console.context import Console
from bot.web.console.routes import EVERYONE, page, panel
from bot.web.photo_file import photo_file
from storage import photos


@panel("message", EVERYONE)
def photos_sent(console: Console, row: dict[str, Any]) -> str | None:
    urls = row.get("photos")
    if not isinstance(urls, list):  # There were none, or the row is masked.
        return None
    ids = [photos.id_of(row.get("contact_id") or row["contact"], url) for url in urls]
    with console.read() as db:
        return console.render("photos_panel.html", ids=ids, stored=photos.stored_among(db, ids))


@page("/photos/<photo>", EVERYONE)
def client_photo(console: Console, photo: str) -> Response:
    with console.read() as db:
        found = photos.get(db, console.business.id, photo) if photo.isalnum() else None
    if found is None:
        abort(404)
    console.record_view(found.contact)
    return photo_file(found)
