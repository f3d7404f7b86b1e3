"""The steps that let a new feature be a flow: with, set, on, variants, and outcomes that come later."""

from collections import Counter
from datetime import timedelta

import pytest

from bot.engine import stepping
from bot.engine.actions import Action, Later, Outcome, action
from bot.engine.inputs import Act
from bot.registry import declared
from bot.workspace.faults import WorkspaceError
from bot.workspace.workspace import Workspace


def flow(steps, top="starts: {keyword: go}"):
    return {"flows/own.yaml": f"flow: own\nsends: service\n{top}\nsteps:\n{steps}"}


def test_set_keeps_a_values_type_and_with_gives_an_action_its_arguments(talk):
    steps = """
      name:
        set: {who: "ana of {{ business.name }}", later: "{{ now }}"}
        do: save_name
        with: {name: "{{ who }}"}
        wait: until 1 hour after later
        say: "{{ client.name }}, since {{ later }}"
    """
    talk(files=flow(steps)).play("""
        ana> go
        ana< nothing
        wait 1 hour
        ana< ana of Harbor Studio, since Wed, Mar 10, 9:30 AM
    """)


def test_a_value_cannot_grow_without_end(talk):
    steps = """
      begin: {set: {a: "{{ client.channel }}"}, go: double}
      double: {set: {a: "{{ a }}{{ a }}"}, if: a | length, then: double, else: {wait: 1 day}}
    """
    entries = talk(files=flow(steps)).play("ana> go", faults=True)
    assert "past the limit" in next(entry["reason"] for entry in entries if entry["event"] == "turn.failed")


@pytest.mark.parametrize("waiting", ["wait: 2 days", "ask: Shall we go ahead?"])
def test_an_event_takes_a_waiting_step_down_its_branch(talk, waiting):
    steps = f"""
      hold_on:
        {waiting}
        on:
          weather.rain: {{say: "Off, for {{{{ reason }}}}"}}
        say: Going ahead
    """
    talk(files=flow(steps, "starts: {keyword: go}\noutside_events: {weather.rain: reason}")).play("""
        ana> go
        ben> go
        event ana weather.rain reason=hail
        expect ana message.sent text="Off, for hail"
        wait 3 days
        expect ana no message.sent text=Going
        expect ben no message.sent text=Off
    """)


@pytest.fixture
def slow_action():
    @action("answered", "timed_out", provides={"answer_given": str})
    def ask_elsewhere(turn):
        runs.append(turn.acting.id)
        return Later(until=turn.now + timedelta(seconds=30), otherwise="timed_out")

    runs = []
    [declared(Action)["ask_elsewhere"]] = ask_elsewhere.DECLARATIONS
    yield runs
    del declared(Action)["ask_elsewhere"]


@pytest.mark.parametrize(("seconds", "expected"), [(29, "It is 42"), (30, "No answer")])
def test_an_outcome_may_come_later_but_only_in_time_and_once(talk, slow_action, seconds, expected):
    steps = "  call: {do: ask_elsewhere, outcomes: {timed_out: {say: No answer}}, say: 'It is {{ answer_given }}'}"
    chat = talk(files=flow(steps))
    chat.play(f"ana> go\nwait {seconds} seconds")
    answer = Act(lambda turn: stepping.resume(turn, slow_action[0], Outcome("answered", answer_given="42")))
    for _ in range(2):
        chat.stage.runtime.turn_at(chat.stage.tenant, chat.stage.address_of("ana"), answer)
    assert [text.splitlines()[0] for text in chat.sent("ana")] == [expected]


def test_variants_all_get_used_stay_with_a_contact_and_are_recorded(talk):
    chat = talk(files=flow("  hello: {say: Hello, variants: {warm: Welcome, brief: Hi}}"))
    chat.play("\n".join(f"client{number}> go" for number in [*range(60), *range(10)]))

    sent = chat.events("message.sent")
    got = {(entry["contact"], entry["variants"]["own/hello"], entry["text"].splitlines()[0]) for entry in sent}
    shares = Counter((name, text) for _, name, text in got)
    assert len(got) == 60
    assert shares.keys() == {("original", "Hello"), ("warm", "Welcome"), ("brief", "Hi")}


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("{do: save_name, with: {nmae: x}}", "'save_name' takes no 'nmae'. Did you mean 'name'?"),
        ("{say: Hi, on: {booking.moved: end}}", "'on' goes with a step that asks or waits"),
        ("{wait: 1 hour, on: {booking.mvoed: end}}", "Did you mean 'booking.moved'?"),
        ("{say: Hi, variants: {original: Yo}}", "Use another name"),
        ("{say: Hi, variants: {b: Reply CANCEL to drop it}}", "opted out of every message"),
        ("{ask: 'OK?', replies: {yes: end}, buttons: {maybe: Hmm}}", "no reply 'maybe'"),
        ("{set: {a: '{{ nobody }}'}}", "'nobody' is not a known value"),
    ],
)
def test_a_mistake_in_one_is_named_at_its_line(workspace, step, fault):
    with pytest.raises(WorkspaceError) as refused:
        Workspace.read(workspace(files=flow(f"  first: {step}")))
    assert any(fault in each.message and each.line == 5 for each in refused.value.faults), refused.value
