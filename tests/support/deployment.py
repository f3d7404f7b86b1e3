"""Real `textdesk` processes on one database, and clients who text them as Twilio would."""

import base64
import hmac
import os
import secrets
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

import urllib3

from bot.features.records.rows import rows
from bot.features.records.selection import select
from storage import businesses, contacts
from storage.database import Database
from tests.support.forking import Forked
from tests.support.services import free_port
from tests.support.twilio import ACCOUNT, TOKEN, TwilioStandIn, new_sid
from tests.support.waiting import until
from tests.support.workspaces import BUSINESS, PHONE, SCHEDULE, write_workspace

PUBLIC_URL = "https://texts.harbor.example"

SHORT_LEASE = {"TEXTDESK_LEASE_SECONDS": "6"}

_PROGRAMS = Path(sys.executable).parent
_ROOT = Path(__file__).parents[2]
_ZONES = ("Pacific/Honolulu", "America/Regina", "America/Noronha", "Africa/Harare", "Asia/Dhaka", "Pacific/Guam")
_numbers = (f"+1646{line}" for line in count(2_000_000))


def signature(url, form, secret=TOKEN, digest="sha1"):
    signed = url + "".join(name + value for name, value in sorted(form.items()))
    return base64.b64encode(hmac.digest(secret.encode(), signed.encode(), digest)).decode()


def write_studio(folder, settings="", phone=PHONE, files=None):
    """The test studio, for the real clock. It is wherever it is nearest noon, far from midnight and quiet hours."""
    zone = min(_ZONES, key=lambda zone: abs(datetime.now(ZoneInfo(zone)).hour - 12))
    business = BUSINESS.replace("America/New_York", zone).replace("+1 212 555 0100", phone)
    schedule = SCHEDULE.replace("Thursday,12:00", "daily,12:00").replace("Friday,19:00", "daily,16:00")
    own = {"business.yaml": business.replace("Mon-Fri", "Mon-Sun") + settings, "schedule.csv": schedule}
    return write_workspace(folder, files=own | (files or {}))


class Process:
    def __init__(self, command, environment, log):
        self._log = log
        # The lease is read on import, and plug-ins are looked for only once.
        cold = "TEXTDESK_LEASE_SECONDS" in environment or "PYTHONPATH" in environment
        self.popen = Forked(command, environment, _ROOT, log, log, cold=cold)

    @property
    def log(self):
        return self._log.read_text()

    def wait_until(self, ready):
        until(lambda: self.popen.poll() is not None or ready(), "a process to start", 60)
        assert self.popen.poll() is None, self.log
        return self

    def stop(self):
        self.popen.terminate()
        return self.popen.wait(40)

    def kill(self):
        if self.popen.poll() is None:
            try:
                os.killpg(self.popen.pid, signal.SIGKILL)
            except ProcessLookupError:  # It has just ended, or has not yet begun its session.
                self.popen.kill()
            self.popen.wait()


class Server(Process):
    def __init__(self, command, environment, log, port):
        super().__init__(command, environment, log)
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self._signed_root = (environment.get("TEXTDESK_PUBLIC_URL") or self.url).rstrip("/")

    def request(self, method, path, **options):
        with urllib3.PoolManager(retries=False, timeout=30) as http:
            return http.request(method, self.url + path, **options)

    def answers(self):
        with suppress(urllib3.exceptions.HTTPError):
            return self.request("GET", "/healthz")

    def post(self, path, form, headers=None, secret=TOKEN):
        """A webhook. Unless it is given headers of its own, it is rightly signed."""
        if headers is None:
            headers = {"X-Twilio-Signature": signature(self._signed_root + path, form, secret)}
        headers = {"Content-Type": "application/x-www-form-urlencoded"} | headers
        return self.request("POST", path, body=urlencode(form), headers=headers)


class Deployment:
    def __init__(self, folder, database_url=None, redis_url="", settings="", files=None, **variables):
        self.folder, self.id, self.twilio = folder, "harbor", TwilioStandIn()
        self.studio = write_studio(folder / "studio", f"id: {self.id}\n{settings}", files=files)
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "TEXTDESK_DATABASE_URL": database_url or f"sqlite:///{folder / 'textdesk.db'}",
            "TEXTDESK_REDIS_URL": redis_url,
            "TEXTDESK_PUBLIC_URL": PUBLIC_URL,
            "TWILIO_ACCOUNT_SID": ACCOUNT,
            "TWILIO_AUTH_TOKEN": TOKEN,
            "TWILIO_API_URL": self.twilio.url,
        } | variables
        self.database = Database(self.environment["TEXTDESK_DATABASE_URL"])
        self.processes = []
        self.server = None  # The latest to start, which clients text.

    def __enter__(self):
        return self

    def __exit__(self, *details):
        for process in self.processes:
            process.kill()
            print(process.log)
        self.twilio.__exit__(*details)
        self.database.close()

    def _start(self, kind, program, arguments, variables, *more):
        log = self.folder / f"{secrets.token_hex(4)}.log"
        process = kind([_PROGRAMS / program, *map(str, arguments)], self.environment | variables, log, *more)
        self.processes.append(process)
        return process

    def listening(self, program, arguments, port, **variables):
        server = self._start(Server, program, arguments, variables, port)
        return server.wait_until(server.answers)

    def serve(self, *folders, port=None, **variables):
        port = port or free_port()
        arguments = ["serve", *(folders or [self.studio]), "--port", port]
        self.server = self.listening("textdesk", arguments, port, **variables)
        return self.server

    def wsgi(self, *options, **variables):
        port = free_port()
        arguments = ["wsgi:app", "--bind", f"127.0.0.1:{port}", "--threads", 4, *options]
        self.server = self.listening("gunicorn", arguments, port, TEXTDESK_WORKSPACES=str(self.studio), **variables)
        return self.server

    def worker(self, *folders, **variables):
        worker = self._start(Process, "textdesk", ["worker", *folders], variables)
        return worker.wait_until(lambda: "Running jobs" in worker.log)

    def run(self, program, *arguments):
        return self._start(Process, program, arguments, {})

    def command(self, *arguments, **variables):
        command = [_PROGRAMS / "textdesk", *map(str, arguments)]
        output = [self.folder / f"{secrets.token_hex(4)}.log" for _ in range(2)]
        process = Forked(command, self.environment | variables, _ROOT, *output, cold=True)
        try:
            return subprocess.CompletedProcess(command, process.wait(), *(file.read_text() for file in output))
        finally:
            process.kill()
            for file in output:
                file.unlink()

    def client(self, number=None, **options):
        return Client(self, number or next(_numbers), **options)

    def ledger(self, only=None):
        with self.database.read() as db:
            everyone = select(db)
            return list(rows(db, replace(everyone, filter=replace(everyone.filter, contacts=only)), masked=False))


class Client:
    def __init__(self, deployment, number, to=PHONE, secret=TOKEN):
        self.deployment, self.number, self.to, self.secret = deployment, number, to, secret
        self._heard = 0

    def form(self, body, **fields):
        return {"MessageSid": new_sid(), "From": self.number, "To": self.to, "Body": body, "NumMedia": "0"} | fields

    def post(self, form, server=None):
        return (server or self.deployment.server).post("/twilio/messages", form, secret=self.secret)

    def text(self, body, **fields):
        self.deployment.twilio.take_in(form := self.form(body, **fields))
        answer = self.post(form)
        assert answer.status == 200, answer.data

    @property
    def messages(self):
        return [message for message in self.deployment.twilio.accepted[self.number] if message.sender == self.to]

    def hear(self, seconds=20):
        """The next message that they have not yet read."""
        until(lambda: len(self.messages) > self._heard, "a message", seconds)
        self._heard += 1
        return self.messages[self._heard - 1].body

    def ask(self, body, **fields):
        self.text(body, **fields)
        return self.hear()

    def report(self, message, status, **fields):
        """Twilio's status callback for a message to this client."""
        form = {"MessageSid": message.sid, "From": self.to, "To": self.number, "MessageStatus": status} | fields
        return self.deployment.server.post(message.callback.removeprefix(PUBLIC_URL), form, secret=self.secret)

    def _contacts(self):
        with self.deployment.database.read() as db:
            return [found for id in businesses.current_versions(db) if (found := contacts.find(db, id, self.number))]

    def events(self, event):
        entries = self.deployment.ledger([contact.id for contact in self._contacts()])
        return [entry for entry in entries if entry["event"] == event]

    def everything_heard(self, seconds=20):
        """Every message that they were sent, once none is left to send."""
        until(lambda: not any(contact.unsent for contact in self._contacts()), "the outbox to empty", seconds)
        return [message.body for message in self.messages]
