"""Slack, through its real SDK and our real routes."""

import json
import re

import pytest

from tests.support.slack import BOT, signed


def test_a_booking_is_made_by_buttons_on_the_readers_clock(live):
    desk = live()
    ana = desk.member("Ana Silva", "America/Los_Angeles")

    options = ana.ask("yoga tomorrow")
    assert [label.replace("\u202f", " ") for label in options.labels] == [
        "Yoga Thu, Mar 11, 3:00 PM with Ines",
        "Yoga Thu, Mar 11, 4:30 PM with Omar",
        "Change",
    ]
    prompt = ana.press(options, "4:30")
    assert prompt.labels == ["Yes", "No", "Change", "More time"]
    booked = ana.press(prompt, "Yes")

    assert re.search(r"You're booked: Yoga Thu, Mar 11, 4:30 PM.* <https://\S+/b/\w+>$", booked.words)
    assert desk.events("booking.confirmed")[0]["start"] == "2027-03-11T19:30:00-05:00"
    assert "STOP" not in options.words
    assert [(card.labels, card.words[-5:]) for card in ana.messages[:2]] == [([], " Omar"), ([], "✓ Yes")]


def test_typed_answers_and_times_work_too_and_close_the_card(live):
    ana = live().member(zone="America/Los_Angeles")
    ana.ask("yoga tomorrow")
    assert "4:30 PM" in ana.ask("4:30pm").words
    assert "You're booked" in ana.ask(":+1::skin-tone-3:").words
    assert [card.labels for card in ana.messages] == [[], [], []]


def test_words_are_in_the_readers_locale(live):
    anke = live("languages: [en, de]\n").member("Anke", "Europe/Berlin", "de-DE")
    prompt = anke.ask("spin morgen")
    assert prompt.labels[:2] == ["Ja", "Nein"]
    assert "18:00" in prompt.words


def test_an_expired_card_loses_its_buttons_and_an_extended_one_keeps_them(live):
    desk = live()
    ana = desk.member()
    prompt = ana.ask("spin tomorrow")
    assert "held until" in ana.press(prompt, "More time").words
    desk.play("wait 14 minutes")
    assert ana.messages[0].labels == prompt.labels
    desk.play("wait 2 minutes")
    assert ana.messages[0].labels == []
    assert "has been released" in ana.messages[-1].words
    assert ana.messages[-1].labels[:2] == ["Yes", "No"]


def test_the_waitlist_and_reminders_work_in_a_dm(live):
    desk = live()
    ana, ben = desk.member(), desk.member("Ben", "America/Chicago")
    ana.press(ana.ask("boxing friday"), "Yes")
    assert "waitlist" in ben.press(ben.ask("boxing friday"), "Join the waitlist").words
    ana.press(ana.ask("cancel"), "Yes")
    assert "You're booked" in ben.press(ben.hear(), "Yes").words
    desk.play("now 2027-03-11 19:01")
    reminder = ben.hear()
    assert "Still coming to Boxing Fri, Mar 12, 6:00 PM" in reminder.words
    assert "see you" in ben.press(reminder, "Yes").words


def test_quiet_hours_are_the_readers_own(live):
    desk = live()
    asha = desk.member("Asha", "Asia/Kolkata")
    asha.press(asha.ask("boxing saturday"), "Yes")
    desk.play("now 2027-03-11 19:01")  # Half past five in the morning, for her.
    [deferred] = desk.events("message.deferred")
    assert (deferred["reason"], deferred["until"]) == ("quiet hours", "2027-03-11T21:30:00-05:00")


def test_a_stale_repeated_or_borrowed_button_changes_nothing(live):
    desk = live()
    ana, ben = desk.member(), desk.member("Ben")
    first = ana.ask("spin tomorrow")
    second = ana.ask("boxing friday")
    ben.ask("yoga tomorrow 6pm")

    assert "no longer applies" in ana.press(first, "Yes").words
    assert "no longer applies" in ben.press(second, "Yes").words
    assert desk.events("booking.confirmed") == []
    assert "You're booked: Boxing" in ana.press(second, "Yes").words
    for _ in range(5):
        assert "no longer applies" in ana.press(second, "Yes").words
    assert "You're booked: Yoga" in ben.ask("yes").words
    assert [entry["service"] for entry in desk.events("booking.confirmed")] == ["boxing", "yoga"]


@pytest.mark.parametrize("is_known", [False, True])
def test_retries_start_one_turn(live, is_known):
    desk = live()
    ana = desk.member()
    earlier = [ana.ask("thanks")] if is_known else []
    event = ana.event("spin tomorrow")
    for retry in ("1", "2", "3"):
        assert ana.post(event, {"X-Slack-Retry-Num": retry}).status == 200
    press = ana.press_of(ana.hear(), "Yes")
    ana.send(press)
    ana.send(press)
    assert len(ana.messages) == len(earlier) + 2


@pytest.mark.parametrize(
    "fields",
    [
        {"bot_id": "B0BOT1"},
        {"user": BOT},
        {"subtype": "bot_message"},
        {"subtype": "message_deleted"},
        {"subtype": "message_changed", "message": {"text": "spin", "attachments": [{"title": "A preview"}]}},
        {"channel_type": "channel"},
        {"type": "reaction_added"},
    ],
)
def test_echoes_edits_and_previews_start_no_turn(live, fields):
    desk = live()
    ana = desk.member()
    ana.send(ana.event("spin tomorrow", **fields))
    assert desk.entries == []


def test_a_bad_or_stale_signature_gets_401_and_a_malformed_body_400(live):
    desk = live()
    ana = desk.member()
    event = ana.event("spin tomorrow")
    refused = [
        ana.post(event, secret="another"),
        ana.post(event, age=301),
        ana.post(event, age=-400),
        ana.post(event, {"X-Slack-Signature": ""}),
        ana.post(event, {"X-Slack-Signature": "v0=é"}),
        ana.post(event, {"X-Slack-Request-Timestamp": "soon"}),
        desk.request("POST", "/slack/actions", "payload={}"),
    ]
    assert {answer.status for answer in refused} == {401}
    malformed = ["", "[]", "{", json.dumps(ana.event("spin", ts=None)), json.dumps(ana.event(["spin"]))]
    assert {desk.request("POST", "/slack/events", body, signed(body)).status for body in malformed} == {400}
    assert desk.entries == []
    assert ana.post({"type": "url_verification", "challenge": "abc"}).data == b"abc"


def test_another_teams_event_is_refused(live):
    desk = live("slack_team: T0OTHER\n")
    ana = desk.member()
    assert ana.post(ana.event("hello")).status == 404


@pytest.mark.parametrize("name", ["<!channel>", "<@U0BOSS1> & <https://evil.example|us>", "@here " + "&" * 70])
def test_a_name_pings_nobody(live, name):
    greeting = live().member(name).ask("hello")
    [section] = greeting.blocks
    assert section["text"]["verbatim"]
    for text in (greeting.text, re.sub(r"<https://evil.example>", "", section["text"]["text"])):
        assert not set("<>") & set(text)


def test_mentioning_someone_called_stop_mutes_nobody(live):
    desk = live()
    ana, odd = desk.member(), desk.member("stop texting me")
    assert "Reply Y" in ana.ask(f"spin tomorrow {odd.mention} <@{BOT}> <@U0NOBODY>").words
    assert desk.events("message.received")[0]["text"] == f"spin tomorrow @stop.texting.me @{BOT} @U0NOBODY"


@pytest.mark.parametrize(
    ("text", "mutes"),
    [("stop", True), ("Stop.", True), ("please stop messaging me", True)]
    + [(text, False) for text in ("cancel", "Cancel please", "end", "quit", "cancelar")],
)
def test_stop_mutes_but_the_carriers_other_words_do_not(live, text, mutes):
    desk = live()
    ana = desk.member()
    ana.ask(text)
    assert bool(desk.events("consent.revoked")) == mutes
    ana.write("spin tomorrow")
    assert len(ana.messages) == (1 if mutes else 2)
    ana.write("start")
    ana.write("spin tomorrow")
    assert "Reply Y" in ana.messages[-1].words


def test_a_long_message_is_kept_whole_and_goes_to_staff(live):
    desk = live()
    assert "passed it to the team" in desk.member().ask("word " * 2000).words
    assert len(desk.events("message.received")[0]["text"]) == 10_000
    assert len(desk.events("staff.told")) == 1


def test_a_long_reply_fits_slacks_limits(live):
    step = {"ask": "& " * 790, "choices": ["a&" * 60] * 30}
    flow = json.dumps({"flow": "many", "starts": {"keyword": "many"}, "steps": {"ask": step}})
    desk = live(files={"flows/many.yaml": flow})
    ana = desk.member()
    ana.write("many")
    assert desk.events("message.failed") == []
    assert [len(message.labels) for message in ana.messages if message.labels] == [25] == [len(ana.messages[-1].labels)]


def test_a_long_card_is_closed_even_if_slack_asks_for_many_pauses(live):
    step = {"ask": "& " * 750, "choices": ["a", "b"]}
    flow = json.dumps({"flow": "long", "starts": {"keyword": "long"}, "steps": {"ask": step}})
    desk = live(files={"flows/long.yaml": flow})
    ana = desk.member()
    desk.slack.scripts["chat.update", "D" + ana.id[1:]].extend([429] * 6)
    ana.send(ana.press_of(ana.ask("long"), "a"))
    desk.play("wait 3 minutes")
    assert ana.messages[0].labels == []


@pytest.mark.parametrize("fault", ["hang up", "accept and hang up", 429])
def test_a_message_goes_once_whatever_happens_to_the_call(live, fault):
    desk = live()
    ana = desk.member()
    desk.slack.scripts["chat.postMessage", ana.id].append(fault)
    ana.write("spin tomorrow")
    desk.play("wait 4 seconds")
    assert desk.events("message.sent") == []
    desk.play("wait 1 minute")
    assert (len(ana.messages), len(desk.events("message.sent"))) == (1, 1)
    assert "You're booked" in ana.press(ana.hear(), "Yes").words


def test_a_member_who_cannot_be_looked_up_is_still_answered_and_a_change_of_zone_is_followed(live):
    desk = live()
    ana = desk.member(zone="America/Chicago")
    desk.slack.scripts["users.info", ana.id].append("hang up")
    assert "12:00 PM" in ana.ask("spin").words
    assert "6:00 PM" in ana.ask("boxing").words
    ana.send(ana.event("", type="user_change", user=desk.slack.users[ana.id] | {"tz": "America/Denver"}))
    assert "10:00 AM" in ana.ask("spin").words


def test_a_wrong_token_is_named(live):
    desk = live(SLACK_BOT_TOKEN="xoxb-wrong")
    desk.member().write("hello")
    assert "check SLACK_BOT_TOKEN" in desk.events("message.failed")[0]["reason"]
