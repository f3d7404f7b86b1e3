"""A file of any size is refused at once, with a list of faults that a person could read."""

from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.workspace.drafts import review
from tests.support.workspaces import BUSINESS, SCHEDULE

FLOW = "flow: big\nstarts: {keyword: big}\nsteps:\n  first:\n"
ALIASES = f"[&a {'word ' * 2000}{', *a' * 2000}]"
EXPANDS, MORE = "limit of 500,000 characters", "only 50 are listed"


def many(line, count=3000):
    return "".join(line.replace("#", str(number)) for number in range(count))


FILES = {
    "aliases in settings": ("business.yaml", BUSINESS.replace("[parking, park]", ALIASES), EXPANDS),
    "aliases in a flow": ("flows/big.yaml", f"{FLOW}    choices: {ALIASES}\n", EXPANDS),
    "aliases in words": ("locales/en/words.yaml", f"intents: {{book: {{phrases: {ALIASES}}}}}\n", EXPANDS),
    "aliases of a long key": ("business.yaml", f"a: &a\n  ? {'k' * 9000}\n  : 1\nb: [{'*a, ' * 99}]", EXPANDS),
    "unknown settings": ("business.yaml", BUSINESS + many("key#: 1\n", 10_000), MORE),
    "unknown services": ("business.yaml", BUSINESS + "keywords:\n" + many("  word#: service#\n"), MORE),
    "unknown keys in a flow": ("flows/big.yaml", FLOW + many("    key#: 1\n"), MORE),
    "unknown steps": ("flows/big.yaml", f"{FLOW}    replies:\n" + many("      word#: step#\n"), MORE),
    "unknown values": ("flows/big.yaml", f"{FLOW}    say: A " + many("{{v#}}", 900), MORE),
    "unknown keys in words": ("locales/en/words.yaml", many("key#: 1\n"), MORE),
    "a catalog": ("locales/en/tone.po", many('msgid "a#"\nmsgstr "{{ v# }}"\n'), MORE),
    "a long value": ("business.yaml", BUSINESS.replace("e: 20", "e: " + "9" * 200_000), "not a clear price"),
    "a long line": ("business.yaml", BUSINESS + "a: b" + ": {a" * 50_000, "not valid YAML"),
    "a long cell": ("schedule.csv", SCHEDULE + f"yoga,{'1 ' * 50_000},18:00,1\n" * 9, "limit of 2,000 characters"),
    "columns": ("schedule.csv", SCHEDULE.replace("location", "staff," * 20_000), "limit of 16,384 columns"),
    "classes": ("schedule.csv", SCHEDULE + many("yoga,daily,07:00,#\n"), "limit of 5,000 classes"),
}


@pytest.mark.parametrize(("file", "text", "reason"), FILES.values(), ids=FILES)
def test_check_refuses_it_briefly(workspace, file, text, reason):
    result = CliRunner().invoke(app, ["check", str(workspace(files={file: text}))])

    lines = result.stderr.splitlines()
    assert result.exit_code == 1
    assert reason in lines[-1] and file in lines[-1]
    assert len(lines) <= 51 and max(map(len, lines)) < 1500


def test_one_files_warnings_are_capped_and_hide_no_others():
    unused = {"locales/en/tone.po": many('msgid "a#"\nmsgstr "b"\n'), "schedule.csv": SCHEDULE + "yoga,Mon,03:00,1\n"}
    warnings = review({"business.yaml": BUSINESS} | unused, datetime(2027, 3, 10, tzinfo=UTC)).warnings
    assert [each.file for each in warnings] == ["locales/en/tone.po"] * 51 + ["schedule.csv"]
