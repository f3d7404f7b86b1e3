"""A stored photo as a response, for someone already known to be allowed it."""

from flask import Response

from bot.web.page_headers import keep_private
from storage.photos import Photo

_SUFFIXES = {
    "audio/mpeg": "mp3",
    "audio/mp4": "m4a",
    "video/3gpp": "3gp",
    "video/quicktime": "mov",
    "text/vcard": "vcf",
}


def photo_file(photo: Photo) -> Response:
    kind, _, subtype = photo.media_type.partition("/")
    suffix = _SUFFIXES.get(photo.media_type, subtype)
    shown = "inline" if kind == "image" else "attachment"  # A PDF can hold a script, so it never opens in our pages.
    headers = {"Content-Disposition": f"{shown}; filename=photo-{photo.id[:8]}.{suffix}"}
    return keep_private(Response(photo.content, headers=headers, content_type=photo.media_type))
