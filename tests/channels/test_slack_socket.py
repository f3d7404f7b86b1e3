"""Socket Mode's failures, through the real SDK."""

import json
import threading

import pytest

from bot.channels.slack import arrivals, socket_mode
from bot.channels.slack.socket_health import SocketHealth
from bot.runtime.job_kinds import plan_periodic_jobs
from storage import jobs
from tests.support.slack import APP_TOKEN, TICKET
from tests.support.waiting import until


class Hurried(threading.Event):
    def wait(self, seconds):
        return super().wait(seconds / 100)


@pytest.fixture
def listening(live):
    stopping = Hurried()

    def listen(token=APP_TOKEN, refused=False):
        tenant = live(SLACK_APP_TOKEN=token)
        tenant.slack.refuses_sockets = refused
        socket_mode.listen(tenant.stage.runtime, stopping)
        return tenant

    yield listen
    stopping.set()


def health(tenant):
    runtime = tenant.stage.runtime
    runtime.database.write(lambda db: jobs.report_alive(db, "a worker", runtime.tenants, runtime.clock()))
    answer = tenant.request("GET", "/healthz")
    return "well" if answer.status == 200 else answer.data.decode()


@pytest.mark.parametrize("was_open", [False, True])
def test_a_socket_that_cannot_be_opened_is_logged_and_fails_the_health_check_until_it_can(listening, caplog, was_open):
    tenant = listening(refused=not was_open)
    if was_open:
        until(lambda: tenant.slack.sockets, "a connection")
        assert health(tenant) == "well"
        tenant.slack.refuses_sockets = True
        threading.Thread(target=tenant.slack.sockets.pop().close, daemon=True).start()
    until(lambda: "Socket Mode cannot connect" in health(tenant), "a failing health check")
    assert "the socket could not be opened" in caplog.text
    assert TICKET not in caplog.text and APP_TOKEN not in caplog.text

    tenant.slack.refuses_sockets = False
    until(lambda: health(tenant) == "well", "recovery")
    ana = tenant.member(by_socket=True)
    ana.write("spin tomorrow")
    tenant.play("wait 0")
    assert "Reply Y" in ana.hear().words


def test_a_wrong_token_is_named_and_not_shown(listening, caplog):
    tenant = listening("xapp-hunter2")
    until(lambda: "invalid_auth: check SLACK_APP_TOKEN" in health(tenant), "a failing health check")
    assert "hunter2" not in caplog.text + health(tenant)


def test_a_fault_in_taking_an_event_is_logged_without_its_text(listening, caplog, monkeypatch):
    def fail(runtime, tenant, payload, arrived):
        raise RuntimeError(payload["event"]["text"])

    monkeypatch.setattr(arrivals, "take", fail)
    tenant = listening()
    until(lambda: tenant.slack.sockets, "a connection")
    envelope = {"envelope_id": "1", "type": "events_api", "payload": tenant.member().event("my secret")}
    tenant.slack.sockets[-1].send(json.dumps(envelope))
    until(lambda: "RuntimeError" in caplog.text, "a line in the log")
    assert "secret" not in caplog.text and not tenant.slack.acknowledged


def test_a_failure_does_not_outlast_the_use_of_socket_mode(live):
    tenant = live()
    SocketHealth(tenant.stage.runtime, list(tenant.stage.runtime.tenants)).note("the socket could not be opened")
    assert health(tenant) != "well"
    plan_periodic_jobs(tenant.stage.runtime)
    tenant.play("wait 5 minutes")
    assert health(tenant) == "well"
