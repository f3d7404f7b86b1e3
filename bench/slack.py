"""How soon Slack is acknowledged while many members write at once."""

import json
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from slack_sdk.signature import SignatureVerifier

from bench import businesses, conversations
from bench.figures import Figure, percentile
from bench.provider import TOKEN, stand_in
from bench.servers import Server, running, scratch_folder, serve

_MEMBERS, _AT_ONCE = 400, 16


def _seconds_to_acknowledge(server: Server, member: str, text: str) -> float:
    event = {"type": "message", "channel_type": "im", "user": member, "text": text}
    body = json.dumps({"type": "event_callback", "team_id": "T1", "event_id": secrets.token_hex(8), "event": event})
    stamp = str(int(time.time()))
    signature = SignatureVerifier(TOKEN).generate_signature(timestamp=stamp, body=body) or ""
    headers = {"Content-Type": "application/json", "X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": signature}
    began = time.perf_counter()
    answer = server.http.request("POST", f"{server.url}/slack/events", body=body, headers=headers, timeout=30)
    if answer.status != 200:
        raise RuntimeError(f"Slack's event got {answer.status}")
    return time.perf_counter() - began


def measure() -> Iterator[Figure]:
    chats = list(islice(conversations.class_bookings(), _MEMBERS))
    texts = [(f"U{number}", chat[step].text) for step in range(3) for number, chat in enumerate(chats)]
    with scratch_folder() as folder, stand_in() as provider:
        settings = {"SLACK_BOT_TOKEN": TOKEN, "SLACK_SIGNING_SECRET": TOKEN, "SLACK_API_URL": f"{provider.url}/slack"}
        with running(serve(businesses.studio(folder / "studio")), provider, settings) as server:
            began = time.perf_counter()
            with ThreadPoolExecutor(_AT_ONCE) as pool:
                seconds = list(pool.map(lambda each: _seconds_to_acknowledge(server, *each), texts))
            rate = f"{_AT_ONCE} at once, {len(texts) / (time.perf_counter() - began):.0f} a second"
    yield Figure("Acknowledging Slack, 95th percentile", percentile(seconds, 95) * 1000, " ms", at_most=300, note=rate)
