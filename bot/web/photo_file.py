"""A stored photo as a response, for someone already known to be allowed it."""

from flask import Response

from bot.web.page_headers import keep_private
from storage.photos import Photo


def photo_file(photo: Photo) -> Response:
    name = f"photo-{photo.id[:8]}.{photo.media_type.removeprefix('image/')}"
    headers = {"Content-Disposition": f"inline; filename={name}"}
    return keep_private(Response(photo.content, headers=headers, content_type=photo.media_type))
