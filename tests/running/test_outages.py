"""The server is down, or Twilio is."""

from datetime import datetime, timedelta

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.features.booking import staff_classes
from tests.support.console import Site
from tests.support.databases import on_each_database
from tests.support.twilio import HangUp, Refuse, RegisterAfter

TOO_MANY = Refuse(429, 20429)
SATURDAY = datetime(2027, 3, 13, 18)


def cancel_saturday(desk):
    staff_classes.change_class(desk.stage.runtime, desk.stage.tenant, "yoga", SATURDAY)


def figures(desk):
    page = desk.request("GET", "/metrics", headers={"Authorization": "Bearer token"}).data.decode()
    return {sample.name: sample.value for family in text_string_to_metric_families(page) for sample in family.samples}


@pytest.mark.parametrize("words", ["BAJA", "please stop texting me"])
@pytest.mark.parametrize("seconds_before_the_restart", [300, 1])
def test_a_stop_sent_during_downtime_is_obeyed_before_the_reminder(live, words, seconds_before_the_restart):
    desk = live(now="2027-03-10 17:00")
    ana, ben = desk.booked("yoga friday 6pm"), desk.booked("yoga friday 6pm")
    desk.play("now 2027-03-11 17:57")

    desk.be_down(360 - seconds_before_the_restart)
    desk.twilio.take_in(ana.form(words))
    desk.be_down(seconds_before_the_restart)
    desk.play("wait 10 minutes")

    assert ben.hear().startswith("Still coming")
    assert not any("Still coming" in message.body for message in ana.messages)
    assert len(ana.events("consent.revoked")) == 1


def test_an_installations_first_fetch_already_finds_a_stop(live):
    desk = live()
    ana = desk.booked("yoga saturday 6pm")
    desk.be_down(60)
    desk.twilio.take_in(ana.form("BAJA"))
    desk.be_down(300)
    cancel_saturday(desk)
    desk.play("wait 10 minutes")
    assert not any("cancel Yoga" in message.body for message in ana.messages)


def test_while_opt_outs_cannot_be_fetched_the_bot_starts_nothing_but_still_replies(live):
    desk = live()
    ana, ben = desk.booked("yoga saturday 6pm"), desk.client()
    desk.play("wait 1 hour")
    desk.twilio.list_outage = Refuse(503, 20503)
    cancel_saturday(desk)
    desk.play("wait 10 minutes")
    assert len(ana.messages) == 2
    assert "Park in the yard" in ben.ask("where can I park?")

    desk.twilio.list_outage = None
    desk.play("wait 1 minute")
    assert "had to cancel" in ana.hear()


def test_messages_that_fall_due_together_share_one_look_for_opt_outs(live):
    desk = live("sends_per_second: 100\n")
    clients = [desk.booked("yoga saturday 6pm") for _ in range(5)]
    desk.play("wait 62 minutes")
    before = desk.twilio.lists
    cancel_saturday(desk)
    desk.play("wait 5 seconds")
    assert {len(each.messages) for each in clients} == {3}
    assert desk.twilio.lists - before == 2  # SMS and WhatsApp.


@on_each_database
@pytest.mark.parametrize("minutes", [2, 180])
def test_notices_outlast_an_outage_which_health_metrics_and_the_console_show(live, minutes):
    desk = live(TEXTDESK_METRICS_TOKEN="token")
    clients = [desk.booked("yoga saturday 6pm") for _ in range(5)]
    desk.play("wait 1 hour")
    desk.twilio.outage = TOO_MANY
    cancel_saturday(desk)
    desk.play(f"wait {minutes} minutes")

    status, health = desk.health()
    assert (status, "too many requests" in health, "tried again: 5" in health) == (503, True, True)
    assert "too many requests" in Site(desk).client().read("/console/inbox/")
    assert figures(desk)["textdesk_failing_messages"] == 5
    assert figures(desk)["textdesk_oldest_failing_seconds"] == pytest.approx(60 * minutes, abs=5)
    assert len(desk.problems()) == (minutes > 5)

    desk.twilio.outage = None
    desk.play("wait 2 minutes")
    assert [sum("had to cancel" in message.body for message in each.messages) for each in clients] == [1] * 5
    assert (desk.health(), figures(desk)["textdesk_failing_messages"]) == ((200, "ok"), 0)


def test_credentials_that_twilio_refuses_are_named_to_staff_and_lose_no_message(live):
    desk = live()
    ana, accounts = desk.client(), dict(desk.twilio.accounts)
    desk.twilio.accounts.clear()
    ana.text("hello")
    desk.play("wait 10 minutes")
    assert ["check TWILIO_ACCOUNT_SID" in problem for problem in desk.problems()] == [True]
    desk.twilio.accounts.update(accounts)
    desk.play("wait 1 minute")
    assert len(ana.messages) == 1


def test_someone_who_left_and_rejoined_during_an_outage_is_not_told_that_they_have_left(live):
    desk = live()
    ana, desk.twilio.outage = desk.client(), TOO_MANY
    for words in ("please stop texting me", "START"):
        ana.text(words)
        desk.play("wait 1 minute")
    desk.twilio.outage = None
    desk.play("wait 2 minutes")
    assert ["unsubscribed" in message.body for message in ana.messages] == [False]


def test_jobs_that_run_late_show_in_health(live):
    desk = live()
    desk.be_down(3600 + 600)  # The first periodic jobs are due after an hour.
    assert desk.health() == (503, "Messages and timers are running 10 minutes late.")


def test_a_notice_that_an_outage_outlasts_goes_to_staff(live):
    desk = live(now="2027-03-13 16:00")
    ana = desk.booked("yoga today 6pm")
    desk.twilio.outage = TOO_MANY
    cancel_saturday(desk)
    desk.play("wait 3 hours")
    desk.twilio.outage = None
    desk.play("wait 10 minutes")
    assert len(ana.messages) == 2
    [told] = ana.events("staff.told")
    assert told["reason"].startswith("call them") and "Twilio error 20429" in told["reason"]


def test_a_reminder_that_waited_is_dropped_if_its_booking_was_cancelled_meanwhile(live):
    desk = live()
    ana = desk.booked("yoga saturday 6pm")
    desk.play("now 2027-03-12 17:59")
    desk.twilio.outage = TOO_MANY
    desk.play("wait 10 minutes")
    cancel_saturday(desk)
    desk.play("wait 10 minutes")
    desk.twilio.outage = None
    desk.play("wait 2 minutes")
    assert ["had to cancel" in message.body for message in ana.messages[2:]] == [True]


def test_a_questions_timers_start_when_it_has_gone(live):
    flow = """
flow: survey
starts: {keyword: survey}
sends: service
steps:
  wait_a_little:
    wait: 1 hour
    ask: Would you come again?
    replies:
      yes: {say: Good.}
      no: {say: Pity.}
    silence:
      - {after: 10 minutes, say: "Well?"}
      - {after: 20 minutes, go: end}
"""
    desk = live(files={"flows/survey.yaml": flow})
    (ana := desk.client()).text("survey")
    desk.twilio.outage = TOO_MANY
    desk.play("wait 2 hours")
    desk.twilio.outage = None
    desk.play("wait 9 minutes")
    assert [message.body[:21] for message in ana.messages] == ["Would you come again?"]
    desk.play("wait 3 minutes")
    assert ana.messages[-1].body.startswith("Well?")


@pytest.mark.parametrize("seconds", [16, 40])
def test_a_message_that_twilio_registers_late_goes_once_and_is_recorded(live, seconds):
    desk = live()
    ana = desk.client()
    desk.twilio.script(ana.number, RegisterAfter(seconds))
    ana.text("where can I park?")
    desk.play("wait 5 minutes")
    assert [entry["source"] for entry in ana.events("message.sent")] == [message.sid for message in ana.messages]
    assert len(ana.messages) == 1


def test_one_that_never_registers_is_sent_again_after_45_seconds(live):
    desk = live()
    ana = desk.client()
    desk.twilio.script(ana.number, HangUp(accepted=False))
    ana.text("where can I park?")
    desk.play("wait 44 seconds")
    assert ana.messages == []
    desk.play("wait 7 seconds")
    assert len(ana.messages) == 1


def test_one_that_is_registered_after_a_stop_is_not_called_withheld(live):
    desk = live()
    ana = desk.client()
    desk.twilio.script(ana.number, RegisterAfter(16))
    ana.text("where can I park?")
    ana.text("STOP")
    desk.play("wait 5 minutes")
    assert (len(ana.messages), len(ana.events("message.sent"))) == (1, 1)
    assert [entry["kind"] for entry in ana.events("message.withheld")] == ["farewell"]


def test_the_report_of_one_that_is_registered_later_still_puts_the_ledger_right(live):
    desk = live()
    ana = desk.client()
    desk.twilio.script(ana.number, RegisterAfter(600))
    ana.text("where can I park?")
    ana.text("STOP")
    desk.play("wait 11 minutes")
    for _ in range(2):
        ana.report(ana.messages[0], "delivered")
    assert [(entry["source"], entry["late"]) for entry in ana.events("message.sent")] == [(ana.messages[0].sid, True)]


def test_a_phone_that_is_switched_off_is_given_up_only_after_failing_on_three_days(live):
    desk = live()
    ana = desk.booked("yoga every day at 6pm for 2 weeks")
    for _ in range(6):
        desk.stage.wait(timedelta(days=1))
        for message in ana.messages[2:]:
            ana.report(message, "undelivered", ErrorCode="30005")
    days = {entry["at"][:10] for entry in ana.events("message.undelivered")}
    assert len(days) == 3
    assert ana.events("message.withheld")[-1]["reason"] == "the number cannot take texts"


def test_yes_lifts_twilios_own_block_as_start_does(live):
    desk = live()
    ana = desk.booked("yoga saturday 6pm")
    ana.text("CANCEL")
    assert "Yoga" in ana.ask("YES")
    assert ana.events("consent.granted")[-1]["scope"] == "all"


@pytest.mark.parametrize(
    ("stop", "then"), [("please stop texting me", "YES"), ("CANCEL", "yes please"), ("CANCEL", "Y"), ("BAJA", "yes")]
)
def test_no_other_yes_ends_an_opt_out(live, stop, then):
    desk = live()
    ana = desk.booked("yoga saturday 6pm")
    ana.text(stop)
    said = len(ana.messages)
    ana.text(then, **({"OptOutType": "START"} if then.upper() == "YES" else {}))
    desk.play("wait 3 days")
    assert len(ana.messages) == said


def test_nor_does_it_where_twilio_leaves_keywords_to_us(live):
    desk = live("twilio_answers_stop: no\n")
    ana = desk.client()
    assert "unsubscribed" in ana.ask("CANCEL")
    ana.text("YES")
    assert len(ana.messages) == 1
