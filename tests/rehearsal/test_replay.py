"""Replaying what really happened."""

from datetime import timedelta

import pytest

from bot.rehearsal.replay import changes_not_shown, recent_threads, replay
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from storage import jobs, ledger
from tests.support.deployment import Deployment
from tests.support.workspaces import BUSINESS, SCHEDULE

BOOKING = (SHIPPED_ROOT / "flows" / "booking.yaml").read_text(encoding="utf-8")


def threads_of(stage):
    return recent_threads(stage.runtime.database, stage.tenant.business.id, stage.now - timedelta(days=999))


@pytest.fixture
def history(talk):
    chat = talk()
    chat.play("""
        ana> spin tomorrow
        ana> y
        ana> Ana Silva
        ben> boxing friday
        wait 20 minutes
        cy> what do you call a fish
        wait 2 days
    """)
    return chat


def differences(chat, workspace, files):
    stage = chat.stage
    results = list(replay(threads_of(stage), stage.tenant, Workspace.read(workspace(files=files)), stage.now))
    assert sum(result.passed_over for result in results) == 0
    return [result.difference for result in results]


def edited(old, new):
    assert old in BOOKING
    return {"flows/booking.yaml": BOOKING.replace(old, new)}


def test_with_no_edit_there_is_no_difference_and_nothing_is_stored(history, workspace):
    def stored():
        with history.stage.runtime.database.read() as db:
            return list(ledger.read(db)), jobs.earliest_due(db), threads_of(history.stage)

    before = stored()
    assert differences(history, workspace, {}) == [None] * 3
    assert stored() == before


def test_a_reworded_nudge_differs_only_where_it_was_sent(history, workspace):
    ana, ben, cy = differences(history, workspace, edited("Still want", "Do you want"))
    assert (ana, cy) == (None, None)
    assert (ben.now.said[:17], ben.edited.said[:18]) == ("Still want Boxing", "Do you want Boxing")
    assert (ben.before[0].heard, ben.edited.where) == ("boxing friday", "booking: confirm")


@pytest.mark.parametrize("minutes", [1, 5])
def test_a_retimed_nudge_differs(history, workspace, minutes):
    _, ben, _ = differences(history, workspace, edited("at: 2 minutes before", f"at: {minutes} minutes before"))
    assert ben.now.at - ben.edited.at == timedelta(minutes=minutes - 2)


def test_a_new_keyword_a_new_action_and_a_fault_each_show(history, workspace):
    joke = "flow: joke\nstarts: {keyword: what do you call a fish}\nsteps:\n  a:\n    %s\n"
    *_, told = differences(history, workspace, {"flows/joke.yaml": joke % "tell_staff: a joke"})
    assert (told.now.said[:5], told.edited.said, told.edited.did) == ("Sorry", None, ("tell_staff: a joke",))
    *_, acted = differences(history, workspace, {"flows/joke.yaml": joke % "do: list_prices"})
    assert (acted.edited.did, acted.edited.is_cut_off) == (("do: list_prices",), True)
    *_, failed = differences(history, workspace, {"flows/joke.yaml": joke % "say: '{{ 1 / 0 }}'"})
    assert (failed.edited.fault, failed.edited.where) == ("ZeroDivisionError", "joke: a")


def test_names_and_links_are_masked(history, workspace):
    flow = (SHIPPED_ROOT / "flows" / "confirmation.yaml").read_text(encoding="utf-8").replace("Thanks, {{", "Ta, {{")
    ana, *_ = differences(history, workspace, {"flows/confirmation.yaml": flow})
    assert "Ta, *** ***!" in ana.edited.said
    assert "Silva" not in repr(ana)
    assert "/b/***" in ana.before[-1].said


def test_an_edit_that_is_already_published_is_no_difference(history, workspace):
    files = edited("Still want", "Do you want")
    history.stage.republish(Workspace.read(workspace(files=files)))
    assert differences(history, workspace, files) == [None] * 3


def test_a_change_that_no_replay_can_show_is_named(history, workspace):
    def unseen(files):
        return changes_not_shown(history.stage.tenant, Workspace.read(workspace(files=files)))

    assert unseen({}) == []
    assert unseen({"schedule.csv": SCHEDULE.replace("12:00", "12:30")}) == ["the schedule"]
    assert unseen({"business.yaml": BUSINESS.replace("price: 20", "price: 22")}) == ["services or prices"]


def test_the_command_replays_what_a_real_server_heard_and_sends_nothing(tmp_path):
    with Deployment(tmp_path) as deployment:
        deployment.serve()
        ana = deployment.client()
        ana.ask("boxing tomorrow")
        ana.ask("n")
        deployment.server.stop()
        assert (
            "2 turns of 1 thread against version 1: no difference"
            in deployment.command("replay", deployment.studio).stdout
        )

        (deployment.studio / "flows").mkdir()
        (deployment.studio / "flows" / "booking.yaml").write_text(
            BOOKING.replace("OK, nothing is booked", "No problem")
        )
        printed = deployment.command("replay", deployment.studio).stdout
        assert "  > n\n  - [booking: not_booked]\n  - OK, nothing is booked. Message us any time.\n" in printed
        assert "  + No problem. Message us any time.\n" in printed
        assert ana.number not in printed
        assert len(ana.messages) == 2
