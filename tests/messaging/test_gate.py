import pytest

from bot.engine.texts import Text

NAG = """
flow: nag
starts:
  keyword: nag
sends: {kind}
steps:
  first:
    wait: {every}
    say: Nag at {{{{ now }}}}.
    go: first
"""


def nagging(kind="service", every="1 hour"):
    return {"flows/nag.yaml": NAG.format(kind=kind, every=every)}


def times(chat, kind):
    return [entry["at"] for entry in chat.events("message.sent") if entry["kind"] == kind]


def test_replies_go_at_any_hour(talk):
    talk(now="2027-03-10 03:00").play("ana> yoga tomorrow 6pm\nana< Reply Y\nwait 8 minutes\nana< Still want")


@pytest.mark.parametrize(
    ("evening", "morning"),
    [("2027-03-13 20:30", "2027-03-14T08:00:00-04:00"), ("2027-11-06 20:30", "2027-11-07T08:00:00-05:00")],
)
def test_quiet_hours_end_by_the_wall_clock_on_the_night_that_it_changes(talk, evening, morning):
    chat = talk(files=nagging(), now=evening)
    chat.play("ana> nag\nwait 13 hours")

    assert chat.events("message.deferred")[0]["until"] == morning
    assert times(chat, "service")[0] == morning
    assert "8:00 AM" in chat.sent("ana")[0], "it is worded when it is sent"


def test_the_bot_starts_six_messages_a_day_and_signs_the_first_in_24_hours(talk):
    chat = talk(files=nagging())
    chat.play("ana> nag\nnow 2027-03-11 11:30")

    assert [at[8:16] for at in times(chat, "service")] == [
        *(f"10T{hour}:30" for hour in range(10, 16)),
        *("11T08:00", "11T09:00", "11T10:00", "11T11:00"),
    ]
    assert [at for at, text in enumerate(chat.sent("ana")) if "Harbor Studio. Reply STOP" in text] == [0, 9]
    assert chat.events("message.withheld")[0]["reason"] == "daily cap"


def test_marketing_needs_consent(talk):
    chat = talk(files=nagging("marketing"))
    chat.play("ana> nag\nwait 3 hours\nana< nothing")
    assert {entry["reason"] for entry in chat.events("message.withheld")} == {"no marketing consent"}


def test_marketing_goes_once_a_day_from_ten_and_never_on_sunday(talk):
    chat = talk(files=nagging("marketing"), now="2027-03-12 19:30")
    chat.play("ana> offers\nana> y\nana> nag\nnow 2027-03-15 12:00")
    assert times(chat, "marketing") == ["2027-03-13T10:00:00-05:00", "2027-03-15T10:00:00-04:00"]


def test_stop_ends_marketing_consent_and_start_does_not_bring_it_back(talk):
    chat = talk(files=nagging("marketing"))
    chat.play("ana> offers\nana> y\nana> STOP\nana> START\nana> nag\nwait 2 hours")
    assert times(chat, "marketing") == []


def test_what_the_bot_starts_is_paced_and_replies_are_not(talk):
    chat = talk("sends_per_second: 0.1\n", nagging())
    chat.play("".join(f"{name}> nag\n" for name in "abcd") + "wait 1 hour\ne> hi\ne< Hi!\nwait 1 minute")
    assert [at[11:19] for at in times(chat, "service")] == ["10:30:00", "10:30:05", "10:30:15", "10:30:25"]


def test_a_reminder_that_quiet_hours_would_lose_goes_before_they_begin(talk):
    chat = talk(now="2027-03-11 12:00")
    chat.play("ana> yoga tomorrow 7am\nana> y\nnow 2027-03-12 09:00")
    assert times(chat, "service") == ["2027-03-11T20:50:00-05:00"]


@pytest.mark.parametrize(("start", "told"), [("07:00", "2027-03-11T23:00"), ("18:00", "2027-03-12T08:00")])
def test_a_cancelled_class_breaks_quiet_hours_only_if_the_morning_is_too_late(talk, start, told):
    chat = talk("daily_messages: 0\n", now="2027-03-11 19:00")
    chat.play(f"""
        ana> yoga friday {start}
        ana> y
        now 2027-03-11 23:00
        staff cancel yoga 2027-03-12 {start}
        now 2027-03-12 09:00
    """)
    assert [at[:16] for at in times(chat, "notice")] == [told]


@pytest.mark.parametrize(("settings", "replies"), [("", 0), ("text_countries: [CA, GB]\n", 1)])
@pytest.mark.parametrize("abroad", ["+447400123456", "+14165550142"])
def test_sms_goes_only_to_listed_countries(talk, settings, replies, abroad):
    chat = talk(settings)
    chat.stage.runtime.turn_at(chat.stage.tenant, abroad, Text(id="SM1", body="boxing friday"))

    assert len(chat.sent(abroad)) == replies
    assert len(chat.events("hold.released")) == 1 - replies


def test_the_same_reply_three_times_running_makes_the_bot_go_quiet(talk):
    chat = talk()
    chat.play("ana> hi\n" + "ana> thanks\n" * 6 + "ana> yoga tomorrow 6pm\nexpect ana no hold.placed")

    assert chat.sent("ana")[1:] == ["You're welcome!"] * 3
    assert len(chat.events("staff.told")) == 1
    chat.play("wait 10 minutes\nana> yoga tomorrow 6pm\nana< Reply Y")


def test_thirty_replies_in_ten_minutes_make_the_bot_go_quiet_but_stop_still_works(talk):
    chat = talk()
    chat.play("ana> thanks\nana> where are you?\n" * 20)
    assert len(chat.sent("ana")) == 30
    chat.play("ana> STOP\nexpect ana consent.revoked\nana< unsubscribed")


def test_the_same_question_on_different_days_is_no_loop(talk):
    talk().play("ana> hi\n" + "ana> where are you?\nana< We're at\nwait 1 day\n" * 5)


def test_help_is_answered_even_while_staff_have_the_thread(talk):
    talk().play("ana> person\nana< the team\nana> HELP\nana< hello@harbor.example")


def test_what_a_marketing_flow_runs_is_marketing_too(talk):
    flows = {
        "flows/a.yaml": "flow: a\nstarts: 1 day after booking\nsends: marketing\nsteps:\n  go_on:\n    run: b\n",
        "flows/b.yaml": "flow: b\nsteps:\n  pitch:\n    say: Half price!\n",
    }
    chat = talk(files=flows)
    chat.play("ana> spin thursday\nana> y\nwait 3 days")
    assert chat.events("message.withheld")[-1]["reason"] == "no marketing consent"
