"""A branch of an `if` that only says something ends the flow, which is warned of where it skips anything."""

import pytest

from bot.workspace.checks.warnings import early_endings
from bot.workspace.dialogue_files import compiled
from bot.workspace.folder import extras, shipped_dialogue_files
from tests.workspace.test_warnings import warnings

TOP = "flow: quiz\nstarts: {keyword: quiz}\nsteps:\n  first:\n"
LAST = "  last:\n    say: Bye.\n"


def found(workspace, step):
    text = TOP + "".join(f"    {line}\n" for line in step.split("; ")) + LAST
    return [each for each in warnings(workspace(files={"flows/quiz.yaml": text})) if "ends the flow" in each]


@pytest.mark.parametrize(
    ("step", "line", "fix"),
    [
        ("if: client.name; then: {say: Hi.}; go: last", 6, "add 'go: last' to it"),
        ("if: client.name; then: {say: Hi.}; say: More.", 6, "the rest of this step"),
        ("if: client.name; then: last; else: {say: Hi., tell_staff: hello}; go: last", 7, "this 'else:'"),
        ("if: client.name; then: {say: Hi.}; replies: {yes: last}", 6, "'go: end'"),
        ("ask: Ready?; replies:;   yes:;     if: client.name;     then: {say: Hi.};     go: last", 9, "'go: last'"),
    ],
)
def test_it_is_warned_of_at_its_line(workspace, step, line, fix):
    [warning] = found(workspace, step)
    assert warning.startswith(f"flows/quiz.yaml:{line}: ")
    assert fix in warning


@pytest.mark.parametrize(
    "step",
    [
        "if: client.name; then: {say: Hi., go: end}; go: last",
        "if: client.name; then: {say: Hi., go: last}; say: More.",
        "say: First.; if: client.name; then: {say: Hi.}; else: last",
        "if: client.name; then: {say: Hi.}; go: end",
        "if: client.name; then: {run: greeting}; go: last",
    ],
)
def test_an_ending_that_is_stated_or_skips_nothing_is_not(workspace, step):
    assert found(workspace, step) == []


def test_the_shipped_flows_say_where_they_end():
    flows = {name: text for name, text in shipped_dialogue_files(extras()).items() if name.endswith(".yaml")}
    assert [str(each) for name, text in flows.items() for each in early_endings(compiled(name, text))] == []
