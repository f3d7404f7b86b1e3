"""The commands that help with an edit: test's unreached steps, chat --save, graph, schema and translate."""

import json
import os
import pty
import re
import subprocess
import sys

import jsonschema_rs
import pytest
import yaml

from bot.workspace.dialogue_files import read_sources
from bot.workspace.folder import SHIPPED_ROOT, extras, shipped_dialogue_files
from bot.workspace.graph import graph_of
from bot.workspace.key_meanings import MEANINGS
from bot.workspace.schemas import schema_for
from tests.cli.test_commands import run
from tests.workspace.test_faults import FLOW

QUIZ = {"flows/quiz.yaml": FLOW}
NOW = "now 2027-03-10 09:30\n"


class TestUnreachedSteps:
    def test_they_are_named_at_their_lines_and_do_not_fail_the_run(self, workspace):
        folder = workspace(files=QUIZ | {"chats/a.txt": "ana> quiz\n"})
        result = run("test", folder)

        assert re.findall(r".*no chat reaches.*", result.stdout) == [
            f"{folder}/flows/quiz.yaml:13: no chat reaches the step 'look' of 'quiz'"
        ]
        assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "1 passed, 0 failed, 1 step not reached")

    def test_a_copy_counts_only_where_it_was_changed_unless_all_are_asked_for(self, workspace):
        folder = workspace("languages: [es]\n", {"chats/a.txt": "ana> hola\n"})
        run("flows", folder, "--copy", "cancel_booking")
        copy = folder / "flows" / "cancel_booking.yaml"
        copy.write_text(copy.read_text().replace("after: 15 minutes", "after: 20 minutes"))

        assert re.findall(r"the step '(\w+)'", run("test", folder).stdout) == ["make_sure"]
        everything = run("test", folder, "--all").stdout
        assert "'kept' of 'cancel_booking'" in everything
        assert "of 'booking'" in everything
        assert "of 'greeting'" not in everything


class TestSaving:
    def test_a_saved_chat_passes_until_the_wording_changes(self, workspace):
        folder = workspace()
        run("flows", folder, "--copy", "thanks")
        typed = "yoga tomorrow 6pm\ny\nAna\nwait 2 days\nben> thanks\nben< welcome\nben> stop\n"
        typed += "ben> hi #1\nnow 2001-01-01 09:00\n"
        assert run("chat", folder, "--save", "first", input=typed).exit_code == 0

        saved = (folder / "chats" / "first.txt").read_text()
        assert re.match(r"now \d{4}-", saved)
        assert "expect you booking.confirmed\nyou< You're booked: Yoga" in saved
        assert "Ref ... Details" in saved
        assert saved.endswith("ben< nothing\n")
        assert run("test", folder).stdout == "1 passed, 0 failed\n"

        copy = folder / "flows" / "thanks.yaml"
        copy.write_text(copy.read_text().replace("You're welcome!", "Sure."))
        assert "expected a message to ben" in run("test", folder).stderr

    def test_a_script_can_be_saved_with_its_replies_to_any_path(self, workspace, tmp_path):
        folder = workspace(files={"bare.txt": NOW + "slack ana Europe/Berlin\nana> spin tomorrow\nana clicks Yes\n"})
        run("chat", folder, "--script", folder / "bare.txt", "--save", tmp_path / "full.txt")

        assert "ana clicks Yes\nexpect ana booking.confirmed" in (tmp_path / "full.txt").read_text()
        assert run("chat", folder, "--script", tmp_path / "full.txt").exit_code == 0

    def test_nothing_is_overwritten_and_nothing_empty_is_saved(self, workspace):
        folder = workspace(files={"chats/first.txt": "ana> hi\n"})
        assert run("chat", folder, "--save", "first", input="thanks\n").exit_code == 1
        assert run("chat", folder, "--save", "second", input="").exit_code == 1
        assert [path.read_text() for path in (folder / "chats").iterdir()] == ["ana> hi\n"]


class TestGraph:
    def test_a_flow(self, workspace):
        assert run("graph", workspace(files=QUIZ), "quiz").stdout.splitlines() == [
            "flowchart TD",
            '    n0(["QUIZ"])',
            '    n1[/"first<br>Ready, {{ client.name }}?"/]',
            '    n2["look<br>do: list_bookings"]',
            '    n3("Next is {{ booking.title }}.")',
            '    n4[["run: greeting"]]',
            '    n5(["end"])',
            "    n0 --> n1",
            '    n1 -->|"yes"| n2',
            '    n1 -->|"no, silence"| n5',
            '    n2 -->|"found"| n3',
            '    n2 -->|"none"| n5',
            "    n3 --> n4",
            "    n4 --> n5",
        ]

    def test_wording_stays_text(self, workspace):
        chart = run("graph", workspace(files={"flows/quiz.yaml": FLOW.replace("Next is", 'A "<b>`%%;')}), "quiz").stdout
        assert '"A #34;#60;b#62;#96;#37;#37;#59; {{' in chart

    def test_which_flow_runs_which(self, workspace):
        folder = workspace(files=QUIZ)
        chart = run("graph", folder).stdout
        quiz, greeting = (re.search(rf'(n\d+)\["{name}<br>', chart)[1] for name in ("quiz", "greeting"))
        assert f"{quiz} --> {greeting}\n" in chart
        assert "Did you mean 'quiz'?" in run("graph", folder, "quizz").stderr

    def test_every_arrow_of_every_shipped_flow_joins_two_boxes(self):
        for graph in map(graph_of, read_sources(shipped_dialogue_files(extras())).values()):
            ends = {end for arrow in graph.arrows for end in (arrow.source, arrow.target)}
            assert ends == {box.id for box in graph.boxes}


class TestSchema:
    @pytest.mark.parametrize(
        ("name", "patterns"), [("flow", ["*.yaml", "extras/*/*.yaml"]), ("business", ["**/business.yaml"])]
    )
    def test_every_shipped_file_fits(self, name, patterns):
        validator = jsonschema_rs.validator_for(schema_for(name))
        for path in (path for pattern in patterns for path in (SHIPPED_ROOT / "flows").glob(pattern)):
            written = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
            assert [error.message for error in validator.iter_errors(written)] == [], path

    @pytest.mark.parametrize(
        ("old", "new"),
        [
            ("replies:", "replys:"),
            ("go: end", "goto: end"),
            ("list_bookings", "list_bookins"),
            ("flow: quiz\n", ""),
            ("keyword:", "keywrod:"),
        ],
    )
    def test_a_mistake_does_not(self, old, new):
        assert not jsonschema_rs.is_valid(schema_for("flow"), yaml.load(FLOW.replace(old, new), yaml.CBaseLoader))

    def test_every_key_of_a_flow_is_explained_and_no_other(self):
        schema = schema_for("flow")
        for name, section in (schema["definitions"] | {"FlowFile": schema}).items():
            keys = section.get("properties", {})
            assert [key for key in keys if "description" not in keys[key]] == []
            assert MEANINGS.get(name, {}).keys() <= keys.keys()

    def test_init_points_editors_at_it_and_their_settings_are_then_left_alone(self, tmp_path):
        run("init", tmp_path)
        settings = tmp_path / ".vscode" / "settings.json"
        pointed_at = json.loads(settings.read_text())["yaml.schemas"]
        assert [json.loads((tmp_path / name).read_text()) for name in pointed_at] == list(
            map(schema_for, ["business", "flow"])
        )

        settings.write_text("{}")
        assert (run("schema", tmp_path).exit_code, settings.read_text()) == (0, "{}")


class TestTranslate:
    @pytest.fixture
    def folder(self, workspace):
        folder = workspace("languages: [en, es]\n", QUIZ)
        run("translate", folder)
        self.catalog, self.flow = folder / "locales" / "es" / "messages.po", folder / "flows" / "quiz.yaml"
        self.change(self.catalog, 'client.name }}?"\nmsgstr ""', 'client.name }}?"\nmsgstr "¿Empezamos?"')
        return folder

    def change(self, path, old, new):
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def in_spanish(self, folder):
        return run("chat", folder, input="español\nquiz\n").stdout

    def test_what_is_filled_in_is_sent_and_kept(self, folder):
        before = self.catalog.read_text()
        assert "python-" not in before
        assert "Park in the yard." in before
        assert "2 to fill in" in run("translate", folder).stdout
        assert (self.catalog.read_text(), "¿Empezamos?" in self.in_spanish(folder)) == (before, True)

    def test_an_edit_starts_from_the_old_translation_but_does_not_send_it(self, folder):
        self.change(self.flow, "Ready, ", "Ready now, ")
        assert "3 to fill in or check, 1 retired" in run("translate", folder).stdout
        assert '#, fuzzy\nmsgid "Ready now, {{ client.name }}?"\nmsgstr "¿Empezamos?"' in self.catalog.read_text()
        assert "Ready now" in self.in_spanish(folder)

        self.change(self.flow, "Ready now, ", "Ready, ")
        run("translate", folder)
        assert "¿Empezamos?" in self.in_spanish(folder)

    def test_a_formal_entry_is_retired_beside_its_plain_one(self, folder):
        with self.catalog.open("a") as catalog:
            catalog.write('\nmsgctxt "formal"\nmsgid "Ready, {{ client.name }}?"\nmsgstr "¿Empieza usted?"\n')
        self.flow.unlink()
        run("translate", folder)
        assert re.findall(r'#~ msgstr "(.*)"', self.catalog.read_text()) == ["¿Empezamos?", "¿Empieza usted?"]

        self.flow.write_text(FLOW)
        run("translate", folder)
        assert re.findall(r'(?m)^msgstr "(¿.*)"', self.catalog.read_text()) == ["¿Empezamos?", "¿Empieza usted?"]

    def test_every_sentence_can_be_listed_for_a_change_of_tone(self, folder):
        run("translate", folder, "--language", "en", "--all")
        self.change(folder / "locales/en/messages.po", 'welcome!"\nmsgstr ""', 'welcome!"\nmsgstr "Sure."')
        assert "you< Sure." in run("chat", folder, input="thanks\n").stdout

    def test_a_language_that_the_business_does_not_speak(self, folder):
        assert "not under 'languages:'" in run("translate", folder, "--language", "../x").stderr
        assert "Give one of en" in run("translate", folder, "--language", "spanish").stderr


def test_help_loads_nothing_heavy():
    code = "import sys, bot.cli.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"babel", "flask", "jinja2", "nlu", "pydantic", "sqlalchemy", "yaml"}.isdisjoint(loaded)


def test_a_terminal_is_shown_progress(workspace):
    ours, theirs = pty.openpty()
    command = [
        sys.executable,
        "-c",
        "from bot.cli.app import app; app()",
        "test",
        workspace(files={"chats/a.txt": "a> hi"}),
    ]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=theirs, env=os.environ | {"TERM": "xterm"}, timeout=60
    )
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        assert b"Playing chats" in terminal.read(4096)
    assert done.stdout == b"1 passed, 0 failed\n"
