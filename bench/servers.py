"""Real server processes: starting them, texting them as Twilio would, and reading what they use."""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import psutil
import urllib3
from slack_sdk.signature import SignatureVerifier
from twilio.request_validator import RequestValidator

from bench.businesses import PHONE
from bench.provider import ACCOUNT, TOKEN, Arrival, Provider
from storage.database import Database

TEXTDESK = str(Path(sys.executable).with_name("textdesk"))
MB = 1_000_000
FLOOR = (sys.executable, "-m", "bench.floor")

_ROOT = Path(__file__).parent.parent
_LONGEST_START = 300
_LAST_COMMIT = 0.1  # A send is recorded after it has reached the provider.


@dataclass
class Server:
    url: str
    environment: dict[str, str]
    database: Database  # For the benchmark's own use. Its writes are not durable.
    process: psutil.Process
    provider: Provider
    http: urllib3.PoolManager = field(default_factory=lambda: urllib3.PoolManager(maxsize=32, retries=False))

    def text(self, sender: str, body: str, to: str = PHONE) -> Arrival:
        """Post a signed webhook, and wait for the reply to reach the provider."""
        form = {"MessageSid": f"SM{secrets.token_hex(16)}", "NumMedia": "0", "From": sender, "To": to, "Body": body}
        self._post_as_twilio(f"{self.url}/twilio/messages", form)
        return self.provider.next_to(sender)

    def report(self, message: Arrival, status: str) -> None:
        form = {"MessageSid": message.id, "From": PHONE, "To": message.to, "MessageStatus": status}
        self._post_as_twilio(message.callback, form)

    def _post_as_twilio(self, url: str, form: dict[str, str]) -> None:
        form = form | {"AccountSid": ACCOUNT}
        signature = RequestValidator(TOKEN).compute_signature(url, form)
        self._post(url, urlencode(form), "application/x-www-form-urlencoded", {"X-Twilio-Signature": signature})

    def post_as_slack(self, member: str, text: str) -> None:
        event = {"type": "message", "channel_type": "im", "user": member, "text": text}
        event |= {"channel": f"D{member[1:]}", "ts": f"{time.time():.6f}"}
        body = json.dumps({"type": "event_callback", "team_id": "T1", "event_id": secrets.token_hex(8), "event": event})
        stamp = str(int(time.time()))
        signature = SignatureVerifier(TOKEN).generate_signature(timestamp=stamp, body=body) or ""
        headers = {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": signature}
        self._post(f"{self.url}/slack/events", body, "application/json", headers)

    def _post(self, url: str, body: str, content_type: str, headers: dict[str, str]) -> None:
        answer = self.http.request("POST", url, body=body, headers=headers | {"Content-Type": content_type}, timeout=30)
        if answer.status >= 300:
            raise RuntimeError(f"{url} answered {answer.status}: {answer.data.decode()}")

    def is_healthy(self) -> bool:
        try:
            return self.http.request("GET", f"{self.url}/healthz", timeout=5).status == 200
        except urllib3.exceptions.HTTPError:
            return False

    def processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        """Gives user and system time of every process, those that have ended included."""
        times = [process.cpu_times() for process in self.processes()]
        return sum(each.user + each.system + each.children_user + each.children_system for each in times)

    def cpu_ms_a_turn(self, take_turns: Callable[[], int]) -> float:
        """`take_turns` gives how many it took."""
        time.sleep(_LAST_COMMIT)
        before = self.cpu_seconds()
        turns = take_turns()
        time.sleep(_LAST_COMMIT)
        return (self.cpu_seconds() - before) * 1000 / turns

    def share_of_a_core(self, seconds: float) -> float:
        before = self.cpu_seconds()
        time.sleep(seconds)
        return (self.cpu_seconds() - before) / seconds

    def resident_mb(self) -> float:
        """Gives that of the largest process, which is the one that answers."""
        return max(process.memory_info().rss for process in self.processes()) / MB


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="textdesk-bench-") as name:
        yield Path(name)


def bare_environment(home: Path) -> dict[str, str]:
    """Leaves out the caller's settings, so that a benchmark cannot reach their database, account or proxy."""
    kept = {name: os.environ[name] for name in ("PATH", "LANG", "TMPDIR") if name in os.environ}
    return kept | {"HOME": str(home), "TEXTDESK_DATABASE_URL": f"sqlite:///{home / 'textdesk.db'}"}


def database_in(environment: Mapping[str, str]) -> Database:
    return Database(environment["TEXTDESK_DATABASE_URL"], durable=False)


def serve(*workspaces: Path) -> tuple[str, ...]:
    return TEXTDESK, "serve", *map(str, workspaces)


@contextmanager
def running(command: Sequence[str], provider: Provider, settings: Mapping[str, str] | None = None) -> Iterator[Server]:
    """Starts a server and waits until it is ready. It has a new SQLite file unless the settings name a database."""
    port = _free_port()
    url = f"http://127.0.0.1:{port}"
    twilio = {"TWILIO_ACCOUNT_SID": ACCOUNT, "TWILIO_AUTH_TOKEN": TOKEN, "TWILIO_API_URL": provider.url}
    with scratch_folder() as home, (log := home / "log").open("w") as output:
        environment = {**bare_environment(home), **twilio, "TEXTDESK_PUBLIC_URL": url, **(settings or {})}
        process = subprocess.Popen(
            [*command, "--port", str(port)], cwd=_ROOT, env=environment, stdout=output, stderr=output, process_group=0
        )
        server = Server(url, environment, database_in(environment), psutil.Process(process.pid), provider)
        try:
            deadline = time.monotonic() + _LONGEST_START
            while not server.is_healthy():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{' '.join(command)} did not start")
                time.sleep(0.02)
            yield server
        except Exception as error:
            error.add_note(f"The server's log ends:\n{log.read_text()[-2000:]}")
            raise
        finally:
            server.http.clear()
            server.database.close()
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # Its database is thrown away, so it need finish nothing.
            process.wait()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
