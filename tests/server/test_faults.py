"""Real crashes under load. What one interrupts waits out a lease, or 20 s if it seems not to have been sent."""

import threading
from collections import Counter
from contextlib import suppress

import pytest
from urllib3.exceptions import HTTPError

from storage import chains
from tests.support.deployment import SHORT_LEASE
from tests.support.services import PrivatePostgres
from tests.support.twilio import AnswerAfter
from tests.support.waiting import at_once, until

pytestmark = pytest.mark.slow

RESUMES_WITHIN = 30


class Crowd:
    """New clients keep texting. Like Twilio, each tries again with the same id until it is acknowledged."""

    def __init__(self, deployment):
        self.acknowledged, self.statuses = [], Counter()
        self._deployment, self._leaving = deployment, threading.Event()
        self._threads = [threading.Thread(target=self._keep_texting) for _ in range(4)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        self.get_through()
        return self

    def __exit__(self, *_):
        self._leaving.set()
        for thread in self._threads:
            thread.join()

    def _keep_texting(self):
        for _ in range(300):
            client = self._deployment.client()
            for body in ("where can I park?", "what is your address?"):
                form = client.form(body)
                while not self._post(client, form):
                    if self._leaving.wait(0.1):
                        return
                self.acknowledged.append((client, form["MessageSid"]))
            if self._leaving.wait(0.1):
                return

    def _post(self, client, form):
        with suppress(HTTPError):
            status = client.post(form).status
            self.statuses[status] += 1
            return status == 200

    def get_through(self):
        target = len(self.acknowledged) + 20
        until(lambda: len(self.acknowledged) >= target, "more texts to be acknowledged")


def assert_each_was_answered_once(deployment, crowd):
    def unanswered():
        events = Counter(entry["event"] for entry in deployment.ledger())
        return events["message.received"] - events["message.sent"]

    until(lambda: unanswered() == 0, "every text to be answered", RESUMES_WITHIN)
    received = [entry for entry in deployment.ledger() if entry["event"] == "message.received"]
    assert {sid for _, sid in crowd.acknowledged} <= {entry["source"] for entry in received}
    assert len({entry["source"] for entry in received}) == len(received)
    for client, _ in crowd.acknowledged:
        asked = ["park" in entry["text"] for entry in received if entry["contact"] == client.number]
        assert ["Park in the yard" in message.body for message in client.messages] == asked
    with deployment.database.read() as db:
        assert chains.first_break(db) is None


def kill_in_mid_call(deployment, processes):
    """Twilio has taken a message, and nobody lives to hear that it has."""
    caught, dead = deployment.client(), threading.Event()
    deployment.twilio.script(caught.number, AnswerAfter(lambda _: dead.wait(20)))
    caught.ask("where can I park?")
    for process in processes:
        process.kill()
    dead.set()
    return caught


@pytest.fixture
def postgres():
    with PrivatePostgres() as server:
        yield server


def test_a_lone_server_is_killed_again_and_again(deploy):
    deployment = deploy(**SHORT_LEASE)
    deployment.twilio.delay = 0.3
    deployment.serve()
    caught = []
    with Crowd(deployment) as crowd:
        for _ in range(2):
            caught.append(kill_in_mid_call(deployment, [deployment.server]))
            deployment.serve()
            crowd.get_through()

    assert_each_was_answered_once(deployment, crowd)
    assert [len(client.messages) for client in caught] == [1, 1]
    assert set(crowd.statuses) == {200}


def test_redis_is_flushed_and_restarted_and_every_process_is_killed(postgres, redis, deploy):
    deployment = deploy(postgres.url, redis.url, **SHORT_LEASE)
    deployment.twilio.delay = 0.3
    deployment.wsgi()
    deployment.worker()
    with Crowd(deployment) as crowd:
        redis.client.flushall()
        crowd.get_through()
        redis.crash()
        crowd.get_through()
        redis.start()
        crowd.get_through()

        caught = kill_in_mid_call(deployment, deployment.processes)
        deployment.wsgi()
        crowd.get_through()
        assert redis.client.keys("rq:queue:*.sends"), "with no worker, tickets should have piled up"
        redis.client.flushall()
        at_once(lambda start: start(), [deployment.serve, deployment.worker])
        crowd.get_through()

    assert_each_was_answered_once(deployment, crowd)
    assert len(caught.messages) == 1
    assert set(crowd.statuses) == {200}


def test_postgres_crashes_and_comes_back(postgres, redis, deploy):
    deployment = deploy(postgres.url, redis.url, TEXTDESK_METRICS_TOKEN="token", **SHORT_LEASE)
    deployment.twilio.delay = 0.3
    # It has no poller and no traffic, so its connections are still the dead ones when the database is back.
    idle = deployment.wsgi()
    deployment.worker()
    server = deployment.serve()
    with Crowd(deployment) as crowd:
        postgres.crash()
        ana = deployment.client()
        form = ana.form("where can I park?")
        assert [ana.post(form).status for _ in range(15)] == [503] * 15
        assert server.answers().status == 503
        metrics = server.request("GET", "/metrics", headers={"Authorization": "Bearer token"})
        assert b"textdesk_database_up 0" in metrics.data

        postgres.start()
        assert ana.post(form, idle).status == 200
        crowd.get_through()

    assert_each_was_answered_once(deployment, crowd)
    assert len(ana.messages) == 1
    assert set(crowd.statuses) <= {200, 503}
