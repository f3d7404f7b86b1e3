"""The manual's examples work, and its reference leaves nothing out."""

import re

import pytest

from bot.business.settings import Answer, Business, Question, Service, StaffMember, Variant
from bot.messaging.ledger_events import LEDGER_EVENTS
from bot.workspace.declarations import ACTIONS, EVENTS
from bot.workspace.flow_file import FlowFile, SilenceFile
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace


def page(name):
    return (SHIPPED_ROOT / "docs" / name).read_text(encoding="utf-8")


def example(name, kind):
    return next(text for found, text in re.findall(r"(?s)```(\w*)\n(.*?)```", page(name)) if found == kind)


def keys(*models):
    return [field.alias or name for model in models for name, field in model.model_fields.items() if not field.exclude]


@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("workspace.md", keys(Business, Service, Variant, StaffMember, Answer, Question)),
        ("flows.md", keys(FlowFile, SilenceFile)),
        ("actions.md", EVENTS),
        ("ledger.md", LEDGER_EVENTS),
    ],
)
def test_everything_is_named(name, terms):
    assert [term for term in terms if not re.search(rf"`{re.escape(term)}[`:]", page(name))] == []


def test_each_action_is_listed_with_its_outcomes():
    rows = {
        line.split("`")[1]: line
        for line in page("actions.md").split("## Events")[0].splitlines()
        if line.startswith("| `")
    }
    assert rows.keys() - {"do:"} == ACTIONS.keys()
    assert [
        name for name, action in ACTIONS.items() if ", ".join(f"`{each}`" for each in action.outcomes) not in rows[name]
    ] == []


def test_the_example_business_loads(workspace):
    folder = workspace(files={"business.yaml": example("workspace.md", "yaml"), "schedule.csv": ""})
    assert Workspace.read(folder).business.services["groom"].variants["large"].price == 90


def test_the_example_script_passes(talk):
    chat = talk()
    chat.play(example("chats.md", ""))
    assert len(chat.events("hold.released")) == 1


def test_the_example_flow_runs(talk):
    talk(files={"flows/feedback.yaml": example("flows.md", "yaml")}).play("""
        ana> spin tomorrow
        ana> y
        now 2027-03-11 15:00
        expect ana message.sent flow=reminder
        ana< Reminder
        ana< Did you enjoy Spin?
        ana> no
        ana> The room was cold
        expect ana staff.told reason="an unhappy client"
        ana< I've passed that on
    """)
