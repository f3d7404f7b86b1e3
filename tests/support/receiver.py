"""A local server that stands in for another system: it keeps what it is sent, and answers as it is told to."""

import base64
import hmac
import json
import threading
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Received:
    path: str
    headers: dict[str, str]
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    def is_signed_with(self, secret):
        """The reference library would also want the timestamp to be the real clock's."""
        signed = f"{self.headers['webhook-id']}.{self.headers['webhook-timestamp']}.".encode() + self.body
        digest = hmac.digest(base64.b64decode(secret.removeprefix("whsec_")), signed, "sha256")
        return self.headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"


@dataclass(frozen=True)
class Answer:
    status: int = 200
    body: bytes | dict = b""
    headers: dict[str, str | None] = field(default_factory=dict)  # None leaves one out.
    hangs: bool = False


class Receiver(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received, self.usual, self.scripts = [], Answer(), defaultdict(deque)
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def script(self, path, *answers):
        """The next answers at that path. Gives its URL."""
        self.scripts[path].extend(answers)
        return self.url + path

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, headers = self.server, {name.lower(): value for name, value in self.headers.items()}
        server.received.append(Received(self.path, headers, self.rfile.read(int(headers.get("content-length", 0)))))
        answer = server.scripts[self.path].popleft() if server.scripts[self.path] else server.usual
        if answer.hangs:
            server.closing.wait()
            return
        body = json.dumps(answer.body).encode() if isinstance(answer.body, dict) else answer.body
        self.send_response(answer.status)
        for name, value in ({"Content-Length": str(len(body))} | answer.headers).items():
            if value is not None:
                self.send_header(name, value)
        with suppress(ConnectionError):  # A caller may stop reading at its limit.
            self.end_headers()
            self.wfile.write(body)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass
