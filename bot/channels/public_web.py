"""Fetching an address that someone else chose, without letting it lead into the operator's own network.

A name is looked up once, every answer is checked, and the connection goes to a checked answer, so a name that changes
its answer gains nothing. Each redirect is checked afresh. No proxy is used: it would look the name up again.
"""

import socket
import ssl
import time
from collections.abc import Collection
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import IPv6Address, ip_address, ip_network
from threading import Timer
from typing import Literal, NamedTuple
from urllib.parse import quote, urljoin, urlsplit

from bot.channels.connections import tls

Reason = Literal["not_public", "unreachable", "refused", "too_large"]

_REDIRECTS = (301, 302, 303, 307, 308)
_MOST_REDIRECTS = 4
_PORTS = {"https": 443, "http": 80}
_CONNECT_SECONDS = 3
# The rest of IPv6 is reserved, or is a way to spell an IPv4 address that may be a private one.
_GLOBAL_UNICAST = ip_network("2000::/3")


class Unfetched(Exception):
    """Neither the reason nor the message holds any of the address, which may be a secret."""

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class _Target(NamedTuple):
    host: str
    port: int
    path: str
    is_secure: bool
    is_allowed: bool


def fetch(url: str, *, most_bytes: int, seconds: float, allowed_hosts: Collection[str] = ()) -> bytes:
    """The body at a public https address. `allowed_hosts`, as host or host:port, may also be private or plain http."""
    deadline = time.monotonic() + seconds
    for _ in range(_MOST_REDIRECTS + 1):
        try:
            status, location, body = _get(_target(url, allowed_hosts), most_bytes, deadline)
            if status in _REDIRECTS and location:
                url = urljoin(url, location)
                continue
        except (OSError, HTTPException, ValueError) as error:
            raise Unfetched("unreachable", f"there was no answer ({type(error).__name__})") from None
        if status != 200:
            raise Unfetched("refused", f"the answer was HTTP {status}")
        return body
    raise Unfetched("refused", f"there were over {_MOST_REDIRECTS} redirects")


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address) and (ip not in _GLOBAL_UNICAST or ip.sixtofour or ip.teredo):
        return False
    return ip.is_global and not ip.is_multicast


def _target(url: str, allowed_hosts: Collection[str]) -> _Target:
    parts = urlsplit(url)
    if parts.scheme not in _PORTS or not parts.hostname:
        raise Unfetched("not_public", "it is not an https address")
    host, port = parts.hostname, parts.port or _PORTS[parts.scheme]
    is_allowed = host in allowed_hosts or f"{host}:{port}" in allowed_hosts
    if parts.scheme != "https" and not is_allowed:
        raise Unfetched("not_public", "it is not an https address")
    path = quote((parts.path or "/") + (f"?{parts.query}" if parts.query else ""), safe="%/?:@!$&'()*+,;=")
    return _Target(host, port, path, parts.scheme == "https", is_allowed)


def _connect(target: _Target, deadline: float) -> socket.socket:
    answers = [str(answer[4][0]) for answer in socket.getaddrinfo(target.host, target.port, type=socket.SOCK_STREAM)]
    if not target.is_allowed and not all(map(is_public, answers)):
        raise Unfetched("not_public", "it is not on the public internet")
    for address in answers:
        if time.monotonic() < deadline:
            with suppress(OSError):
                return socket.create_connection((address, target.port), _CONNECT_SECONDS)
    raise ConnectionError


def _get(target: _Target, most_bytes: int, deadline: float) -> tuple[int, str | None, bytes]:
    # A socket's own time-out starts again with each byte, so a server that drips them is hung up on instead.
    with _connect(target, deadline) as line, line.dup() as same_line:
        line.settimeout(None)
        alarm = Timer(deadline - time.monotonic(), _hang_up, [same_line])
        alarm.start()
        try:
            with closing(HTTPConnection(target.host, target.port)) as connection:
                connection.default_port = _PORTS["https" if target.is_secure else "http"]
                connection.sock = _secured(line, target.host) if target.is_secure else line
                connection.request("GET", target.path, headers={"User-Agent": "Textdesk", "Connection": "close"})
                with connection.getresponse() as response:
                    body = response.read(most_bytes + 1) if response.status == 200 else b""
        finally:
            alarm.cancel()
    if len(body) > most_bytes:
        raise Unfetched("too_large", f"it is over {most_bytes:,} bytes")
    if time.monotonic() >= deadline:
        raise TimeoutError
    if response.status == 200 and response.length:
        raise ConnectionResetError
    return response.status, response.getheader("Location"), body


def _secured(line: socket.socket, host: str) -> ssl.SSLSocket:
    return tls().wrap_socket(line, server_hostname=host)


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
