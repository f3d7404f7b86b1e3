"""The shipped flows' own chats, played against the starters."""

import re
from functools import cache

import pytest

from bot.engine.flow import END, KEEP_WAITING, Flow, step_of
from bot.rehearsal.player import play_script
from bot.rehearsal.script import parse_script
from bot.workspace.compiler import compile_flow
from bot.workspace.folder import SHIPPED_ROOT, extras, shipped_dialogue_files
from bot.workspace.workspace import Workspace

FLOWS = SHIPPED_ROOT / "flows"
# A folder of chats is played against the business.yaml beside them, or else against the starter of its name.
CHATS = [
    (folder if (folder / "business.yaml").exists() else FLOWS / "starters" / folder.name, path)
    for folder in sorted((FLOWS / "chats").iterdir())
    if folder.name != "languages"
    for path in sorted(folder.glob("*.txt"))
] + [(path.parents[1], path) for path in sorted(FLOWS.glob("starters/*/chats/*.txt"))]

workspace_of = cache(Workspace.read)


def play(starter, path, **options):
    lines = parse_script(str(path), path.read_text(encoding="utf-8"))
    return [entry for _, entry in play_script(workspace_of(starter), str(path), lines, **options)]


def play_well(starter, path, **options):
    entries = play(starter, path, **options)
    assert [entry for entry in entries if entry["event"] == "turn.failed"] == []
    for entry in (entry for entry in entries if entry["event"] == "message.sent"):
        is_a_list = "\n2. " in entry["text"]
        if entry["channel"] == "sms" and entry["language"] == "en":
            assert entry["segments"] <= (3 if is_a_list else 2), entry["text"]
        assert not re.search(r"\b(CANCEL|END|QUIT)\b", entry["text"])
    return entries


@pytest.mark.parametrize(("starter", "path"), CHATS, ids=[str(path.relative_to(FLOWS)) for _, path in CHATS])
def test_chat(starter, path, database):
    play_well(starter, path, database=database)


def test_the_chats_reach_every_step_of_every_shipped_flow(monkeypatch):
    reached, after = set(), Flow.after

    def note(flow, step, branch):
        reached.add((flow, step_of(step)))
        return after(flow, step, branch)

    monkeypatch.setattr(Flow, "after", note)
    entries = [entry for starter, path in CHATS for entry in play(starter, path)]

    files = {name: text for name, text in shipped_dialogue_files(extras()).items() if name.endswith(".yaml")}
    flows = {name: compile_flow(name, text).flow for name, text in files.items()}
    missed = {
        (name, step_of(state))
        for name, flow in flows.items()
        for state in flow.nodes
        if state not in (END, KEEP_WAITING) and (flow, step_of(state)) not in reached
    }
    # The signature is quoted, never stepped through, and no chat can make a turn fail.
    assert missed == {("shipped/flows/signature.yaml", "sign"), ("shipped/flows/fault.yaml", "apologise")}
    assert any("Reply STOP to opt out" in entry.get("text", "") for entry in entries)
