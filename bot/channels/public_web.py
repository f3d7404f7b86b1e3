"""Fetching an address that someone else chose, without letting it lead into the operator's own network.

A name is looked up once, every answer is checked, and the connection goes to a checked answer, so a name that changes
its answer gains nothing. Each redirect is checked afresh. No proxy is used: it would look the name up again.
"""

import socket
import time
import zlib
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from gzip import GzipFile
from http.client import HTTPConnection
from io import BytesIO
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Literal
from urllib.parse import SplitResult, urljoin

from bot.channels.connections import tls
from bot.channels.exchanges import REDIRECTS, NoAnswer, exchange

Reason = Literal["not_public", "unreachable", "refused", "too_large"]

# Microsoft 365 gives a calendar only to what it takes for a browser. iCloud sends gzip whether it is asked for or not.
_HEADERS = {"User-Agent": "Mozilla/5.0 (X11) Chrome/139.0.0.0 Textdesk", "Accept-Encoding": "gzip"}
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


def fetch(url: str, *, most_bytes: int, seconds: float, allowed_hosts: Collection[str] = ()) -> bytes:
    """Gives the body at a public https address. `allowed_hosts`, as host or host:port, may be private or plain http."""
    deadline, connect = time.monotonic() + seconds, partial(_connect, allowed_hosts)
    for _ in range(_MOST_REDIRECTS + 1):
        try:
            left = deadline - time.monotonic()
            reply = exchange(url, _HEADERS, None, seconds=left, most_bytes=most_bytes, connect=connect)
            if reply.status in REDIRECTS and reply.headers["Location"]:
                url = urljoin(url, reply.headers["Location"])
                continue
        except NoAnswer as error:
            raise Unfetched("unreachable", f"there was {error}") from None
        except ValueError:
            raise Unfetched("refused", "it was redirected to something that is no address") from None
        if reply.status != 200:
            raise Unfetched("refused", f"the answer was HTTP {reply.status}")
        body = reply.body
        if body and reply.headers.get("Content-Encoding", "").lower() == "gzip":
            body = _unzipped(body, most_bytes + 1)
        if body is None or len(body) > most_bytes:
            raise Unfetched("too_large", f"it is over {most_bytes:,} bytes")
        return body
    raise Unfetched("refused", f"there were over {_MOST_REDIRECTS} redirects")


def _unzipped(body: bytes, most_bytes: int) -> bytes:
    try:
        return GzipFile(fileobj=BytesIO(body)).read(most_bytes)
    except (OSError, EOFError, zlib.error):
        raise Unfetched("unreachable", "the answer was damaged") from None


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address) and (ip not in _GLOBAL_UNICAST or ip.sixtofour or ip.teredo):
        return False
    return ip.is_global and not ip.is_multicast


def _connect(allowed_hosts: Collection[str], origin: SplitResult, seconds: float) -> HTTPConnection:
    if origin.scheme not in _PORTS or not origin.hostname:
        raise Unfetched("not_public", "it is not an https address")
    host, port = origin.hostname, origin.port or _PORTS[origin.scheme]
    is_allowed = host in allowed_hosts or f"{host}:{port}" in allowed_hosts
    if origin.scheme != "https" and not is_allowed:
        raise Unfetched("not_public", "it is not an https address")
    answers = [str(answer[4][0]) for answer in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if not is_allowed and not all(map(is_public, answers)):
        raise Unfetched("not_public", "it is not on the public internet")
    sock = _connect_to_any(answers, port, time.monotonic() + seconds)
    connection = HTTPConnection(host, port)
    connection.default_port = _PORTS[origin.scheme]
    connection.sock = tls().wrap_socket(sock, server_hostname=host) if origin.scheme == "https" else sock
    return connection


def _connect_to_any(addresses: list[str], port: int, deadline: float) -> socket.socket:
    for address in addresses:
        if time.monotonic() < deadline:
            with suppress(OSError):
                sock = socket.create_connection((address, port), _CONNECT_SECONDS)
                sock.settimeout(max(0, deadline - time.monotonic()))
                return sock
    raise ConnectionError
