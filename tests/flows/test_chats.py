"""The shipped flows' own chats, played against the starters."""

import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from bot.engine.flow import END, KEEP_WAITING, step_of
from bot.engine.turn import Turn
from bot.rehearsal.playback import Playback
from bot.rehearsal.player import play_script
from bot.rehearsal.replay import Side, recent_threads
from bot.rehearsal.script import parse_script
from bot.rehearsal.stage import PRACTICE_URL
from bot.workspace.dialogue_files import compiled
from bot.workspace.folder import SHIPPED_ROOT, extras, shipped_dialogue_files
from bot.workspace.publishing import open_tenant
from bot.workspace.workspace import Workspace
from storage import businesses, contacts
from storage.database import scratch_database
from storage.json_text import decode
from tests.support.databases import on_postgresql

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
FLOWS = SHIPPED_ROOT / "flows"
CHATS = [
    path.relative_to(FLOWS).as_posix()
    for path in sorted([*FLOWS.glob("chats/*/*.txt"), *FLOWS.glob("starters/*/chats/*.txt")])
    if path.parent.name != "languages"
]
# These run queries that no other test runs there.
ALSO_ON_POSTGRESQL = [
    "chats/field_service/documents_photos.txt",
    "chats/field_service/shift_request.txt",
    "chats/payments/cancelling.txt",
    "chats/team/who_comes.txt",
]

read_workspace = cache(Workspace.read)


def workspace_for(chat):
    """That of the business.yaml beside it, or else the starter that its folder is named for."""
    folder = (FLOWS / chat).parent
    return read_workspace(folder if (folder / "business.yaml").exists() else FLOWS / "starters" / chat.split("/")[1])


def play(chat, database):
    """Gives the messages sent."""
    script = (FLOWS / chat).read_text(encoding="utf-8")
    entries = [
        entry for _, entry in play_script(workspace_for(chat), chat, parse_script(chat, script), database=database)
    ]
    assert [entry for entry in entries if entry["event"] == "turn.failed"] == []
    sent = [entry for entry in entries if entry["event"] == "message.sent"]
    for entry in sent:
        is_a_list = "\n2. " in entry["text"]
        if entry["channel"] == "sms" and entry["language"] == "en":
            assert entry["segments"] <= (3 if is_a_list else 2), entry["text"]
        assert not re.search(r"\b(CANCEL|END|QUIT)\b", entry["text"])
    return [entry["text"] for entry in sent]


@cache
def outcome_of(chat):
    """Plays and replays it on SQLite. Gives the steps that it reached, and the messages sent."""
    reached, node_of = set(), Turn.node_of

    def note(turn, run):
        reached.add((turn.flow_of(run), step_of(run.step)))
        return node_of(turn, run)

    with patch.object(Turn, "node_of", note), scratch_database() as database:
        sent = play(chat, database)
        if "\nedit " not in (FLOWS / chat).read_text(encoding="utf-8"):
            assert_a_replay_retraces_it(workspace_for(chat), database)
    return reached, sent


@pytest.mark.parametrize("chat", CHATS)
def test_a_chat_passes_and_a_replay_retraces_it(chat):
    reached, _ = outcome_of(chat)
    assert reached


def test_the_chats_reach_every_step_of_every_shipped_flow():
    """It plays only those that this process has not, which is why `make test` gives a whole file to one process."""
    outcomes = list(map(outcome_of, CHATS))
    reached, sent = {step for steps, _ in outcomes for step in steps}, [text for _, texts in outcomes for text in texts]
    files = {name: text for name, text in shipped_dialogue_files(extras()).items() if name.endswith(".yaml")}
    flows = {name: compiled(name, text).flow for name, text in files.items()}
    missed = {
        (name, step_of(state))
        for name, flow in flows.items()
        for state in flow.nodes
        if state not in (END, KEEP_WAITING) and (flow, step_of(state)) not in reached
    }
    # Two are quoted, never stepped through, and no chat can cause the faults that the others answer.
    unreached = {"signature", "terms", "fault", "missed_text", "slow_payment", "after_restore"}
    assert {Path(name).stem for name, _ in missed} == unreached, missed
    assert any("Reply STOP to opt out" in text for text in sent)


@on_postgresql
@pytest.mark.parametrize("chat", ALSO_ON_POSTGRESQL)
def test_a_chat_passes_on_postgresql(chat, database):
    assert play(chat, database)


def assert_a_replay_retraces_it(workspace, database):
    """Word for word, from the recorded turns alone."""
    threads = recent_threads(database, workspace.business.id, LONG_AGO)
    desk = open_tenant(workspace, 1, PRACTICE_URL)

    def retrace(db):
        businesses.add_version(db, workspace.business.id, businesses.Version(1, LONG_AGO, None, None, None), {})
        for transaction in threads:
            side = Side(db, desk)
            contacts.add(db, Playback.of(transaction[0].tape).contact)
            assert side.follow(transaction, transaction[-1].at) == len(transaction)
            said = [words for turn in transaction if (words := decode(turn.tape)[-1])]
            assert [beat.said for beat in side.beats if beat.said] == said

    with scratch_database() as scratch:
        scratch.write(retrace)
