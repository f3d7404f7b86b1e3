"""A turn that fails loses nothing, and leaves the next one working."""

from dataclasses import replace

import pytest

from bot.engine.actions import Action
from bot.registry import declared
from bot.workspace import dialogue_files
from bot.workspace.folder import SHIPPED_ROOT
from nlu import Understander
from storage import chains

BOOKING = (SHIPPED_ROOT / "flows" / "booking.yaml").read_text(encoding="utf-8")
APOLOGY = "A person will follow up"


def explode(*_, **__):
    raise RuntimeError("out of order")


def speaking(flow, event, text):
    return {f"flows/{flow}.yaml": f"flow: {flow}\nstarts:\n  event: {event}\nsteps:\n  tell:\n    say: '{text}'\n"}


def test_a_flow_that_fails_after_holding_a_seat_rolls_back(talk):
    chat = talk(files={"flows/booking.yaml": BOOKING.replace("Held until {{ hold.until }}.", "{{ 1 // 0 }}", 1)})
    entries = chat.play(f"ana> boxing friday\nana< {APOLOGY}\nana> where are you?\nana< We're at", faults=True)

    assert [entry["event"] for entry in entries[:4]] == [
        "message.received",
        "turn.failed",
        "staff.told",
        "message.sent",
    ]
    assert entries[0]["text"] == "boxing friday"
    assert entries[1]["reason"] == "ZeroDivisionError in booking: confirm"
    chat.play("ben> what's on friday?")
    assert "(full)" not in chat.sent("ben")[0]
    with chat.stage.runtime.database.read() as db:
        assert chains.first_break(db) is None


def test_a_yes_that_fails_can_be_given_again(talk, monkeypatch):
    chat = talk()
    chat.play("ana> yoga tomorrow 6pm")
    with monkeypatch.context() as broken:
        broken.setitem(
            declared(Action), "confirm_booking", replace(declared(Action)["confirm_booking"], perform=explode)
        )
        chat.play(f"ana> y\nana< {APOLOGY}\nexpect ana no booking.confirmed", faults=True)
    chat.play("ana> y\nexpect ana booking.confirmed")


def test_a_flow_that_loops_is_stopped(talk):
    """The checker cannot tell that this one never ends."""
    steps = "  a:\n    set: {n: '{{ (n | default(0)) + 1 }}'}\n    go: b\n  b:\n    if: n > 0\n    then: a\n"
    flow = f"flow: spin\nstarts:\n  keyword: loop\nsteps:\n{steps}"
    chat = talk(files={"flows/spin.yaml": flow})
    chat.play(f"ana> loop\nana< {APOLOGY}", faults=True)
    assert "over 100 steps" in chat.events("turn.failed")[0]["reason"]


def test_a_timer_that_fails_ends_its_run_and_frees_the_seat(talk):
    chat = talk(files={"flows/booking.yaml": BOOKING.replace("say: Still want", "say: Still {{ 1 // 0 }} want")})
    chat.play(f"ana> boxing friday\nwait 1 hour\nexpect ana hold.released\nana< {APOLOGY}\nana< nothing", faults=True)
    assert len(chat.events("turn.failed")) == 1


@pytest.mark.parametrize("words", ["STOP", "please stop texting me"])
def test_an_opt_out_counts_though_its_flow_is_broken(talk, words):
    chat = talk(files=speaking("opt_out", "client.opted_out", "{{ 1 // 0 }}"))
    chat.play(f"ana> {words}\nexpect ana consent.revoked\nana< unsubscribed\nana< nothing", faults=True)


def test_stop_counts_though_understanding_is_broken(talk, monkeypatch):
    chat = talk()
    chat.play("ana> yoga tomorrow 6pm")
    monkeypatch.setattr(Understander, "understand", explode)
    chat.play("ana> Stop!\nexpect ana consent.revoked\nexpect ana hold.released\nana< unsubscribed", faults=True)


def test_stop_counts_though_giving_a_seat_back_is_broken(talk, monkeypatch):
    chat = talk()
    chat.play("ana> yoga tomorrow 6pm\nana< Reply Y")
    monkeypatch.setitem(declared(Action), "release_hold", replace(declared(Action)["release_hold"], perform=explode))
    chat.play("ana> STOP\nexpect ana consent.revoked\nana< unsubscribed\nwait 1 day\nana< nothing", faults=True)


def test_the_shipped_apology_stands_in_for_a_broken_one(talk):
    broken = speaking("fault", "turn.failed", "{{ 1 // 0 }}") | speaking("photo", "photo.received", "{{ 1 // 0 }}")
    talk(files=broken).play(f"ana> [photo]\nana< {APOLOGY}", faults=True)


def test_a_question_that_cannot_be_listened_to_fails_one_text_only(talk):
    flow = "flow: q\nstarts:\n  keyword: quiz\nsteps:\n  ask:\n    ask: Sure?\n    about: 1 // 0\n"
    chat = talk(files={"flows/q.yaml": flow})
    chat.play(f"ana> quiz\nana> y\nana< {APOLOGY}", faults=True)
    chat.play("ana> yoga tomorrow 6pm\nana< Reply Y")


def test_a_run_on_an_earlier_version_outlives_an_action_gaining_an_outcome(talk, monkeypatch):
    chat = talk()
    chat.play('ana> yoga tomorrow 6pm\nedit business.yaml "price: 20" to "price: 21"')
    confirm = declared(Action)["confirm_booking"]
    monkeypatch.setitem(
        declared(Action), "confirm_booking", replace(confirm, outcomes=(*confirm.outcomes, "brand_new"))
    )
    monkeypatch.setattr(dialogue_files, "compiled", dialogue_files.compiled.__wrapped__)
    chat.play("ana> y\nexpect ana booking.confirmed")
