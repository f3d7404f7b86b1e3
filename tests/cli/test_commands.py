import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from tests.support.databases import on_each_database


def run(*arguments, input=None):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], input=input, catch_exceptions=False)


def rows(result):
    return [json.loads(line) for line in result.stdout.split("\n") if line]


@pytest.mark.parametrize("starter", ["studio", "groomer", "team"])
def test_init_writes_a_workspace_that_passes_its_own_checks(tmp_path, starter):
    assert run("init", tmp_path / "mine", "--starter", starter).exit_code == 0
    assert list(tmp_path.glob("mine/flows/*")) == []
    assert run("check", tmp_path / "mine").exit_code == 0
    assert run("test", tmp_path / "mine").stdout.endswith(" passed, 0 failed\n")


def test_init_overwrites_nothing(workspace):
    folder = workspace()
    result = run("init", folder)
    assert (result.exit_code, "Harbor" in (folder / "business.yaml").read_text()) == (1, True)


def test_a_copied_flow_is_the_one_in_force_and_is_never_overwritten(workspace):
    folder = workspace()
    assert run("flows", folder, "--copy", "thanks").exit_code == 0
    copy = folder / "flows" / "thanks.yaml"
    copy.write_text(copy.read_text().replace("You're welcome!", "Any time!"))

    assert run("flows", folder, "--copy", "thanks").exit_code == 1
    assert "Did you mean 'thanks'?" in run("flows", folder, "--copy", "thank").stderr
    listed = dict(line.split()[:2] for line in run("flows", folder).stdout.splitlines())
    assert (listed["thanks"], listed["booking"]) == ("yours", "shipped")
    assert "you< Any time!" in run("chat", folder, input="thanks\n").stdout


def test_chat_prints_the_ledger_of_a_script(workspace):
    folder = workspace(files={"chats/a.txt": "now 2027-03-10 09:30\n# A comment.\nana> yoga tomorrow 6pm #2\nana> Y\n"})
    entries = rows(run("chat", folder, "--script", folder / "chats/a.txt", "--json"))

    assert (
        entries[0] | {"at": "2027-03-10T09:30:00-05:00", "contact": "ana", "text": "yoga tomorrow 6pm #2"} == entries[0]
    )
    assert [entry["event"] for entry in entries][:3] == ["message.received", "hold.placed", "message.sent"]
    assert rows(run("chat", folder, "--script", "a", "--json"))[0]["text"] == entries[0]["text"]


def test_a_text_to_understand_needs_no_quotes(workspace):
    assert 'times: ["18:00"]' in run("understand", workspace(), "yoga", "tomorrow", "6pm").stdout


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("ana< Pilates", "expected a message to ana with 'Pilates', but got: 'Yoga"),
        ("ana< nothing", "expected no message"),
        ("anna< nothing", "anna has not texted yet"),
        ("expect ana booking.confirmed", "the latest entries are"),
        ("expect ana hold.placed service=spin", "expected hold.placed service=spin"),
        ("expect ana no hold.placed", "there was one"),
        ("expect ana no hold.plced", "Did you mean 'hold.placed'?"),
        ("now 2027-03-09 09:00", "cannot go back"),
        ("wait a bit", "not a length of time"),
        ("ana: hello", "not a script line"),
    ],
)
def test_test_names_the_line_that_is_not_so(workspace, line, complaint):
    folder = workspace(files={"chats/a.txt": f"now 2027-03-10 09:30\nana> yoga tomorrow 6pm\n{line}\n"})
    result = run("test", folder)

    assert result.exit_code == 1
    assert result.stderr.startswith(f"{folder / 'chats/a.txt'}:3: ")
    assert complaint in result.stderr


def test_a_clients_text_cannot_steer_the_terminal(workspace):
    assert "\x1b" not in run("chat", workspace(), input="ana> \x1b]0;hi\x07\n").stdout


def test_understand(workspace):
    asked = [
        {"text": "yoga tmrw 6pm", "now": "2027-03-10T09:30"},
        {"text": "2", "expect": "choice", "options": [{"service": "yoga"}, {"service": "spin"}]},
        {"text": "\ud800\u2028"},
    ]
    first, second, _ = rows(run("understand", workspace(), "--jsonl", input="\n".join(map(json.dumps, asked))))

    assert [first[name] for name in ("intent", "service", "date", "times")] == ["book", "yoga", "2027-03-11", ["18:00"]]
    assert second["choice"] == 2
    assert "service: yoga" in run("understand", workspace(), "yogga").stdout
    assert "standard input:1: text" in run("understand", workspace(), "--jsonl", input="{}").stderr


class TestExport:
    @pytest.fixture
    def chat(self, talk, database_url, monkeypatch):
        monkeypatch.setenv("TEXTDESK_DATABASE_URL", database_url)
        return talk("questions:\n  health:\n    ask: Any injuries?\n", now="2027-11-07 00:50")

    @on_each_database
    def test_the_repeated_autumn_hour_keeps_its_order_with_an_offset_and_a_sender(self, chat):
        chat.play("wait 1 hour\nana> hi\nwait 20 minutes\nana> thanks")
        assert [(row["at"][11:], row["sender"]) for row in rows(run("export"))] == [
            ("01:50:00-04:00", "client"),
            ("01:50:00-04:00", "bot"),
            ("01:10:00-05:00", "client"),
            ("01:10:00-05:00", "bot"),
        ]

    def test_personal_details_are_masked_unless_asked_for(self, chat):
        chat.play("""
            ana> yoga tomorrow 6pm for Zelda
            ana> y
            ana> Ana Quill
            ana> a bad knee
            ana> I'm on (646) 555-0199 or aq@mail.example, card 4111 1111 1111 1111
        """)
        link = chat.sent("ana")[1].split("/b/")[1][:16]
        personal = ["Zelda", "Quill", "knee", "555-0199", "aq@mail", chat.stage.address_of("ana"), link]
        masked, unmasked = run("export").stdout, run("export", "--unmasked").stdout

        assert [detail for detail in personal if detail in masked] == []
        assert [detail for detail in personal if detail not in unmasked] == []
        assert "yoga tomorrow 6pm for ***" in run("export", "--with-texts").stdout
        assert "4111" not in unmasked

    def test_one_contact_by_any_spelling_of_their_number(self, chat, tmp_path):
        chat.play("ana> hi\nben> hi")
        number = chat.stage.address_of("ben")
        run(
            "export",
            "--contact",
            f"({number[2:5]}) {number[5:8]}-{number[8:]}",
            "--unmasked",
            "--out",
            tmp_path / "ben",
        )

        assert {json.loads(line)["contact"] for line in (tmp_path / "ben").read_text().splitlines()} == {number}
        assert run("export", "--contact", "+1 415 555 0100").exit_code == 1
        assert run("verify").exit_code == 0


def test_export_does_not_invent_a_database(tmp_path, monkeypatch):
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{tmp_path / 'typo.db'}")
    result = run("export")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])


def test_test_names_the_line_whose_turn_failed(workspace):
    flow = "flow: sums\nstarts: {keyword: sums}\nsteps: {divide: {say: '{{ 1 // 0 }}'}}\n"
    folder = workspace(files={"flows/sums.yaml": flow, "chats/a.txt": "ana> hi\nana> sums\n"})
    complaint = run("test", folder).stderr

    assert complaint.startswith(f"{folder / 'chats/a.txt'}:2: ")
    assert "sums: divide" in complaint
