"""A local stand-in for Twilio's Messages API, which refuses what Twilio refuses and misbehaves when told to."""

import base64
import inspect
import json
import re
import secrets
import sys
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from email.utils import formatdate, parsedate_to_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import get_args
from urllib.parse import parse_qsl, urlencode, urlsplit

from twilio.rest.api.v2010.account.message import MessageList

ACCOUNT = "AC" + "1" * 32
TOKEN = "the-auth-token"

_MESSAGES = re.compile(r"/2010-04-01/Accounts/(\w+)/Messages\.json")
_ADDRESS = re.compile(r"(whatsapp:)?\+\d{8,15}|whatsapp:[A-Z]{2}\.\w{1,128}")
_LARGEST_PAGE = 1000
# Each parameter that the SDK declares, as it is spelled in a request, with its type.
_DECLARED = {
    name.title().replace("_", ""): (*get_args(parameter.annotation), parameter.annotation)[0]
    for name, parameter in inspect.signature(MessageList.create).parameters.items()
}
_SPELLED = {int: r"-?\d+", float: r"[\d.]+", bool: "true|false"}


def new_sid():
    return f"SM{secrets.token_hex(16)}"


@dataclass(frozen=True)
class Sent:
    sid: str
    account: str
    sender: str
    to: str
    body: str
    callback: str | None
    validity: int
    created: str
    direction: str = "outbound-api"


@dataclass(frozen=True)
class Refuse:
    status: int
    code: int
    retry_after: int | None = None


@dataclass(frozen=True)
class HangUp:
    accepted: bool


@dataclass(frozen=True)
class RegisterAfter:
    """Give no answer, and take the message in only this many seconds later."""

    seconds: float


@dataclass(frozen=True)
class AnswerAfter:
    """Accept the message, and call this with it before answering."""

    meanwhile: Callable[[Sent], object]


class TwilioStandIn(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.accounts = {ACCOUNT: TOKEN}
        self.delay, self.clock = 0, time.time
        self.accepted = defaultdict(list)
        self.attempts = defaultdict(list)
        self.scripts = defaultdict(deque)
        self.outage = self.list_outage = None  # A refusal for every send, and one for every list.
        self.templates = {}  # The wording of each, by its Content SID.
        self.lists = 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def script(self, to, *steps):
        """What happens to the next attempts to text that number."""
        self.scripts[to].extend(steps)

    def take_in(self, form):
        """A client's text reaches Twilio, whether or not its webhook gets through."""
        fields = form["MessageSid"], ACCOUNT, form["From"], form["To"], form["Body"]
        self.accepted[form["To"]].append(Sent(*fields, None, 0, formatdate(self.clock()), "inbound"))

    def texts_to(self, number):
        return [message.body for message in self.accepted[number]]

    def submit_template(self, wording):
        """Gives its Content SID if Meta's published rules would let it through."""
        variables, words = re.findall(r"\{\{(\d+)\}\}", wording), re.sub(r"\{\{\d+\}\}", "", wording).split()
        is_in_order = variables == [str(number) for number in range(1, len(variables) + 1)]
        is_unclear = re.search(r"^\W*\{\{|\}\}\W*$|\}\}\W*\{\{", wording) or len(words) <= 2 * len(variables)
        if is_unclear or not is_in_order or len(wording) > 1024:
            return None
        self.templates[sid := f"HX{secrets.token_hex(16)}"] = wording
        return sid

    def handle_error(self, request, client_address):
        # Tests kill the caller in mid-call.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def _is_declared(name, value):
    return name in _DECLARED and re.fullmatch(_SPELLED.get(_DECLARED[name], ".*"), value, re.DOTALL)


def _filled_in(form, templates):
    """The text of a template, or None if its variables do not fit it."""
    variables = json.loads(form["ContentVariables"])
    wording = templates[form["ContentSid"]]
    is_usable = all(
        isinstance(each, str) and each and not re.search(r"[\n\t]| {5}", each) for each in variables.values()
    )
    if is_usable and variables.keys() == set(re.findall(r"\{\{(\d+)\}\}", wording)):
        return re.sub(r"\{\{(\d+)\}\}", lambda found: variables[found[1]], wording)
    return None


def _objection(form, templates):
    if not all(_is_declared(*each) for each in form.items()):
        return Refuse(400, 20001)
    if not _ADDRESS.fullmatch(form.get("To", "")):
        return Refuse(400, 21211)
    if not form.get("From"):
        return Refuse(400, 21603)
    if form["From"].startswith("whatsapp:") != form["To"].startswith("whatsapp:"):
        return Refuse(400, 21910)
    if "ContentSid" in form:
        if form["ContentSid"] not in templates:
            return Refuse(400, 21655)
        form["Body"] = _filled_in(form, templates)
        if form["Body"] is None:
            return Refuse(400, 21656)
    if not form.get("Body"):
        return Refuse(400, 21602)
    if len(form["Body"].encode("utf-16-le")) > 2 * 1600:
        return Refuse(400, 21617)
    if not 1 <= int(form.get("ValidityPeriod", 1)) <= 36_000:
        return Refuse(400, 20001)
    if "_" in urlsplit(form.get("StatusCallback", "")).netloc:
        return Refuse(400, 21609)
    return None


def _time_of(message):
    return parsedate_to_datetime(message.created.replace("-0000", "+0000")).timestamp()


def _resource(message):
    return {
        "sid": message.sid,
        "account_sid": message.account,
        "from": message.sender,
        "to": message.to,
        "body": message.body,
        "status": "queued",
        "direction": message.direction,
        "date_created": message.created,
    }


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        form, twilio = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())), self.server
        to = form.get("To")
        twilio.attempts[to].append(time.monotonic())
        if not (account := self._account()):
            return
        step = (
            twilio.outage
            or _objection(form, twilio.templates)
            or (twilio.scripts[to].popleft() if twilio.scripts[to] else None)
        )
        if isinstance(step, Refuse):
            self._refuse(step)
            return
        message = Sent(
            sid=new_sid(),
            account=account,
            sender=form["From"],
            to=to,
            body=form["Body"],
            callback=form.get("StatusCallback"),
            validity=int(form.get("ValidityPeriod", 36_000)),
            created=formatdate(twilio.clock() + (step.seconds if isinstance(step, RegisterAfter) else 0)),
        )
        if step != HangUp(accepted=False):
            twilio.accepted[to].append(message)
        if isinstance(step, HangUp | RegisterAfter):
            self.close_connection = True
            return
        if isinstance(step, AnswerAfter):
            step.meanwhile(message)
        time.sleep(twilio.delay)
        self._answer(201, _resource(message))

    def do_GET(self):
        twilio, (_, _, path, query, _) = self.server, urlsplit(self.path)
        twilio.lists += 1
        if not (account := self._account()):
            return
        query = dict(parse_qsl(query))
        size, page = int(query.get("PageSize", 50)), int(query.get("Page", 0))
        if twilio.list_outage or size > _LARGEST_PAGE:
            self._refuse(twilio.list_outage or Refuse(400, 20007))
            return
        since = datetime.fromisoformat(query["DateSent>"]).timestamp() if "DateSent>" in query else 0
        among = (
            twilio.accepted[query["To"]]
            if "To" in query
            else [each for to in list(twilio.accepted.values()) for each in to]
        )
        found = [
            message
            for message in sorted(among, key=_time_of)[::-1]
            if message.account == account and query.get("From") in (None, message.sender)
            if since <= _time_of(message) <= twilio.clock()
        ]
        following = f"{path}?{urlencode(query | {'Page': page + 1})}" if found[(page + 1) * size :] else None
        messages = [_resource(message) for message in found[page * size :][:size]]
        self._answer(200, {"messages": messages, "next_page_uri": following})

    def _account(self):
        """The account in the path, if the caller has its token. Otherwise the request has been refused."""
        path = _MESSAGES.fullmatch(urlsplit(self.path).path)
        if path is None:
            return self._refuse(Refuse(404, 20404))
        given = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode()
        if path[1] not in self.server.accounts or given != f"{path[1]}:{self.server.accounts[path[1]]}":
            return self._refuse(Refuse(401, 20003))
        return path[1]

    def _refuse(self, refusal):
        error = {"code": refusal.code, "message": "Refused", "status": refusal.status}
        self._answer(refusal.status, error, refusal.retry_after)

    def _answer(self, status, content, retry_after=None):
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        if retry_after:
            self.send_header("Retry-After", str(retry_after))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
