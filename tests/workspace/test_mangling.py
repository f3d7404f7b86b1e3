"""However the shipped files are mangled, the answer is a fault at a line or a workspace that works."""

import random
import re
from datetime import UTC, datetime

import pytest

from bot.workspace.catalog_files import refresh_catalog
from bot.workspace.dialogue_files import read_sources
from bot.workspace.drafts import review
from bot.workspace.folder import SHIPPED_ROOT, own_files
from bot.workspace.graph import graph_of, mermaid
from tests.support.workspaces import BUSINESS, SCHEDULE

NOW = datetime(2027, 3, 10, 15, tzinfo=UTC)
SCRAPS = [
    *("", "\n", "  ", "\t", ":", ": ", "- ", "[", "]", "{", "}", '"', "'", ",", "&a ", "*a", "|", "#", "/", "\\"),
    *("{{", "}}", "{%", "{#", "0", "-1", "9" * 30, "\x07", "\u2028", "é", "🎉", "<<: ", "? ", "---\n"),
]
VALUES = [
    *("end", "keep waiting", "[]", "{}", "[[a]]", "{a: {b: c}}", "''", "' '", "99999999 weeks", "0 minutes", "until"),
    *("a) if (b", "'{{ a }}{{'", "{en: '', '': b}", "'{% for a in a %}{{ a.a }}{% endfor %}'", "'{{ \"\\N{x}\" }}'"),
    *("'{{ 1 is nope }}'", "'{% raw %}'", "a, b", "'#'", "0001-01-01", "9999-12-31"),
]


def texts(pattern):
    paths = sorted(SHIPPED_ROOT.glob(pattern))
    return [(path.relative_to(SHIPPED_ROOT).as_posix(), path.read_text(encoding="utf-8")) for path in paths]


def mangled(text, chance):
    lines = text.split("\n")
    at, other = chance.randrange(len(lines)), chance.choice(lines)
    key, _, _ = lines[at].partition(":")
    match chance.randrange(7):
        case 0:
            start = chance.randrange(len(text))
            return text[:start] + chance.choice(SCRAPS) + text[start + chance.choice([0, 1, 5, 25]) :]
        case 1:
            del lines[at : at + chance.choice([1, 1, 2, 6])]
        case 2:
            lines.insert(at, re.match(" *", lines[at])[0] + other.strip())
        case 3:
            lines[at] = f"{key}: {chance.choice(VALUES)}"
        case 4:
            lines[at] = f"{key}:{other.partition(':')[2]}"
        case 5:
            words = re.findall(r"\w+", text)
            return text.replace(chance.choice(words), chance.choice(words), chance.choice([1, 100]))
        case 6:
            lines[at] = chance.choice(["  " + lines[at], lines[at].removeprefix("  ")])
    return "\n".join(lines)


def cases(kind):
    """The files of a sound workspace, and the name of the one to mangle."""
    plain = {"business.yaml": BUSINESS, "schedule.csv": SCHEDULE}
    if kind == "flows":
        return [(plain | {name: text}, name) for name, text in texts("flows/*.yaml")]
    if kind == "locales":
        catalogs = [(name, "\n\n".join(text.split("\n\n")[:12])) for name, text in texts("locales/es/*.po")]
        spanish = plain | {"business.yaml": BUSINESS + "languages: [es]\n"}
        return [(spanish | {name: text}, name) for name, text in [*catalogs, *texts("locales/es/party.yaml")]]
    starters = [own_files(path.parent) for path in sorted(SHIPPED_ROOT.glob("flows/starters/*/business.yaml"))]
    return [(files, name) for files in starters for name in files]


def try_mangling(kind, rounds, seed):
    chance, sound, refused = random.Random(seed), cases(kind), 0
    for _ in range(rounds):
        files, name = chance.choice(sound)
        text = mangled(files[name], chance)
        found = review(files | {name: text}, NOW)
        refused += bool(found.faults)
        for fault in found.faults + found.warnings:
            assert fault.message
            assert fault.file != name or 1 <= fault.line <= len(text.splitlines()) + 1
        if found.workspace:
            list(refresh_catalog(found.workspace, found.workspace.business.languages[-1]))
            for source in (source for source in read_sources(found.workspace.files).values() if source.is_own):
                mermaid(graph_of(source))
    return refused


@pytest.mark.parametrize(("kind", "rounds"), [("flows", 250), ("starters", 100), ("locales", 40)])
def test_no_mangling_gives_a_traceback(kind, rounds):
    assert rounds / 10 < try_mangling(kind, rounds, seed=kind) < rounds


@pytest.mark.parametrize(
    "code",
    [
        "!!python/object/apply:os.mkdir [MARK]",
        "\"{{ cycler.__init__.__globals__.os.mkdir('MARK') }}\"",
        "\"{{ business | attr('__class__') }}\"",
        "\"{% include 'MARK' %}\"",
    ],
)
def test_no_code_is_run(tmp_path, code):
    flow = "flow: gift\nstarts: {keyword: gift}\nsteps:\n  one:\n    say: " + code.replace(
        "MARK", str(tmp_path / "ran")
    )
    [fault] = review({"business.yaml": BUSINESS, "flows/gift.yaml": flow}, NOW).faults
    assert (fault.line, list(tmp_path.iterdir())) == (5, [])
