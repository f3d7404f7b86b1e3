import threading
from dataclasses import replace

import pytest

from tests.support.deployment import PUBLIC_URL
from tests.support.twilio import AnswerAfter, HangUp, Refuse
from tests.support.waiting import until


def answered(deployment):
    client = deployment.client()
    client.ask("where can I park?")
    client.everything_heard()
    return client, client.messages[0]


def test_repeated_and_reordered_reports_record_one_outcome(either):
    ana, message = answered(either)
    for status in ("delivered", "sent", "delivered", "queued", "undelivered", "read"):
        assert ana.report(message, status).status == 204
    assert len(ana.events("message.sent")) == len(ana.events("message.delivered")) == 1
    assert not ana.events("message.undelivered")


def test_a_report_may_come_before_the_sends_own_answer(either):
    ana, statuses = either.client(), []
    either.twilio.script(ana.number, AnswerAfter(lambda sent: statuses.append(ana.report(sent, "delivered").status)))
    ana.ask("where can I park?")
    assert until(lambda: statuses, "the report") == [204]
    ana.ask("what is your address?")
    assert len(ana.everything_heard()) == len(ana.events("message.sent")) == 2
    assert [entry["message"] for entry in ana.events("message.delivered")] == [ana.messages[0].sid]


def test_a_report_of_21610_is_an_opt_out(either):
    ana, message = answered(either)
    for _ in range(2):
        assert ana.report(message, "failed", ErrorCode="21610").status == 204
    ana.text("hello")
    assert len(ana.events("consent.revoked")) == len(ana.everything_heard()) == 1


def test_a_send_refused_with_21610_is_an_opt_out(either):
    ana = either.client()
    either.twilio.script(ana.number, Refuse(400, 21610))
    ana.text("hello")
    assert ana.everything_heard() == []
    assert len(ana.events("consent.revoked")) == len(either.twilio.attempts[ana.number]) == 1


@pytest.mark.parametrize(
    ("code", "job"), [("30007", "%00"), ("", ""), ("\0", "a"), ("²", "a"), pytest.param("9" * 5000, "a", id="long")]
)
def test_a_failure_reaches_staff_whatever_its_code_and_job(either, code, job):
    ana, message = answered(either)
    message = replace(message, callback=f"{PUBLIC_URL}/twilio/status?job={job}")
    assert ana.report(message, "undelivered", ErrorCode=code).status == 204
    assert ["not delivered" in entry["reason"] for entry in ana.events("staff.told")] == [True]


def test_a_report_about_a_stranger_is_accepted_and_ignored(small):
    _, message = answered(small)
    stranger = small.client()
    assert stranger.report(message, "delivered").status == 204
    assert not stranger.events("message.delivered")


def test_whatever_befalls_a_call_the_message_goes_once(either):
    """The cases run together, because each waits for a real retry."""
    troubles = {
        either.client(): (HangUp(accepted=True), 1),
        either.client(): (Refuse(500, 20500), 2),
        (throttled := either.client()): (Refuse(429, 20429, retry_after=7), 2),
    }
    for client, (trouble, _) in troubles.items():
        either.twilio.script(client.number, trouble)
        client.text("where can I park?")
    for client, (_, calls) in troubles.items():
        assert len(client.everything_heard()) == 1
        assert len(either.twilio.attempts[client.number]) == calls
        assert [entry["source"] for entry in client.events("message.sent")] == [client.messages[0].sid]
    first, second = either.twilio.attempts[throttled.number]
    assert second - first > 6.9


def test_many_slow_calls_are_under_way_at_once(either):
    clients, may_answer = [either.client() for _ in range(40)], threading.Event()
    for client in clients:
        either.twilio.script(client.number, AnswerAfter(lambda _: may_answer.wait(20)))
        client.text("where can I park?")
    until(lambda: all(client.messages for client in clients), "every call to begin")
    finished_early = clients[0].events("message.sent")
    may_answer.set()
    assert not finished_early
    assert {len(client.everything_heard()) for client in clients} == {1}
