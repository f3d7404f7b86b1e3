"""A stand-in for Twilio and Slack. It runs in the benchmark's own process, whose CPU is never counted."""

import json
import secrets
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from socketserver import StreamRequestHandler, ThreadingTCPServer
from typing import NamedTuple
from urllib.parse import parse_qsl

ACCOUNT = "AC" + "0" * 32
TOKEN = "benchmark"

_PATIENCE = 30  # Seconds.

# One answer that does for nearly every method.
_FROM_SLACK: dict[str, object] = {
    "ok": True,
    "channel": "D1",
    "team_id": "T1",
    "channels": [],
    "messages": [],
    "user": {"id": "U1", "real_name": "Sam", "tz": "America/Chicago"},
}


class Arrival(NamedTuple):
    at: float
    to: str
    text: str
    id: str
    callback: str  # Where its delivery is to be reported.


class Provider(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 256

    def __init__(self, delay: float) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.delay = delay
        self.arrivals: list[Arrival] = []
        self._inboxes: dict[str, SimpleQueue[Arrival]] = {}

    def inbox(self, number: str) -> SimpleQueue[Arrival]:
        return self._inboxes.setdefault(number, SimpleQueue())

    def count_reached(self, numbers: Iterable[str]) -> int:
        return sum(not self.inbox(number).empty() for number in numbers)

    def next_to(self, number: str) -> Arrival:
        try:
            return self.inbox(number).get(timeout=_PATIENCE)
        except Empty:
            raise RuntimeError(f"no message reached {number} within {_PATIENCE} s") from None


class _Connection(StreamRequestHandler):
    disable_nagle_algorithm = True
    server: Provider

    def handle(self) -> None:
        with suppress(ConnectionError):
            while request := self.rfile.readline():
                body = self._body()
                if b" /slack/" in request:
                    self._answer("200 OK", self._as_slack(request, body))
                elif request.startswith(b"POST"):
                    self._answer("201 Created", self._as_twilio(dict(parse_qsl(body))))
                else:
                    self._answer("200 OK", {"messages": [], "next_page_uri": None})

    def _body(self) -> str:
        length = 0
        while header := self.rfile.readline().strip():
            name, _, value = header.partition(b":")
            if name.lower() == b"content-length":
                length = int(value)
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionResetError  # The server was stopped in the middle of a call.
        return body.decode()

    def _accept(self, to: str, text: str, callback: str = "") -> Arrival:
        arrival = Arrival(time.time(), to, text, f"SM{secrets.token_hex(16)}", callback)
        self.server.arrivals.append(arrival)
        self.server.inbox(to).put(arrival)
        time.sleep(self.server.delay)
        return arrival

    def _as_slack(self, request: bytes, body: str) -> dict[str, object]:
        if b"conversations.open" in request:
            return _FROM_SLACK | {"channel": {"id": "D1"}}
        if b"chat.postMessage" not in request:
            return _FROM_SLACK
        message = json.loads(body)
        return _FROM_SLACK | {"ts": self._accept(message["channel"], message["text"]).id}

    def _as_twilio(self, form: dict[str, str]) -> dict[str, object]:
        arrival = self._accept(form["To"], form["Body"], form.get("StatusCallback", ""))
        now = time.strftime("%a, %d %b %Y %H:%M:%S +0000", time.gmtime())
        message = {"sid": arrival.id, "account_sid": ACCOUNT, "status": "queued"}
        return {**message, "to": arrival.to, "from": form["From"], "body": arrival.text, "date_created": now}

    def _answer(self, status: str, content: dict[str, object]) -> None:
        body = json.dumps(content)
        head = f"HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        self.wfile.write((head + body).encode())


@contextmanager
def stand_in(delay: float = 0) -> Iterator[Provider]:
    """`delay` is how many seconds each call takes."""
    with Provider(delay) as provider:
        threading.Thread(target=provider.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield provider
        finally:
            provider.shutdown()
