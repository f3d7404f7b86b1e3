"""The manual's examples work, and its reference leaves nothing out."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.business.settings import Answer, Business, Question, Service, StaffMember, Variant
from bot.cli.app import app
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
    ("pages", "terms"),
    [
        ("*.md", keys(Business, Service, Variant, StaffMember, Answer, Question)),
        ("flows.md", keys(FlowFile, SilenceFile)),
    ],
)
def test_every_key_is_named(pages, terms):
    manual = "".join(page(path.name) for path in (SHIPPED_ROOT / "docs").glob(pages))
    assert [term for term in terms if not re.search(rf"`{re.escape(term)}[`:]", manual)] == []


def test_the_reference_is_current(tmp_path):
    """In a process of its own, since other tests declare actions too."""
    subprocess.run([sys.executable, "-m", "bot.workspace.reference", tmp_path], check=True, timeout=120)
    written = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()}
    assert "actions.md" in written
    assert written == {name: page(name) for name in written}, "Run: python -m bot.workspace.reference"


def test_the_guide_does_what_it_says(tmp_path, monkeypatch):
    """Each block is a file that the line before it names, or commands with what they print."""
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"(?s)([^\n]*)\n\n```(\w+)\n(.*?)```", page("guide.md"))
    assert len(blocks) == page("guide.md").count("```") // 2
    for lead_in, kind, text in blocks:
        if kind == "console":
            for command, shown in re.findall(r"(?ms)^\$ textdesk (.*?)\n(.*?)(?=^\$ |\Z)", text):
                run_as_shown(command, shown)
            continue
        path = Path(re.findall(r"`(mine/[^`]+)`", lead_in)[-1])
        if kind == "diff":
            was, now = (
                "".join(line[1:] for line in text.splitlines(True) if line[0] in marks) for marks in (" -", " +")
            )
            assert was in path.read_text(encoding="utf-8")
            text = path.read_text(encoding="utf-8").replace(was, now, 1)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def run_as_shown(command, shown):
    typed = "".join(re.findall(r"(?m)^\w+> .*\n", shown)) if command.startswith("chat") else ""
    result = CliRunner().invoke(app, command.split(), input=f"now 2027-03-10 09:30\n{typed}", catch_exceptions=False)
    pattern = ".*".join(re.escape(" ".join(piece.split())) for piece in re.split(r"\.\.\.|\n", shown))
    assert re.search(pattern, " ".join(result.output.split())), result.output
    assert result.exit_code == ("shortest conversation" in shown or "Did you mean" in shown), result.output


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


def test_each_function_and_file_that_the_architecture_names_is_there():
    text = page("architecture.md")
    assert [path for path in re.findall(r"`([\w/]+/[\w/.]*)`", text) if not (SHIPPED_ROOT / path).exists()] == []
    named = re.findall(r"`(\w+)` in `([\w/]+\.py)`", text)
    assert len(named) > 20
    for name, path in named:
        assert re.search(rf"(?m)(def |class |^){name}\b", (SHIPPED_ROOT / path).read_text()), (name, path)
