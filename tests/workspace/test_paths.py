"""A fault that shows only along a path is refused at its line, with the shortest conversation that meets it."""

import pytest

from bot.workspace.checks import path_faults, paths
from bot.workspace.dialogue_files import read_sources
from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import SHIPPED_ROOT, shipped_dialogue_files
from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS, SCHEDULE

HERE = "  # here"
BOOKING = (SHIPPED_ROOT / "flows" / "booking.yaml").read_text(encoding="utf-8")


def gift(steps, **others):
    """A flow that starts on GIFT, and any that it runs."""
    flows = {"gift": "starts: {keyword: gift}\nsteps:" + steps} | {
        name: "steps:" + text for name, text in others.items()
    }
    return {f"flows/{name}.yaml": f"flow: {name}\nsends: service\n{text}" for name, text in flows.items()}


def load(files):
    return Workspace.from_own({"business.yaml": BUSINESS, "schedule.csv": SCHEDULE} | files)


def fault_at_the_mark(files):
    [mark] = [(file, at) for file, text in files.items() for at, line in enumerate(text.split("\n"), 1) if HERE in line]
    with pytest.raises(WorkspaceError) as refused:
        load(files)
    assert [(fault.file, fault.line) for fault in refused.value.faults] == [mark], refused.value
    return refused.value.faults[0]


ASKS_FOR_A_NOTE = """
  offer:
    ask: Add a note?
    save: wants
    replies:
      yes: {ask: What note?, save: note, go: done}
      no: done
"""

HOLDS = """
  find:
    do: read_request
    go: look
  look:
    do: find_times
    outcomes:
      one: hold
      several, full, nothing_then, closed, past, too_soon, too_far, none: end
  hold:
    do: hold_seat
    outcomes:
      taken, already_booked: end
    go: sure
"""


def test_a_value_that_one_path_skips():
    fault = fault_at_the_mark(gift(ASKS_FOR_A_NOTE + "  done:\n    say: Noted {{ note }}  # here"))
    assert str(fault).split("\n") == [
        "flows/gift.yaml:12: 'note' is used here, but on this path no step has set it. "
        "Set it first, or test for it with 'if: note'",
        "  The shortest conversation that gets there:",
        "    client> gift",
        "    client< Add a note?",
        "    client> no",
    ]


def test_the_conversation_is_the_one_with_fewest_texts_and_goes_through_other_flows():
    steps = """
  first:
    ask: Long way?
    replies:
      yes: {ask: Really?, replies: {yes: show}}
      no: {say: One, run: inner, go: show}
  show:
    say: At {{ booking.when }}  # here
"""
    fault = fault_at_the_mark(gift(steps, inner="\n  one: {say: Two, go: two}\n  two: {say: Three}"))
    assert fault.conversation == (
        "client> gift",
        "client< Long way?",
        "client> no",
        "client< One",
        "client< Two",
        "client< Three",
    )


FAULTY = {
    "a value used before it is set": (
        gift("\n  one:\n    say: Hi {{ pet }}  # here\n    ask: Pet?\n    save: pet"),
        "no step has set it",
    ),
    "a value that this outcome does not provide": (
        gift(
            "\n  one:\n    do: list_bookings\n    outcomes:\n      none:\n        say: No {{ booking.title }}  # here"
        ),
        "(list_bookings: none)",
    ),
    "a value that silence leaves unset": (
        gift("""
  one: {ask: Pet?, save: pet, silence: [{after: 1 hour, go: two}], go: two}
  two:
    say: Hi {{ pet }}  # here"""),
        "(no answer)",
    ),
    "a value behind a condition that has nothing to do with it": (
        gift(ASKS_FOR_A_NOTE + "  done:\n    if: client.name\n    then:\n      say: Noted {{ note }}  # here"),
        "(client.name: yes)",
    ),
    "a value that another flow provides only sometimes": (
        gift("\n  one:\n    run: my_bookings\n    say: At {{ booking.when }}  # here"),
        "(list_bookings: none)",
    ),
    "a value that a shipped flow needs": (gift("\n  one:\n    run: confirmation  # here"), "needs 'booking'"),
    "a hold that was given back": (
        gift(HOLDS + "  sure:\n    do: release_hold\n    say: Until {{ hold.until }}  # here"),
        "(release_hold)",
    ),
    "a seat held after a no": (
        gift(
            HOLDS
            + """  sure:
    ask: Sure?
    replies:
      yes: {do: confirm_booking, outcomes: {"moved, taken": end}}
      no: end  # here
    silence: [{at: hold.expires, do: release_hold}]"""
        ),
        "still holding a seat",
    ),
    "a seat held after silence": (
        gift(
            HOLDS
            + """  sure:
    ask: Sure?
    replies:
      yes, no: {do: release_hold}
    silence:
      - after: 1 hour
        go: end  # here"""
        ),
        "do: release_hold",
    ),
    "a seat held by an edit of the shipped flow": (
        {
            "flows/booking.yaml": BOOKING.replace(
                "        do: release_hold\n        go: not_booked", "        say: Fine  # here", 1
            )
        },
        "still holding a seat",
    ),
    "an outcome with no branch": (gift("\n  one:\n    do: list_bookings  # here"), "can also end in none"),
    "a loop": (gift("\n  one: {say: Hi, go: two}\n  two:\n    say: Again\n    go: one  # here"), "(one > two > one)"),
    "a loop through an outcome": (
        gift("\n  one:\n    do: list_bookings\n    outcomes:\n      none: one  # here"),
        "never waits",
    ),
    "a loop that waits only until it may speak": (
        gift("\n  one:\n    wait: until reachable\n    go: one  # here"),
        "never waits",
    ),
    "a flow that runs itself": (gift("\n  one:\n    say: Hi\n    run: gift  # here\n    go: end"), "never waits"),
    "a loop round a flow that never waits": (
        gift("\n  one:\n    run: inner\n    go: one  # here", inner="\n  one: {say: Hi}"),
        "never waits",
    ),
    "a question that silence asks again": (
        gift("\n  one:\n    ask: Well?\n    silence:\n      - after: 1 hour\n        go: one  # here"),
        "no way out on silence",
    ),
    "two questions that silence passes between": (
        gift("""
  one:
    ask: Well?
    silence:
      - after: 1 hour
        go: two  # here
  two: {ask: Hello?, silence: [{after: 1 hour, go: one}]}"""),
        "no way out on silence",
    ),
    "a question that silence keeps open": (
        gift("\n  one:\n    ask: Well?\n    silence:\n      - after: 1 hour\n        go: keep waiting  # here"),
        "no way out on silence",
    ),
    "nothing to keep waiting for": (gift("\n  one:\n    say: Hi\n    go: keep waiting  # here"), "no question is open"),
    "a keyword claimed twice": (
        gift("\n  one: {say: Hi}")
        | {"flows/two.yaml": "flow: two\nstarts:\n  keyword: GIFT  # here\nsteps: {one: end}"},
        "'gift' also starts on",
    ),
}


@pytest.mark.parametrize(("files", "hint"), FAULTY.values(), ids=FAULTY)
def test_faulty(files, hint):
    assert hint in str(fault_at_the_mark(files))


SOUND = {
    "a test for the value": gift(ASKS_FOR_A_NOTE + "  done: {if: note, then: {say: 'Noted {{ note }}'}}"),
    "a test in the sentence": gift(ASKS_FOR_A_NOTE + "  done: {say: 'OK {% if note %}{{ note }}{% endif %}'}"),
    "a test of an earlier answer": gift(ASKS_FOR_A_NOTE + "  done: {if: wants == 'yes', then: {say: '{{ note }}'}}"),
    "the same condition twice": gift("""
  one: {if: client.name, else: {ask: Name?, save: called, go: two}, go: two}
  two: {if: not client.name, then: {say: 'Hi {{ called }}'}}"""),
    "a flow run before and after a value is set": gift(
        "\n  one: {run: inner, ask: Pet?, save: pet, go: two}\n  two: {run: inner, say: 'Hi {{ pet }}'}",
        inner="\n  one: {say: Hello}",
    ),
    "a value that the inner flow sets": gift(
        "\n  one: {run: inner, say: 'Hi {{ pet }}'}", inner="\n  one: {set: {pet: Rex}, say: '{{ pet }}'}"
    ),
    "a branch that this caller never takes": gift(
        "\n  one: {run: inner}", inner="\n  one: {if: moving, then: {say: '{{ booking.when }}'}}"
    ),
    "an argument in place of a value": gift("\n  one: {do: save_name, with: {name: Ana}}"),
    "a value that an event brings": gift(
        "\n  one: {wait: 1 day, on: {booking.confirmed: {say: 'At {{ booking.when }}'}}}"
    ),
    "a hold that another flow gives back": gift(
        HOLDS + "  sure: {run: inner}", inner="\n  one: {if: hold, then: {do: release_hold}}"
    ),
    "a loop that counts": gift("""
  one: {set: {count: '{{ 0 }}'}, go: two}
  two: {if: count < 3, then: {set: {count: '{{ count + 1 }}'}, go: two}}"""),
    "a loop that asks": gift("\n  one: {run: inner, if: reply, then: one}", inner="\n  one: {ask: More?}"),
    "a question asked twice": gift("\n  one: {ask: Well?, silence: [{after: 1 hour, ask: Hello?}]}"),
    "flows that run each other after an answer": gift(
        "\n  one: {ask: Again?, replies: {yes: {run: inner, say: Back}}}", inner="\n  one: {run: gift, say: Done}"
    ),
}


@pytest.mark.parametrize("files", SOUND.values(), ids=SOUND)
def test_sound(files):
    assert "gift" in load(files).dialogue.flows


def chain_of(length):
    """Each flow runs the next twice, so the paths double with every one."""
    steps = """
  offer: {ask: Note?, replies: {yes: {ask: What?, save: note_N, go: on}, no: on}}
  on: {run: NEXT, go: again}
  again: {run: NEXT, if: note_N, then: {say: '{{ note_N }}'}}"""
    flows = {f"f{n}": steps.replace("_N", f"_{n}").replace("NEXT", f"f{n + 1}") for n in range(length)}
    return gift("\n  one: {run: f0}", **flows, **{f"f{length}": "\n  one: {run: booking}"})


def test_the_work_grows_in_step_with_the_flows():
    def work(length):
        sources = read_sources(shipped_dialogue_files() | chain_of(length))
        return sum(1 for _ in paths.explore([paths.Opening("gift", frozenset(), "")], sources))

    assert work(100) <= 10 * work(10)


def test_a_fault_at_the_end_of_a_very_long_way_is_told_in_brief():
    files = chain_of(30) | gift("\n  one:\n    run: f0\n    say: At {{ was.when }}  # here")
    assert len(fault_at_the_mark(files).conversation) < 50


@pytest.mark.parametrize("files", [{}, {"flows/booking.yaml": BOOKING.replace("any time", "whenever you like")}])
def test_shipped_flows_and_reworded_copies_need_no_path_followed(monkeypatch, files):
    monkeypatch.delattr(path_faults, "explore")
    assert "booking" in load(files).dialogue.flows


def test_a_rewording_that_needs_another_value_is_followed():
    files = {"flows/booking.yaml": BOOKING.replace("Message us any time.", "It was {{ was.when }}." + HERE)}
    assert "'was'" in fault_at_the_mark(files).message
