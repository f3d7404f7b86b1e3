"""A stored photo as a response, for someone already known to be allowed it."""

from flask import Response

from bot.web.page_headers import keep_private
from storage.photos import Photo


def photo_file(photo: Photo) -> Response:
    kind, _, suffix = photo.media_type.partition("/")
    shown = "inline" if kind == "image" else "attachment"  # A PDF can hold a script, so it never opens in our pages.
    headers = {"Content-Disposition": f"{shown}; filename=photo-{photo.id[:8]}.{suffix}"}
    return keep_private(Response(photo.content, headers=headers, content_type=photo.media_type))
