"""One request, on a connection of its own. It follows no redirect, and takes only so much time and so many bytes."""

import base64
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from email.message import Message
from http.client import HTTPConnection, HTTPException, HTTPResponse
from threading import Timer
from urllib.parse import SplitResult, quote, urlsplit

from standardwebhooks import Webhook

from bot.channels.connections import connection_to

REDIRECTS = (301, 302, 303, 307, 308)

_PIECE = 65_536


class NoAnswer(Exception):
    """The message holds none of the address, which may be a secret."""


class TimedOut(NoAnswer):
    pass


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Message
    body: bytes | None = None  # Only a success's is read, and only if it is within the limit.

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300


def exchange(
    url: str,
    headers: Mapping[str, str],
    body: bytes | None,
    *,
    seconds: float,
    most_bytes: int,
    connect: Callable[[SplitResult, float], HTTPConnection] = connection_to,
) -> Reply:
    """Makes a POST if there is a body, and otherwise a GET. Raises NoAnswer."""
    deadline = time.monotonic() + seconds
    try:
        parts = urlsplit(url)
        path = quote((parts.path or "/") + (f"?{parts.query}" if parts.query else ""), safe="%/?:@!$&'()*+,;=[]")
        with closing(connect(parts, seconds)) as connection:
            if connection.sock is None:
                connection.connect()
            with hung_up_at(deadline, connection.sock):
                sent = {"User-Agent": "Textdesk", "Connection": "close", **headers}
                connection.request("GET" if body is None else "POST", path, body, sent)
                with connection.getresponse() as response:
                    reply = Reply(response.status, response.headers)
                    return replace(reply, body=_read(response, most_bytes)) if reply.is_success else reply
    except (OSError, HTTPException, ValueError) as error:
        kind = TimedOut if isinstance(error, TimeoutError) else NoAnswer
        raise kind(f"no answer ({type(error).__name__})") from None


@contextmanager
def hung_up_at(deadline: float, sock: socket.socket) -> Iterator[None]:
    """Shuts the socket at the deadline. Its own time-out starts again with each byte, which a server could drip."""

    def hang_up() -> None:
        with suppress(OSError):
            duplicate.shutdown(socket.SHUT_RDWR)

    with socket.fromfd(sock.fileno(), sock.family, sock.type) as duplicate:
        alarm = Timer(deadline - time.monotonic(), hang_up)
        alarm.start()
        try:
            yield
        finally:
            alarm.cancel()
            if time.monotonic() >= deadline:
                raise TimeoutError


def _read(response: HTTPResponse, most_bytes: int) -> bytes | None:
    """Reads in pieces, since `read` with a size trusts the size that a chunk states. Gives None over the limit."""
    body = bytearray()
    while piece := response.read1(_PIECE):
        body += piece
        if len(body) + (response.length or 0) > most_bytes:
            return None
    if response.length:
        raise ConnectionResetError
    return bytes(body)


def signed_headers(secret: str, id: str, now: datetime, body: bytes) -> dict[str, str]:
    """Signs a request as Standard Webhooks specifies. Raises ValueError if the secret is not base64."""
    key = base64.b64decode(secret.removeprefix("whsec_") + "==")
    if not key:
        raise ValueError("the secret is empty")
    return {
        "Content-Type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(key).sign(id, now, body),
    }
