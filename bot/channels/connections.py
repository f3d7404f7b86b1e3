"""Calls to a provider, over connections that are kept open.

This is the standard library's client: `requests` or `urllib3` around it would add a tenth or more to a turn's CPU.
It never repeats a request, since only the caller can know whether that is safe.
"""

import re
import select
import ssl
from base64 import b64encode
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from email.message import Message
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import certifi

from bot.channels.channel import CALL_TIMEOUT, Undelivered

_CONNECT_SECONDS = 0.3 * CALL_TIMEOUT.total_seconds()


def basic_auth(user: str, password: str) -> str:
    return "Basic " + b64encode(f"{user}:{password}".encode()).decode()


@cache
def tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def connection_to(origin: SplitResult, seconds: float) -> HTTPConnection:
    """Makes a connection but does not open it. It goes through the operator's HTTPS_PROXY, if there is one."""
    host = origin.netloc
    if origin.scheme == "http":
        return HTTPConnection(host, timeout=seconds)
    named = "" if proxy_bypass(host) else getproxies().get("https", "")
    proxy = urlsplit(named if "://" in named else f"//{named}")
    if not proxy.hostname:
        return HTTPSConnection(host, timeout=seconds, context=tls())
    connection = HTTPSConnection(proxy.hostname, proxy.port or 80, timeout=seconds, context=tls())
    login = basic_auth(unquote(proxy.username or ""), unquote(proxy.password or ""))
    connection.set_tunnel(host, headers={"Proxy-Authorization": login} if proxy.username else None)
    return connection


def _was_hung_up(connection: HTTPConnection) -> bool:
    watch = select.poll()
    watch.register(connection.sock, select.POLLIN)
    return bool(watch.poll(0))


class Connections:
    """Holds the open connections to one origin, such as https://api.twilio.com."""

    def __init__(self, origin: str, patience: timedelta = CALL_TIMEOUT) -> None:
        self._origin, self._patience = urlsplit(origin), patience
        self._idle: deque[HTTPConnection] = deque()

    def call(
        self, method: str, path: str, body: bytes | None, headers: Mapping[str, str]
    ) -> tuple[HTTPResponse, bytes]:
        connection = self._open()
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            content = response.read()
        except (OSError, HTTPException) as error:
            connection.close()
            reason = f"no answer from {self._origin.hostname} ({type(error).__name__})"
            raise Undelivered("unknown", reason, is_unanswered=True) from None
        if not response.will_close:
            self._idle.append(connection)
        return response, content

    def _open(self) -> HTTPConnection:
        with suppress(IndexError):
            while _was_hung_up(connection := self._idle.pop()):
                connection.close()
            return connection
        connection = connection_to(self._origin, _CONNECT_SECONDS)
        try:
            connection.connect()
        except (OSError, HTTPException) as error:
            connection.close()
            reason = f"{self._origin.hostname} could not be reached ({type(error).__name__})"
            raise Undelivered("busy", reason) from None
        connection.sock.settimeout(self._patience.total_seconds() - _CONNECT_SECONDS)
        return connection


connections_to = cache(Connections)


def retry_after(headers: Message | Mapping[str, str]) -> timedelta | None:
    seconds = re.fullmatch(r"\d{1,6}", headers.get("Retry-After", ""))
    return seconds and timedelta(seconds=int(seconds[0]))
