"""What is only suspicious is named with its file, line and fix, and the workspace still loads."""

import re
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.environment import Environment
from bot.runtime.startup import open_runtime
from bot.workspace.checks.warnings import warnings_about
from bot.workspace.checks.wording_warnings import wording_warnings
from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS, SCHEDULE
from tests.workspace.test_faults import FLOW

CLEAN = {"business.yaml": BUSINESS, "schedule.csv": SCHEDULE, "flows/quiz.yaml": FLOW}


def warnings(folder):
    workspace = Workspace.read(folder)
    found = [*warnings_about(folder, workspace, datetime(2027, 3, 10, 15, tzinfo=UTC)), *wording_warnings(workspace)]
    return [str(warning).removeprefix(f"{folder}/") for warning in found]


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "hint"),
    [
        ("business.yaml", "Park in the yard.", "We are #1 for parking", 34, "'#1 for parking' is read as a comment"),
        ("business.yaml", "555 0100", "555 010", 2, "too few or too many digits"),
        ("business.yaml", "Quay, New York", "Quay # 4", 6, "in quotes"),
        ("business.yaml", "[parking, park]", "parking park garage", 33, "write: parking, park, garage"),
        ("business.yaml", "    staff: Kim\n", "", 25, "nobody can book 'massage'"),
        ("business.yaml", "60 minutes\n    buffer", "5 hours\n    buffer", 25, "longer than any shift"),
        ("business.yaml", "13:00-17:00", "13:00-22:00", 10, "Kim can be booked when"),
        ("business.yaml", "answers:", "team: {}\nanswers:", 31, "Add a line 'extras: [team]'"),
        ("schedule.csv", "19:30", "5:30", 3, "add PM"),
        ("schedule.csv", "19:30", "20:30", 3, "outside opening hours"),
        ("schedule.csv", "Friday,07:00", "2026-03-11,07:00", 4, "has passed"),
        ("schedule.csv", "19:30", "18:30", 3, "Loft also has the class on line 2"),
        ("schedule.csv", "Thursday,12:00", "2027-03-12,07:30", 5, "Omar also has the class on line 4"),
        ("flows/quiz.yaml", "greeting\n", "greeting\n  two:\n    go: three\n  three: end\n", 19, "Add 'go: two'"),
        ("flows/quiz.yaml", "no: end", "no, reshedule: end", 9, "Did you mean 'reschedule'?"),
        ("flows/quiz.yaml", "Next is", "Our #1 is", 17, "read as a comment"),
        ("flows/quiz.yaml", "keyword: quiz", "keyword: quiz test game", 3, "is one keyword"),
        ("flows/quiz.yaml", "starts:\n  keyword: quiz\n", "", 1, "nothing starts or runs 'quiz'"),
        ("flows/quiz.yaml", "Next is", "🎉 Next is", 17, "(party popper) forces the costly encoding"),
        ("flows/quiz.yaml", "Next is", "At 20° it is", 17, "'°' (degree sign)"),
        ("flows/quiz.yaml", "Next is", "Next is " * 40, 17, "about 3 SMS segments"),
        ("flows/quiz.yaml", "Next is", "Próxima é " * 36, 17, "about 6 SMS segments"),
        ("business.yaml", "Harbor Studio", "Harbor™ Studio", 1, "costly encoding"),
        ("business.yaml", "name: Spin", "name: Spin 🚲", 18, "costly encoding"),
        ("flows/quiz.yaml", "flow: quiz", "flow: reminder", 1, "replaces the shipped flow 'reminder'"),
    ],
)
def test_suspicious(workspace, file, old, new, line, hint):
    [warning] = warnings(workspace(files=CLEAN | {file: CLEAN[file].replace(old, new, 1)}))
    assert warning.startswith(f"{file}:{line}: ")
    assert hint in warning


@pytest.mark.parametrize(
    "name",
    [
        "flows/gift.yaml.txt",
        "flows/old/gift.yaml",
        "gift.yaml",
        "business.yml",
        "Schedule.CSV.txt",
        "locales/es.po",
        "locales/english/words.yaml",
    ],
)
def test_files_that_are_not_read(workspace, name):
    [warning] = warnings(workspace(files={name: FLOW}))
    assert warning.startswith(f"{name}:1: this file is not")


def test_what_is_ordinary_is_left_alone(workspace):
    business = BUSINESS.replace("price: 20", "price: 20 #each").replace("yard.", "yard.  # Not the street.")
    business = business.replace("[parking, park]", "where to park")
    beside = dict.fromkeys(["flows/README.md", "flows/quiz.yaml~", "schedule.xlsx", "compose.yml", "notes.txt"], "a")
    back_to_back = SCHEDULE + "spin,Friday,20:00,3,Omar,Ring\n"
    assert warnings(workspace(files=CLEAN | beside | {"business.yaml": business, "schedule.csv": back_to_back})) == []


@pytest.mark.parametrize(
    "words",
    ["Próxima é " * 20, "谢谢", "It’s “next” — 5 €…", "Próxima 🎉", "{% if now %}" + "or " * 200 + "{% endif %}"],
)
def test_letters_and_what_is_mended_or_seldom_said_cost_no_warning(workspace, words):
    assert warnings(workspace(files={"flows/quiz.yaml": FLOW.replace("Next is", f"A {words}")})) == []


def test_a_missing_translation_is_named_at_its_sentence(workspace):
    catalog = 'msgid "Ready, {{ client.name }}?"\nmsgstr "Pronto, {{ client.name }}? ✅"\n'
    files = {"flows/quiz.yaml": FLOW, "locales/it/own.po": catalog}
    found = warnings(workspace("languages: [en, it]\n", files))
    assert sorted(re.sub(r": \d+ of", ": N of", warning).split(". ")[0].split(" (")[0] for warning in found) == [
        "business.yaml:34: this has no translation into it",
        "business.yaml:35: N of the shipped sentences have no translation into it",
        "flows/quiz.yaml:17: this has no translation into it",
        "locales/it/own.po:1: '✅'",
    ]


def test_a_wording_for_a_sentence_that_is_not_said(workspace):
    catalog = """msgid "You're welcome!"\nmsgstr "Sure."\n\nmsgid "Youre welcome"\nmsgstr "Sure."\n"""
    [warning] = warnings(workspace(files={"locales/en/tone.po": catalog}))
    assert warning.startswith("locales/en/tone.po:4: nothing says this msgid")


def test_check_prints_them_and_succeeds(workspace):
    folder = workspace(files={"schedule.csv": ""})
    result = CliRunner().invoke(app, ["check", str(folder)])
    assert result.exit_code == 0
    assert f"{folder}/business.yaml:13: warning: nobody can book 'yoga'" in result.output
    assert "no faults found, but 3 warnings" in result.output


def test_serving_logs_them(workspace, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{tmp_path}/served.db")
    open_runtime([workspace(files={"schedule.csv": ""})], Environment()).database.close()
    assert "business.yaml:13: nobody can book 'yoga'" in caplog.text


def test_classes_clash_only_where_their_terms_meet(workspace):
    def with_terms(*terms):
        rows = "".join(f"spin,Monday,10:00,3,Omar,,{term}\n" for term in terms)
        schedule = SCHEDULE.replace("location", "location,from,until") + rows
        return " ".join(warnings(workspace(files=CLEAN | {"schedule.csv": schedule})))

    assert with_terms(",2027-04-05", "2027-04-06,") == ""
    assert "Omar also has the class on line 7" in with_terms(",2027-04-05", "2027-04-05,")
    assert "ended on 2027-03-01" in with_terms(",2027-03-01")
    assert "does not fall between" in with_terms("2027-04-06,2027-04-08")
