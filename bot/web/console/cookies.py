"""The console's cookies, which no script and no other part of the server is given."""

from datetime import timedelta

from flask import current_app, g, request
from werkzeug import Response

NOTICE = "textdesk_notice"


def session_name() -> str:
    """Browsers share cookies between ports, so the demo names its own, and signs nobody out of a server beside it."""
    return str(current_app.config.get("CONSOLE_COOKIE", "textdesk_session"))


def session() -> str:
    return request.cookies.get(session_name(), "")


def put(response: Response, name: str, value: str, lasts: timedelta) -> None:
    # Behind a proxy, only the public address says whether the browser uses HTTPS.
    secure = request.is_secure or g.get("public_url", "").startswith("https:")
    path = f"{request.script_root}/console"
    response.set_cookie(name, value, lasts, path=path, secure=secure, httponly=True, samesite="Lax")


def drop(response: Response, name: str) -> None:
    put(response, name, "", timedelta())
