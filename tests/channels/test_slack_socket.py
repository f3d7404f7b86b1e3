"""Socket Mode's failures, through the real SDK."""

import json
import threading

import pytest

from bot.jobs.calls import plan_chores
from bot.office.slack import arrivals, socket_mode
from bot.office.slack.socket_health import SocketHealth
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
        desk = live(SLACK_APP_TOKEN=token)
        desk.slack.refuses_sockets = refused
        socket_mode.listen(desk.stage.office, stopping)
        return desk

    yield listen
    stopping.set()


def health(desk):
    office = desk.stage.office
    office.database.write(lambda db: jobs.report_alive(db, "a worker", office.desks, office.clock()))
    answer = desk.request("GET", "/healthz")
    return "well" if answer.status == 200 else answer.data.decode()


@pytest.mark.parametrize("was_open", [False, True])
def test_a_socket_that_cannot_be_opened_is_logged_and_fails_the_health_check_until_it_can(listening, caplog, was_open):
    desk = listening(refused=not was_open)
    if was_open:
        until(lambda: desk.slack.sockets, "a connection")
        assert health(desk) == "well"
        desk.slack.refuses_sockets = True
        threading.Thread(target=desk.slack.sockets.pop().close, daemon=True).start()
    until(lambda: "Socket Mode cannot connect" in health(desk), "a failing health check")
    assert "the socket could not be opened" in caplog.text
    assert TICKET not in caplog.text and APP_TOKEN not in caplog.text

    desk.slack.refuses_sockets = False
    until(lambda: health(desk) == "well", "recovery")
    ana = desk.member(by_socket=True)
    ana.write("spin tomorrow")
    desk.play("wait 0")
    assert "Reply Y" in ana.hear().words


def test_a_wrong_token_is_named_and_not_shown(listening, caplog):
    desk = listening("xapp-hunter2")
    until(lambda: "invalid_auth: check SLACK_APP_TOKEN" in health(desk), "a failing health check")
    assert "hunter2" not in caplog.text + health(desk)


def test_a_fault_in_taking_an_event_is_logged_without_its_text(listening, caplog, monkeypatch):
    def fail(office, desk, payload, arrived):
        raise RuntimeError(payload["event"]["text"])

    monkeypatch.setattr(arrivals, "take", fail)
    desk = listening()
    until(lambda: desk.slack.sockets, "a connection")
    envelope = {"envelope_id": "1", "type": "events_api", "payload": desk.member().event("my secret")}
    desk.slack.sockets[-1].send(json.dumps(envelope))
    until(lambda: "RuntimeError" in caplog.text, "a line in the log")
    assert "secret" not in caplog.text and not desk.slack.acknowledged


def test_a_failure_does_not_outlast_the_use_of_socket_mode(live):
    desk = live()
    SocketHealth(desk.stage.office, list(desk.stage.office.desks)).note("the socket could not be opened")
    assert health(desk) != "well"
    plan_chores(desk.stage.office)
    desk.play("wait 5 minutes")
    assert health(desk) == "well"
