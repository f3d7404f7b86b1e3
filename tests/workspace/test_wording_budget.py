"""Wording that would hold up a turn is refused by the checker or, where that cannot see it, fails its turn."""

import json

import pytest

from bot.business.phrase import Phrase
from bot.messaging.wording import evaluate
from bot.messaging.wording_budget import Budget
from bot.workspace.faults import WorkspaceError
from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS

APOLOGY = "something went wrong on our side"
OPERATIONS, CHARACTERS = "limit of 50,000 operations", "limit of 100,000 characters"
TEN_TIMES = {"set": {"s": "{{ s }}" * 10}}
PAIRS = "{% for a in s %}{% for b in s %}{% if a != b %}x{% endif %}{% endfor %}{% endfor %}ok"


def flow(*steps):
    """The steps follow one another. The first is on line 4, and each takes one line."""
    linked = [step | {"go": f"s{at + 1}" if at + 1 < len(steps) else "end"} for at, step in enumerate(steps)]
    lines = [f"  s{at}: {json.dumps(step)}\n" for at, step in enumerate(linked)]
    return {"flows/slow.yaml": "flow: slow\nstarts: {keyword: slow}\nsteps:\n" + "".join(lines)}


def keep(expression):
    return {"set": {"s": f"{{{{ {expression} }}}}"}}


def looping(body):
    return {"say": f"{{% for a in s %}}{body}{{% endfor %}}ok"}


# Each begins with 1,000 characters in `s`.
EXCESSES = {
    "loops in loops": ([{"say": PAIRS}], OPERATIONS),
    "a loop in each of many steps": ([looping("{% if a %}{% endif %}")] * 20, OPERATIONS),
    "words in a loop": ([looping("word " * 100)], CHARACTERS),
    "a value that grows": ([TEN_TIMES] * 3, CHARACTERS),
    "join": ([{"say": "{{ s | join(s) | length }}"}], CHARACTERS),
    "a filter in a loop": ([looping("{% if s | title %}{% endif %}")], CHARACTERS),
    "a test in a loop": ([looping("{% if s is lower %}{% endif %}")], CHARACTERS),
    "a search in a loop": ([looping("{% if 'z' in s %}{% endif %}")], CHARACTERS),
    "a slice in a loop": ([looping("{% if s[1:] %}{% endif %}")], CHARACTERS),
    "a slow filter in a loop": ([looping("{% if 2 | plural(other='x') %}{% endif %}" * 2)], OPERATIONS),
    "either": ([TEN_TIMES, {"say": "{{ s | either | length }}"}], OPERATIONS),
    "trim": ([TEN_TIMES, {"say": "{{ s | trim(s) }}"}], OPERATIONS),
    "plus": ([keep("s + s")] * 10, CHARACTERS),
    "tilde": ([keep("s ~ s")] * 10, CHARACTERS),
    "lists of lists": ([keep("[s, s, s, s, s, s]")] * 5, CHARACTERS),
    "a number that grows": ([keep("s | length"), *[keep("s * s")] * 10], "limit of 100 digits"),
    "choices": ([keep("[s[0]]"), *[keep("s + s")] * 11, {"ask": "Which?", "choices": "s"}], OPERATIONS),
    "long sentences": (
        [{"say": "{% if not s %}" + "{{ s }}" * n + "{% endif %}ok"} for n in range(700, 704)],
        OPERATIONS,
    ),
}


@pytest.mark.parametrize(("steps", "limit"), EXCESSES.values(), ids=EXCESSES)
def test_the_checker_refuses_what_it_can_see(workspace, steps, limit):
    with pytest.raises(WorkspaceError) as refused:
        Workspace.read(workspace(files=flow({"set": {"s": "x" * 1000}}, *steps)))
    [fault] = refused.value.faults
    assert limit in fault.message
    assert fault.file.endswith("slow.yaml") and 4 < fault.line <= 4 + len(steps)


def test_the_fault_is_at_the_step_that_goes_over(workspace):
    with pytest.raises(WorkspaceError, match=f"slow.yaml:9: every turn that gets here would fail: .*{OPERATIONS}"):
        Workspace.read(workspace(files=flow({"set": {"s": "x" * 9}}, *[TEN_TIMES] * 4, {"say": PAIRS})))


HIDDEN = {name: each for name, each in EXCESSES.items() if name != "long sentences"}


@pytest.mark.parametrize(("steps", "limit"), HIDDEN.values(), ids=HIDDEN)
def test_a_turn_that_goes_over_fails_and_names_the_limit(talk, steps, limit):
    chat = talk(files=flow({"ask": "Go on.", "save": "word"}, {"set": {"s": "{{ word }}" * 250}}, *steps))
    entries = chat.play(f"ana> slow\nana> xxxx\nana< {APOLOGY}\nana> parking?\nana< Park in the yard", faults=True)

    reasons = {entry["event"]: entry.get("reason") for entry in entries}
    assert limit in reasons["turn.failed"] and "in slow: s" in reasons["turn.failed"]
    assert limit in reasons["staff.told"]


def test_each_turn_has_a_budget_of_its_own(talk):
    chat = talk(files=flow({"set": {"s": "x" * 90}}, {"say": PAIRS.replace("{% if a != b %}x{% endif %}", "")}))
    chat.play("ana> slow\nana< ok\n" * 3)
    assert len(chat.sent("ana")) == 3


def test_values_cannot_pile_up_from_turn_to_turn(talk):
    copies = [{"wait": "1 second", "set": {f"copy{n}": "{{ s }}"}} for n in range(30)]
    chat = talk(files=flow({"set": {"s": "x" * 8000}}, TEN_TIMES, *copies))
    chat.play("ana> slow\nwait 1 minute", faults=True)
    assert "limit of 2,000,000 characters" in chat.events("turn.failed")[0]["reason"]


def test_a_business_with_hundreds_of_services_can_list_them(talk):
    more = "".join(f"  c{n}: {{name: Class number {n}, length: {n + 5} minutes, price: {n}}}\n" for n in range(300))
    business = BUSINESS.replace("services:\n", f"services:\n{more}")
    chat = talk(files={"business.yaml": business} | flow({"say": "{{ business.services }}"}))
    chat.play("ana> slow\nana< Class number 0\nana> how much is it?\nana> hello\nana> book")
    assert chat.events("turn.failed") == []


HUGE = "{{ '" + "x" * 1000 + "' | join('" + "y" * 1000 + "') }}"


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"locales/en/tone.po": f'msgid "Hi"\nmsgstr "{HUGE}"\n'}, f"tone.po:1: .*{CHARACTERS}"),
        ({"business.yaml": BUSINESS.replace("in the yard.", HUGE)}, f"business.yaml:34: .*{CHARACTERS}"),
        ({"business.yaml": BUSINESS.replace(": Yoga", ": A {{ business.services }}")}, "yaml:14: .*worded from itself"),
    ],
    ids=["a translation", "an answer", "a name"],
)
def test_wording_outside_flows_is_tried_too(workspace, files, fault):
    with pytest.raises(WorkspaceError, match=fault):
        Workspace.read(workspace(files=files))


@pytest.mark.parametrize("test", ["odd", "even", "divisibleby 1"])
def test_a_test_of_numbers_does_not_format_text(test):
    with pytest.raises(ValueError, match="only numbers"):
        evaluate(f"'%9999999d' is {test}", {}, Budget())


@pytest.mark.parametrize("reach", ["kind.mro", "code.co_consts", "phrase.__class__"])
def test_jinjas_own_check_hides_pythons_insides(reach):
    values = {"kind": Phrase, "code": flow.__code__, "phrase": Phrase.of("Yoga")}
    assert evaluate(reach, values, Budget()) is None
