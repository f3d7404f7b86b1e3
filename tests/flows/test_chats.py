"""The shipped flows' own chats, played against the starters."""

import re
from functools import cache

import pytest

from bot.engine.flow import END, KEEP_WAITING, Flow, step_of
from bot.rehearsal.player import play_script
from bot.rehearsal.script import parse_script
from bot.workspace.dialogue_files import check_dialogue, read_sources
from bot.workspace.folder import SHIPPED_ROOT, shipped_dialogue_files
from bot.workspace.workspace import Workspace

FLOWS = SHIPPED_ROOT / "flows"
CHATS = [
    (starter, path)
    for starter in ("studio", "groomer")
    for folder in (FLOWS / "chats" / starter, FLOWS / "starters" / starter / "chats")
    for path in sorted(folder.glob("*.txt"))
]


@cache
def workspace_of(starter):
    return Workspace.read(FLOWS / "starters" / starter)


def play(starter, path, **options):
    lines = parse_script(str(path), path.read_text(encoding="utf-8"))
    return [entry for _, entry in play_script(workspace_of(starter), str(path), lines, **options)]


@pytest.mark.parametrize(("starter", "path"), CHATS, ids=[str(path.relative_to(FLOWS)) for _, path in CHATS])
def test_chat(starter, path, database):
    entries = play(starter, path, database=database)

    assert [entry for entry in entries if entry["event"] == "turn.failed"] == []
    for entry in (entry for entry in entries if entry["event"] == "message.sent"):
        is_a_list = "\n2. " in entry["text"]
        assert entry["segments"] <= (3 if is_a_list else 2), entry["text"]
        assert not re.search(r"\b(CANCEL|END|QUIT)\b", entry["text"])


def test_the_chats_reach_every_step_of_every_shipped_flow(monkeypatch):
    reached, after = set(), Flow.after

    def note(flow, step, branch):
        reached.add((flow.name, step_of(step)))
        return after(flow, step, branch)

    monkeypatch.setattr(Flow, "after", note)
    entries = [entry for starter, path in CHATS for entry in play(starter, path)]

    flows = {name: source.flow for name, source in read_sources(shipped_dialogue_files()).items()}
    steps = {
        (name, step_of(state))
        for name, flow in flows.items()
        for state in flow.nodes
        if state not in (END, KEEP_WAITING)
    }
    # The signature is quoted, never stepped through, and no chat can make a turn fail.
    assert steps - reached == {("signature", "sign"), ("fault", "apologise")}
    assert any("Reply STOP to opt out" in entry.get("text", "") for entry in entries)


def test_the_shipped_flows_pass_the_checks_that_an_owners_must():
    check_dialogue(shipped_dialogue_files(), workspace_of("studio").understander.intents, shipped_too=True)
