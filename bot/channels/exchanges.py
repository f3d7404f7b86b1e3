"""One request to an address that the operator or a provider gave. It follows no redirect, and reads only so much."""

import base64
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from email.message import Message
from http.client import HTTPException, HTTPResponse
from urllib.error import URLError
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request, getproxies

from standardwebhooks import Webhook

from bot.channels.connections import tls

_CHUNK = 65_536


class NoAnswer(Exception):
    """The message holds none of the address, which may be a secret."""


class TimedOut(NoAnswer):
    pass


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Message
    body: bytes | None  # None: it is over the limit.

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300


def exchange(url: str, headers: Mapping[str, str], body: bytes | None, *, seconds: float, most_bytes: int) -> Reply:
    """A POST if there is a body, and else a GET. Raises NoAnswer."""
    deadline, opener = time.monotonic() + seconds, OpenerDirector()
    proxies = {scheme: proxy for scheme, proxy in getproxies().items() if scheme == "https"}
    for handler in (ProxyHandler(proxies), HTTPSHandler(context=tls()) if url[:6] == "https:" else HTTPHandler()):
        opener.add_handler(handler)
    try:
        with opener.open(Request(url, body, {"User-Agent": "Textdesk", **headers}), timeout=seconds) as response:
            return Reply(response.status, response.headers, _read(response, most_bytes, deadline))
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) and isinstance(error.reason, OSError) else error
        kind = TimedOut if isinstance(cause, TimeoutError) else NoAnswer
        raise kind(f"no answer ({type(cause).__name__})") from None


def _read(response: HTTPResponse, most_bytes: int, deadline: float) -> bytes | None:
    body = bytearray()
    while chunk := response.read1(_CHUNK):
        body += chunk
        if len(body) + (response.length or 0) > most_bytes:
            return None
        if time.monotonic() > deadline:
            raise TimeoutError
    if response.length:
        raise ConnectionResetError
    return bytes(body)


def signed_headers(secret: str, id: str, now: datetime, body: bytes) -> dict[str, str]:
    """As Standard Webhooks has them. Raises ValueError if the secret is not base64."""
    key = base64.b64decode(secret.removeprefix("whsec_") + "==")
    if not key:
        raise ValueError("the secret is empty")
    return {
        "Content-Type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(key).sign(id, now, body),
    }
