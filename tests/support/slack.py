"""A local stand-in for Slack, which refuses what Slack refuses, and members who write to the app through it."""

import hashlib
import hmac
import json
import math
import secrets
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from bot.channels.slack.manifest import SCOPES
from tests.support.slack_rules import METHODS, malformed
from tests.support.waiting import until

BOT_TOKEN, APP_TOKEN, SECRET, TEAM, BOT = "xoxb-test", "xapp-test", "the-signing-secret", "T0TEAM1", "U0BOT1"
TICKET = "the-sockets-ticket"


@dataclass
class Posted:
    ts: str
    text: str
    blocks: list

    @property
    def buttons(self):
        return [button for block in self.blocks if block["type"] == "actions" for button in block["elements"]]

    @property
    def labels(self):
        return [button["text"]["text"] for button in self.buttons]

    @property
    def words(self):
        """As shown, with ordinary spaces."""
        shown = " ".join(block["text"]["text"] for block in self.blocks if block["type"] == "section")
        return shown.replace("\u202f", " ").replace("\u00a0", " ")


class SlackStandIn(ThreadingHTTPServer):
    request_queue_size, block_on_close = 256, False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.users = {BOT: {"id": BOT, "name": "textdesk", "is_bot": True}}
        self.posted = defaultdict(list)
        # By method and member: "hang up", "accept and hang up", 429, {"error": ...} or a function.
        self.scripts = defaultdict(deque)
        self.sockets, self.acknowledged, self.connections = [], set(), set()
        self.written = defaultdict(list)  # By member, as Slack's history has them.
        self.clock, self.scopes = time.time, set(SCOPES)  # With scopes of None, it has all and does not list them.
        self.calls, self.throttled, self.malformed = defaultdict(list), [], []
        self.refuses_sockets, self._last_stamp, self._lock = False, 0, threading.Lock()
        self._socket_server = serve(self._keep_socket, "127.0.0.1", 0, process_request=self._admit_socket)
        threading.Thread(target=self._socket_server.serve_forever, daemon=True).start()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    @property
    def settings(self):
        url = f"http://127.0.0.1:{self.server_port}/api"
        return {"SLACK_API_URL": url, "SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_SIGNING_SECRET": SECRET}

    def member(self, deployment, name="Ana", zone=None, locale="en-US", **options):
        id = f"U{secrets.token_hex(5).upper()}"
        self.users[id] = {"id": id, "name": "x", "tz": zone, "locale": locale, "profile": {"real_name": name}}
        return Member(self, deployment, id, **options)

    def new_ts(self):
        with self._lock:
            self._last_stamp = max(self._last_stamp + 1, int(self.clock() * 1e6))
            return f"{self._last_stamp / 1e6:.6f}"

    def _admit_socket(self, socket, request):
        return socket.respond(403, f"Not allowed: {request.path}") if self.refuses_sockets else None

    def _keep_socket(self, socket):
        with suppress(ConnectionClosed):
            socket.send(json.dumps({"type": "hello"}))
            self.sockets.append(socket)
            for answer in socket:
                self.acknowledged.add(json.loads(answer)["envelope_id"])

    def push(self, kind, payload):
        """Send it by Socket Mode, and wait for its acknowledgement."""
        envelope = secrets.token_hex(8)
        self.sockets[-1].send(json.dumps({"envelope_id": envelope, "type": kind, "payload": payload}))
        until(lambda: envelope in self.acknowledged, "an acknowledgement")

    def wait_for_the_limit(self, method, given):
        """The seconds until a call would be allowed. With 0, this one is, and is counted."""
        key = (method, given.get("channel")) if method == "chat.postMessage" else method
        with self._lock:
            now, most = self.clock(), METHODS[method][1]
            if len(self.calls[key]) >= most and (wait := self.calls[key][-most] + 60 - now) > 0:
                self.throttled.append(method)
                return math.ceil(wait)
            self.calls[key].append(now)
            return 0

    def answer(self, method, given):
        scope = METHODS[method][0]
        if scope and self.scopes is not None and scope not in self.scopes:
            return "missing_scope"
        if method == "auth.test":
            return {"team_id": TEAM, "user_id": BOT}
        if method == "apps.connections.open":
            return {"url": f"ws://127.0.0.1:{self._socket_server.socket.getsockname()[1]}/link?ticket={TICKET}"}
        if method == "users.conversations":
            return self._rooms(given) if given.get("types") == "im" else "missing_scope"
        if method in ("users.info", "conversations.open"):
            user = self.users.get(given.get("user") or given["users"])
            if user is None:
                return "user_not_found"
            return {"user": user} if method == "users.info" else {"channel": {"id": "D" + user["id"][1:]}}
        # Only a post may name a member in place of their DM.
        kind, member = given["channel"][:1], "U" + given["channel"][1:]
        if member not in self.users or kind not in (("D", "U") if method == "chat.postMessage" else ("D",)):
            return "channel_not_found"
        if method.startswith("conversations."):
            return self._history(member, given)
        if method == "chat.postMessage":
            self.posted[member].append(message := Posted(self.new_ts(), given["text"], given["blocks"]))
        elif message := next((each for each in self.posted[member] if each.ts == given["ts"]), None):
            message.text, message.blocks = given["text"], given["blocks"]
        return {"channel": "D" + member[1:], "ts": message.ts} if message else "message_not_found"

    def _rooms(self, given):
        members = [id for id in list(self.users) if self.posted.get(id) or self.written.get(id)]
        return _page("channels", [{"id": "D" + id[1:], "is_im": True, "user": id} for id in members], given)

    def _history(self, member, given):
        """Or, given a parent's ts, its thread."""
        ours = [vars(each) | {"user": BOT, "bot_id": "B0BOT1"} for each in self.posted.get(member, ())]
        messages = sorted([*ours, *self.written.get(member, ())], key=lambda each: float(each["ts"]))
        messages = [each for each in messages if float(each["ts"]) > float(given.get("oldest", 0))]
        if "ts" in given:
            return _page(
                "messages", [each for each in messages if each.get("thread_ts", each["ts"]) == given["ts"]], given
            )
        replied = {each["thread_ts"]: {"latest_reply": each["ts"]} for each in messages if "thread_ts" in each}
        parents = [each | replied.get(each["ts"], {}) for each in reversed(messages) if "thread_ts" not in each]
        return _page("messages", parents, given)

    def handle_error(self, request, client_address):
        """Tests kill the caller in mid-call."""

    def __exit__(self, *_):
        self._socket_server.shutdown()
        self.shutdown()
        self.server_close()
        assert self.malformed == []


def _page(name, records, given):
    start = int(given.get("cursor", 0))
    end = start + int(given.get("limit", 100))
    return {name: records[start:end], "response_metadata": {"next_cursor": str(end) if end < len(records) else ""}}


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_POST(self):
        self.server.connections.add(self.client_address)
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_json = "json" in self.headers.get("Content-Type", "")
        given = dict(parse_qsl(url.query)) | (json.loads(body) if is_json else dict(parse_qsl(body)))
        method = url.path.removeprefix("/api/")
        script = self.server.scripts[method, given.get("user") or given.get("channel")]
        step = script.popleft() if script else None
        if callable(step):
            step()
        if error := malformed(method, given):
            self.server.malformed.append((method, error))
            return self._answer(error)
        if isinstance(step, dict):
            return self._answer(step["error"])
        if wait := 7 if step == 429 else self.server.wait_for_the_limit(method, given):
            return self._answer("ratelimited", wait)
        if self.headers["Authorization"] != f"Bearer {APP_TOKEN if method.startswith('apps.') else BOT_TOKEN}":
            return self._answer("invalid_auth")
        answer = None if step == "hang up" else self.server.answer(method, given)
        self.close_connection = step in ("hang up", "accept and hang up")
        return None if self.close_connection else self._answer(answer)

    do_GET = do_POST  # noqa: N815

    def _answer(self, answer, wait=0):
        body = json.dumps({"ok": False, "error": answer} if isinstance(answer, str) else {"ok": True} | answer).encode()
        self.send_response(429 if wait else 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        if wait:
            self.send_header("Retry-After", str(wait))
        if self.server.scopes is not None:
            self.send_header("x-oauth-scopes", ",".join(sorted(self.server.scopes)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def signed(body, secret=SECRET, age=0):
    stamp = str(int(time.time() - age))
    digest = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), hashlib.sha256).hexdigest()
    return {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={digest}"}


class Member:
    """`deployment.server.request` carries what they send, unless it goes `by_socket`."""

    def __init__(self, slack, deployment, id, by_socket=False, team=TEAM):
        self.slack, self.deployment, self.id, self.by_socket, self.team = slack, deployment, id, by_socket, team
        self.address, self.mention = f"slack:{id}", f"<@{id}>"
        self._heard = 0

    def event(self, text, **fields):
        message = {"type": "message", "channel": "D" + self.id[1:], "channel_type": "im", "user": self.id}
        return {
            "type": "event_callback",
            "team_id": self.team,
            "api_app_id": "A0APP1",
            "event_id": f"Ev{secrets.token_hex(6).upper()}",
            "authorizations": [{"team_id": self.team, "user_id": BOT, "is_bot": True}],
            "event": message | {"text": text, "ts": self.slack.new_ts()} | fields,
        }

    def press_of(self, message, words):
        button = next(button for button in message.buttons if words in button["text"]["text"].replace("\u202f", " "))
        return {
            "type": "block_actions",
            "team": {"id": self.team},
            "user": {"id": self.id, "team_id": self.team},
            "container": {"type": "message", "message_ts": message.ts, "channel_id": "D" + self.id[1:]},
            "response_url": "https://hooks.slack.example/unused",
            "actions": [button | {"block_id": "x", "action_ts": self.slack.new_ts()}],
        }

    def post(self, payload, headers=None, **signing):
        is_action = payload["type"] == "block_actions"
        body = urlencode({"payload": json.dumps(payload)}) if is_action else json.dumps(payload)
        kind = "application/x-www-form-urlencoded" if is_action else "application/json"
        headers = {"Content-Type": kind} | signed(body, **signing) | (headers or {})
        path = "/slack/actions" if is_action else "/slack/events"
        return self.deployment.server.request("POST", path, body=body, headers=headers)

    def send(self, payload):
        if self.by_socket:
            self.slack.push("interactive" if payload["type"] == "block_actions" else "events_api", payload)
        else:
            answer = self.post(payload)
            assert answer.status == 200, answer.data

    def write(self, text):
        self.send(self.write_unheard(text))

    def write_unheard(self, text, **fields):
        """Slack has it, but has not sent it on. Gives its event."""
        event = self.event(text, **fields)
        self.slack.written[self.id].append(
            {name: value for name, value in event["event"].items() if "channel" not in name}
        )
        return event

    @property
    def messages(self):
        return self.slack.posted[self.id]

    def hear(self, seconds=20):
        """The next message that they have not yet read, as it was when they read it."""
        until(lambda: len(self.messages) > self._heard, "a message", seconds)
        self._heard += 1
        return Posted(**vars(self.messages[self._heard - 1]))

    def ask(self, text):
        self.write(text)
        return self.hear()

    def press(self, message, words):
        self.send(self.press_of(message, words))
        return self.hear()
