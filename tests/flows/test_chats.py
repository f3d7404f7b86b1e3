"""The shipped flows' own chats, played against the starters."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.engine.flow import END, KEEP_WAITING, Flow, step_of
from bot.rehearsal.playback import Playback
from bot.rehearsal.player import play_script
from bot.rehearsal.replay import Side, recent_threads
from bot.rehearsal.script import parse_script
from bot.rehearsal.stage import PRACTICE_URL
from bot.workspace.dialogue_files import compiled
from bot.workspace.folder import extras, shipped_dialogue_files
from bot.workspace.publishing import open_desk
from storage import businesses, contacts
from storage.database import scratch_database
from tests.support.chats import CHATS, FLOWS, workspace_of

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def play(starter, path, **options):
    lines = parse_script(str(path), path.read_text(encoding="utf-8"))
    return [entry for _, entry in play_script(workspace_of(starter), str(path), lines, **options)]


@pytest.mark.parametrize(("starter", "path"), CHATS, ids=[str(path.relative_to(FLOWS)) for _, path in CHATS])
def test_chat(starter, path, database):
    entries = play(starter, path, database=database)

    assert [entry for entry in entries if entry["event"] == "turn.failed"] == []
    for entry in (entry for entry in entries if entry["event"] == "message.sent"):
        is_a_list = "\n2. " in entry["text"]
        if entry["channel"] == "sms" and entry["language"] == "en":
            assert entry["segments"] <= (3 if is_a_list else 2), entry["text"]
        assert not re.search(r"\b(CANCEL|END|QUIT)\b", entry["text"])
    if database.location.startswith("sqlite") and "\nedit " not in path.read_text(encoding="utf-8"):
        assert_a_replay_retraces_it(workspace_of(starter), database)


def assert_a_replay_retraces_it(workspace, database):
    """Word for word, from the recorded turns alone."""
    threads = recent_threads(database, workspace.business.id, LONG_AGO)
    desk = open_desk(workspace, 1, PRACTICE_URL)

    def retrace(db):
        businesses.add_version(db, workspace.business.id, businesses.Version(1, LONG_AGO, None, None, None), {})
        for thread in threads:
            side, recorded = Side(db, desk), [Playback.of(turn.tape) for turn in thread]
            contacts.add(db, recorded[0].contact)
            assert side.follow(thread, thread[-1].at) == len(thread)
            said = [each.really_said for each in recorded if each.really_said]
            assert [beat.said for beat in side.beats if beat.said] == said

    with scratch_database() as scratch:
        scratch.write(retrace)


def test_the_chats_reach_every_step_of_every_shipped_flow(monkeypatch):
    reached, after = set(), Flow.after

    def note(flow, step, branch):
        reached.add((flow, step_of(step)))
        return after(flow, step, branch)

    monkeypatch.setattr(Flow, "after", note)
    entries = [entry for starter, path in CHATS for entry in play(starter, path)]

    files = {name: text for name, text in shipped_dialogue_files(extras()).items() if name.endswith(".yaml")}
    flows = {name: compiled(name, text).flow for name, text in files.items()}
    missed = {
        (name, step_of(state))
        for name, flow in flows.items()
        for state in flow.nodes
        if state not in (END, KEEP_WAITING) and (flow, step_of(state)) not in reached
    }
    # Two are quoted, never stepped through, and no chat can make a turn fail or a webhook go missing.
    assert {Path(name).stem for name, _ in missed} == {"signature", "terms", "fault", "missed_text"}, missed
    assert any("Reply STOP to opt out" in entry.get("text", "") for entry in entries)
