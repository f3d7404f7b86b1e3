from datetime import timedelta
from itertools import pairwise
from types import SimpleNamespace

import pytest

from bot.channels.channel import Report, Undelivered
from bot.engine.texts import Text
from bot.messaging import transaction
from bot.runtime.sending import delivery
from bot.runtime.sending.reports import take_report
from storage import jobs
from tests.support.providers import ScriptedChannel


@pytest.fixture
def provider():
    return ScriptedChannel()


@pytest.fixture
def chat(talk, provider):
    started = talk(channel=provider)
    provider.clock = lambda: started.stage.now
    return started


def report(chat, id, **outcome):
    stage = chat.stage
    take_report(stage.runtime, stage.tenant, stage.address_of("ana"), Report(id=id, **({"job": None} | outcome)))


def text_then_crash(chat, body):
    """The turn commits, and the process dies before its reply is started."""
    stage = chat.stage
    stage.runtime.workers = SimpleNamespace(start=lambda *_: None)
    stage.runtime.turn_at(stage.tenant, stage.address_of("ana"), Text(id=body, body=body))
    stage.runtime.workers = stage


def test_retries_come_after_about_5_and_20_seconds_and_then_every_40(chat, provider):
    provider.fail("busy", times=5)
    chat.play("ana> hi\nwait 10 minutes\nana< Hi!\nexpect ana no staff.told")

    gaps = [(later - earlier).total_seconds() for earlier, later in pairwise(provider.calls)]
    assert [least <= gap <= least * 1.2 for gap, least in zip(gaps, (5, 20, 40, 40, 40), strict=True)] == [True] * 5


def test_staff_are_told_of_a_message_that_was_refused_until_its_use_by_time(chat, provider):
    provider.fail("busy", times=10_000)
    chat.play("ana> hi\nwait 1 day\nwait 1 minute")  # The last try may come a few seconds after its time.
    assert chat.sent("ana") == []
    assert [entry["reason"] for entry in chat.events("staff.told")] == ["a message was not delivered: scripted busy"]


def test_retry_after_is_honoured(chat, provider):
    provider.fail("busy", retry_after=timedelta(seconds=45))
    chat.play("ana> hi\nwait 44 seconds\nana< nothing\nwait 1 second\nana< Hi!")


def test_a_prompt_is_not_retried_past_the_end_of_its_hold(chat, provider):
    provider.fail("busy", retry_after=timedelta(hours=1))
    chat.play("ana> yoga tomorrow 6pm\nwait 11 minutes")

    assert not [letter for letter in provider.accepted if "Reply Y to book" in letter.text]
    assert chat.events("message.withheld")[0]["reason"] == "past its use-by time"
    assert len(chat.events("hold.released")) == 1


def test_a_message_whose_answer_was_lost_is_found_and_not_sent_again(chat, provider):
    provider.fail("unknown", accepting=True)
    chat.play("ana> hi\nwait 1 minute\nana< Hi!\nana< nothing")
    assert len(provider.accepted) == 1


def test_a_message_that_timed_out_unsent_is_sent_even_if_an_earlier_one_read_the_same(chat, provider):
    chat.play("ana> hi\nana> thanks")
    provider.fail("unknown")
    chat.play("ana> thanks\nwait 1 minute")
    assert [letter.text for letter in provider.accepted][1:] == ["You're welcome!"] * 2


def test_an_outcome_that_cannot_be_learned_is_told_to_staff_and_never_resent(chat, provider):
    provider.fail("unknown")
    provider.can_be_asked = False
    chat.play("ana> hi\nwait 1 day\nwait 1 minute")

    assert len(provider.calls) == 1
    assert "may or may not have gone" in chat.events("staff.told")[0]["reason"]


def test_a_reply_survives_a_crash_after_its_turn(chat, provider):
    text_then_crash(chat, "hi")
    chat.play("wait 20 seconds\nana< Hi!\nana< nothing")


def test_messages_keep_their_order_behind_one_that_is_retried(chat, provider):
    provider.fail("busy")
    chat.play("ana> where are you?\nana> thanks\nana> is there parking?\nwait 1 minute")
    assert [text[:7] for text in chat.sent("ana")] == ["We're a", "You're ", "Park in"]


def test_stop_silences_what_is_queued(chat, provider):
    provider.fail("busy")
    chat.play("ana> hi\nana> where are you?\nana> STOP\nwait 5 minutes")

    assert [letter.text[:19] for letter in provider.accepted] == ["You've unsubscribed"]
    assert [entry["reason"] for entry in chat.events("message.withheld")] == ["opted out"] * 2


def test_stop_silences_a_message_that_was_already_leased(chat, provider):
    text_then_crash(chat, "hi")
    chat.play("ana> STOP\nwait 1 minute")
    assert [letter.text[:19] for letter in provider.accepted] == ["You've unsubscribed"]


def test_a_yes_does_not_answer_a_question_that_has_not_gone_out(chat, provider):
    provider.fail("busy")
    chat.play("ana> yoga tomorrow 6pm\nana> y\nexpect ana no booking.confirmed\nwait 1 minute")
    chat.play("ana> y\nexpect ana booking.confirmed")


def test_a_question_that_cannot_be_delivered_gives_its_seat_back(chat, provider):
    provider.fail("unreachable")
    chat.play("ana> boxing friday\nexpect ana hold.released\nben> boxing friday\nben< Reply Y to book\nwait 2 hours")
    assert chat.sent("ana") == []


def test_a_refusal_for_opting_out_is_an_opt_out(chat, provider):
    provider.fail("opted_out")
    chat.play("ana> yoga tomorrow 6pm\nexpect ana consent.revoked\nexpect ana hold.released\nana> hi\nana< nothing")


@pytest.mark.parametrize("text", ["where are you?", "HELP"])
def test_a_reply_held_up_into_quiet_hours_waits_for_the_morning(chat, provider, text):
    chat.play("now 2027-03-10 20:50")
    provider.fail("busy", retry_after=timedelta(hours=1))
    chat.play(f"ana> {text}\nnow 2027-03-11 07:59\nana< nothing\nwait 1 minute\nana< Harbor Studio")


def test_what_was_kept_for_the_morning_goes_ahead_of_the_next_reply(chat, provider):
    chat.play("now 2027-03-10 22:00\nana> yoga tomorrow 6pm")
    provider.fail("busy", retry_after=timedelta(hours=1))
    chat.play("ana> y\nwait 2 hours\nana> cancel my yoga\nana> y\nnow 2027-03-11 09:00")
    assert [text[:7] for text in chat.sent("ana")] == ["Yoga wi", "You're ", "Give up", "Cancell"]


def test_a_yes_answers_a_question_whose_sending_was_cut_short_by_a_crash(chat, provider):
    provider.fail("unknown", accepting=True)
    chat.play("ana> yoga tomorrow 6pm\nana> y\nexpect ana booking.confirmed")


def test_a_prompt_that_never_went_cannot_be_booked_by_the_next_yes(chat, provider):
    provider.fail("refused")
    chat.play("ana> boxing friday\nana< released ... Harbor Studio\nana> y\nana< $25\nexpect ana no booking.confirmed")


def test_a_resend_keeps_out_of_quiet_hours(chat, provider):
    chat.play("ana> hi\nnow 2027-03-10 23:00")
    report(chat, "SM1", failure=Undelivered("busy", "handset off"))
    chat.play("now 2027-03-11 07:59")
    assert len(provider.accepted) == 1


def test_an_opt_outs_confirmation_is_never_resent(chat, provider):
    chat.play("ana> STOP")
    report(chat, "SM1", failure=Undelivered("busy", "handset off"))
    chat.play("wait 1 hour")
    assert len(provider.accepted) == 1


def test_an_old_report_of_an_opt_out_does_not_undo_a_later_start(chat):
    chat.play("ana> hi\nana> STOP\nana> START")
    report(chat, "SM1", failure=Undelivered("opted_out", "21610"))
    chat.play("ana> where are you?\nana< We're at")


def test_the_first_final_report_stands(chat):
    chat.play("ana> hi")
    for outcome in ({"delivered": True}, {}, {"delivered": True}, {"failure": Undelivered("refused", "late")}):
        report(chat, "SM1", **outcome)
    assert (len(chat.events("message.delivered")), len(chat.events("message.undelivered"))) == (1, 0)


def test_a_passing_carrier_error_earns_one_resend(chat, provider):
    chat.play("ana> hi")
    for id in ("SM1", "SM2"):
        report(chat, id, failure=Undelivered("busy", "handset off"))
        chat.play("wait 5 minutes")

    assert len(provider.accepted) == 2
    assert "handset off" in chat.events("staff.told")[0]["reason"]


def test_a_resend_is_dropped_once_the_conversation_has_moved_on(chat, provider):
    chat.play("ana> yoga tomorrow 6pm")
    report(chat, "SM1", failure=Undelivered("busy", "handset off"))
    chat.play("ana> spin thursday\nwait 2 minutes")
    assert [letter.text[:4] for letter in provider.accepted] == ["Yoga", "Spin"]


def test_a_short_lease_does_not_hurry_a_message_that_may_have_gone(chat, provider, monkeypatch):
    for module in (transaction, jobs):
        monkeypatch.setattr(module, "LEASE", timedelta(seconds=4))
    monkeypatch.setattr(delivery, "CALL_TIMEOUT", timedelta(seconds=2))
    monkeypatch.setattr(delivery, "_RETRY_AFTER", (timedelta(seconds=1),))
    text_then_crash(chat, "hi")
    chat.play("wait 19 seconds\nana< nothing\nwait 1 second\nana< Hi!")

    provider.fail("unknown")
    chat.play("ana> thanks\nwait 4 seconds\nana< nothing\nwait 3 seconds\nana< You're welcome!")
