"""How fast the API accepts events, each with an idempotency key, while the same process works through them."""

import json
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from http.client import HTTPConnection

from bench import businesses, rows
from bench.backends import Backend, serving
from bench.figures import Figure
from bench.servers import Server
from bot.features.connect.keys import make_key

_FLOW = """
flow: parcel
outside_events: {parcel.sent: [eta]}
starts: {event: parcel.sent}
sends: service
steps:
  tell:
    say: Your mat comes {{ eta }}.
"""
_CALLERS = 8
_EVENTS_EACH = 400
_LIVE_TEXTS = 60


def _post_events(server: Server, token: str, caller: int) -> None:
    """Uses the standard library's light client, since this process shares the machine with the server."""
    connection = HTTPConnection(server.url.removeprefix("http://"))
    for number in range(_EVENTS_EACH):
        to = {"contact": f"+1646{2_000_000 + caller * _EVENTS_EACH + number}"}
        body = json.dumps({"event": "parcel.sent", "to": to, "data": {"eta": "today"}}).encode()
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": secrets.token_hex(16)}
        connection.request("POST", "/api/v1/events", body, headers)
        answer = connection.getresponse()
        if (said := answer.read()) and answer.status != 202:
            raise RuntimeError(f"an event got {answer.status}: {said.decode()}")
    connection.close()


def _accepting(server: Server, token: str) -> Figure:
    count, began, cpu = _CALLERS * _EVENTS_EACH, time.perf_counter(), server.cpu_seconds()
    with ThreadPoolExecutor(_CALLERS) as pool:
        list(pool.map(lambda caller: _post_events(server, token, caller), range(_CALLERS)))
    rate, cpu = count / (time.perf_counter() - began), server.cpu_seconds() - cpu
    note = f"{count:,} to new contacts, from {_CALLERS} callers; {1000 * cpu / count:.2f} ms of CPU each"
    return Figure("API events accepted", rate, "/s", at_least=500, note=note)


def _replying_meanwhile(server: Server, token: str) -> Figure:
    event = {"event": "parcel.sent", "to": {"group": "everyone"}, "data": {"eta": "tomorrow"}}
    url, headers, waits = f"{server.url}/api/v1/events", {"Authorization": f"Bearer {token}"}, []
    with ThreadPoolExecutor(1) as pool:
        accepted = pool.submit(server.http.request, "POST", url, json=event, headers=headers)
        for number in range(_LIVE_TEXTS):
            began = time.time()
            waits.append(server.text(f"+1917{2_000_000 + number}", "hello").at - began)
            time.sleep(0.05)
    note = f"the worst of {_LIVE_TEXTS}, beside an event for {accepted.result().json()['reached']:,} contacts"
    return Figure("Live reply during an event for everyone", max(waits), " s", at_most=1, note=note)


def measure(backend: Backend) -> Iterator[Figure]:
    with serving(backend, lambda folder: businesses.with_flow(businesses.studio(folder), "parcel", _FLOW)) as server:
        database, now = server.database, datetime.now(UTC)
        database.write(lambda db: rows.add_contacts(db, 10_000))
        database.write(rows.settle)
        _, token = database.write(lambda db: make_key(db, businesses.BUSINESS, "bench", ["events:write"], 100_000, now))
        while server.share_of_a_core(0.5) > 0.06:
            pass  # A server goes on loading its languages after it has begun to answer.
        yield _accepting(server, token)
        yield _replying_meanwhile(server, token)
