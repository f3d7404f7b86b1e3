from datetime import datetime, timedelta
from importlib.resources import files

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.engine.texts import Text
from bot.messaging.card_numbers import without_cards
from bot.workspace.workspace import Workspace
from tests.support.databases import on_each_database

SURVEY = """
flow: survey
starts:
  keyword: survey
steps:
  ask:
    ask: How many will come?
    expect: number
    save: count
    go: colour
  colour:
    ask: Which colour?
    choices: [Red, Blue]
    save: colour
    go: pets
  pets:
    ask: Any pets?
    expect: yes or no
    save: pets
    go: arrival
  arrival:
    ask: When will you come?
    expect: time
    save: arrival
    go: picture
  picture:
    ask: Send a photo.
    expect: photo
    wait: 90 seconds
    say: "{{ count + 1 }} {{ colour }} {{ pets }} {{ arrival }}"
"""


def deliver(chat, body, id, *, ago=timedelta()):
    stage = chat.stage
    stage.runtime.turn_at(stage.tenant, stage.address_of("ana"), Text(id=id, body=body), stage.now - ago)


def test_every_kind_of_question_saves_its_answer(talk):
    talk(files={"flows/survey.yaml": SURVEY}).play("""
        ana> survey
        ana> three
        ana< Which colour? 1. Red 2. Blue
        ana> blue
        ana> nope
        ana> friday at 5pm
        ana> [photo]
        wait 89 seconds
        ana< nothing
        wait 1 second
        ana< 4 Blue no Fri, Mar 12, 5:00 PM
    """)


def test_a_no_does_not_fall_through_to_what_follows_a_yes(talk):
    flow = "flow: q\nstarts:\n  keyword: quiz\nsteps:\n  ask:\n    ask: Sure?\n    expect: yes or no\n    say: Done.\n"
    talk(files={"flows/q.yaml": flow}).play("ana> quiz\nana> n\nana< nothing\nana> quiz\nana> y\nana< Done.")


def test_a_run_keeps_the_version_that_it_started_on(talk, workspace):
    chat = talk(files={"flows/survey.yaml": SURVEY})
    chat.play("ana> survey")
    chat.stage.republish(Workspace.read(workspace(files={"flows/survey.yaml": SURVEY.replace("colour?", "shade?")})))
    chat.play("ana> 2\nana< Which colour?\nben> survey\nben> 2\nben< Which shade?")

    assert [entry["version"] for entry in chat.events("message.sent")] == [1, 1, 2, 2]


def test_publishing_the_same_files_makes_no_new_version(talk):
    chat = talk()
    chat.stage.republish(Workspace.read(chat.folder))
    assert chat.stage.tenant.version == 1


@on_each_database
def test_a_text_is_known_by_its_id_and_not_its_words(talk):
    chat = talk()
    for id in ("SM1", "SM1", "SM2"):
        deliver(chat, "hi", id)
    assert len(chat.sent("ana")) == len(chat.events("message.received")) == 2


def test_a_yes_that_arrived_in_time_books_though_the_timer_ran_first(talk):
    chat = talk()
    chat.play("ana> boxing friday\nwait 10 minutes\nexpect ana hold.released")
    deliver(chat, "y", "SM1", ago=timedelta(seconds=1))
    assert len(chat.events("booking.confirmed")) == 1


def test_a_yes_that_arrived_in_time_never_takes_a_seat_that_has_gone_since(talk):
    chat = talk()
    chat.play("ana> boxing friday")
    chat.stage.now += timedelta(minutes=10)
    chat.stage.runtime.turn_at(chat.stage.tenant, chat.stage.address_of("ben"), Text(id="SM0", body="boxing friday"))
    deliver(chat, "y", "SM1", ago=timedelta(seconds=1))

    assert chat.events("booking.confirmed") == []
    chat.play("ben> y\nexpect ben booking.confirmed")


def test_an_extension_that_arrived_in_time_never_revives_a_hold_on_a_seat_that_has_gone(talk):
    chat = talk()
    chat.play("ana> boxing friday")
    chat.stage.now += timedelta(minutes=10)
    chat.stage.runtime.turn_at(chat.stage.tenant, chat.stage.address_of("ben"), Text(id="SM0", body="boxing friday"))
    deliver(chat, "extend", "SM1", ago=timedelta(seconds=1))
    chat.play("ben> y\nexpect ben booking.confirmed\nexpect ana no hold.extended")


def test_a_start_that_is_handled_after_a_later_stop_opts_nobody_in(talk):
    chat = talk()
    chat.play("ana> STOP")
    deliver(chat, "START", "SM1", ago=timedelta(seconds=5))
    assert chat.events("consent.granted") == []


@pytest.mark.parametrize("change", ["cancel my yoga", "move my yoga to saturday", "cancel my spin"])
def test_a_reminders_question_is_dropped_when_one_of_its_bookings_changes(talk, change):
    chat = talk(now="2027-03-09 09:00")
    chat.play("ana> spin thursday\nana> y\nana> yoga thursday 6pm\nana> y\nnow 2027-03-10 12:05")
    chat.play(f"ana> {change}\nana> y")
    assert "Still coming" not in chat.sent("ana")[-1]


def test_a_class_cancelled_at_short_notice_does_not_wait_behind_an_idle_question(talk):
    talk(now="2027-03-12 18:20").play("""
        ana> boxing today
        ana> y
        ana> I'd like to book
        ana< What would you like to book?
        staff cancel boxing 2027-03-12 19:00
        ana< we've had to cancel
    """)


def test_a_late_yes_is_late_though_the_timer_has_not_run(talk):
    chat = talk()
    chat.play("ana> boxing friday")
    chat.stage.now += timedelta(minutes=11)
    deliver(chat, "y", "SM1")

    assert chat.events("booking.confirmed") == []
    assert "still free" in chat.sent("ana")[-1]


def test_a_yes_sent_before_the_question_does_not_answer_it(talk):
    chat = talk()
    chat.play("ana> yoga tomorrow 6pm")
    deliver(chat, "y", "SM1", ago=timedelta(seconds=1))

    assert chat.events("booking.confirmed") == []
    assert "Reply Y to book" in chat.sent("ana")[-1]


def test_an_interrupted_question_is_asked_again_and_its_hold_still_runs_out(talk):
    talk().play("""
        ana> spin thursday
        ana> y
        ana> boxing friday
        ana> cancel my spin
        ana< Give up Spin
        ana> y
        expect ana booking.cancelled service=spin
        ana< Cancelled ... Boxing ... Reply Y to book
        ana> I need to talk about something else entirely
        wait 10 minutes
        expect ana hold.released service=boxing
    """)


def test_a_nudge_that_does_not_fit_is_skipped(talk):
    talk("hold: 2 minutes\n").play("ana> yoga tomorrow 6pm\nana< Held until 9:32\nwait 2 minutes\nana< released")


@pytest.mark.parametrize(("back", "reminders"), [("2027-03-12 17:00", 1), ("2027-03-12 18:30", 0)])
def test_reminders_overdue_after_an_outage_make_one_message_or_none_once_the_class_has_begun(talk, back, reminders):
    chat = talk()
    chat.play("ana> yoga friday 6pm\nana> y")
    chat.stage.now = datetime.fromisoformat(f"{back}-05:00")
    assert len([entry for entry in chat.events("message.sent") if entry["kind"] == "service"]) == reminders


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("4111 1111 1111 1111", "[card ending 1111]"),
        ("it's 4242-4242-4242-4242 12 28 cvc 123", "it's [card ending 4242] 12 28 cvc 123"),
        ("amex 378282246310005.", "amex [card ending 0005]."),
        ("2 5555555555554444 4111111111111111", "2 [card ending 4444] [card ending 1111]"),
        ("call +1 212 555 0142", "call +1 212 555 0142"),
        ("order 4111111111111112", "order 4111111111111112"),
    ],
)
def test_card_numbers_are_masked(typed, stored):
    assert without_cards(typed) == stored


@on_each_database
def test_no_text_makes_a_turn_fail(talk):
    chat = talk("replies_in_ten_minutes: 1000\n")
    words = "y n c w 1 2 9 0 more extend yoga massage friday 6pm every for 3 people Mia cancel move my later not Kim"
    texts = st.one_of(st.text(max_size=40), st.lists(st.sampled_from(words.split()), max_size=5).map(" ".join))

    @settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(texts, max_size=6))
    def converse(bodies):
        name = f"client{len(chat.stage.addresses)}"
        for body in bodies:
            chat.stage.text(name, body)

    converse()
    assert len(chat.events("message.received")) > 100


@pytest.mark.parametrize("doubtful", ["yes?", "Yes??", "yes if it's free", "maybe", "I'm all set"])
def test_a_doubtful_answer_is_never_a_yes(talk, doubtful):
    talk().play(f"ana> yoga tomorrow 6pm\nana> {doubtful}\nexpect ana no booking.confirmed\nana< Reply Y to book")


def test_a_question_asked_again_keeps_the_seat_that_it_led_to_though_it_runs_another_flow(talk):
    prices = (files("flows") / "prices.yaml").read_text().replace("    go: list\n", "    run: note\n    go: list\n", 1)
    note = "flow: note\nabout: Adds a note.\nsteps:\n  note:\n    say: Prices include tax.\n"
    chat = talk(files={"flows/prices.yaml": prices, "flows/note.yaml": note})
    chat.play("ana> how much is yoga\nana> tomorrow 6pm\nana> how much is spin\nana> Y")
    assert "Prices include tax" in chat.sent("ana")[2]
    assert [booking["service"] for booking in chat.events("booking.confirmed")] == ["yoga"]
