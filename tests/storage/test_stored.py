"""What each release stored opens whole, its jobs run, and its conversations can be finished."""

import json
import socket
import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta
from functools import partial
from zipfile import ZipFile

import pytest
from pydantic_core import to_jsonable_python

from bot.engine.run import Run, unpack
from bot.features.records.verifying import verify
from bot.rehearsal.player import Player, open_stage
from bot.workspace.versions import files_in
from bot.workspace.workspace import Workspace
from storage import businesses, contacts, jobs
from tests.storage.storing import STORED, lines_of, opened

FOLDERS = sorted(file.parent for file in STORED.glob("*/before.txt"))

# These are the names in the databases. They stay as they are when a function or a class is renamed.
CHORES = {
    "call chore count_the_ledger", "call chore fetch_missed_texts", "call chore forget_old_answers",
    "call chore forget_old_turns", "call chore purge_old_records", "call chore seal_ledger",
}  # fmt: skip
RECURRING = {*CHORES, "extend_timetable"}
KINDS = {
    *RECURRING, "deferred", "offer_seats", "send", "wake",
    "book_standing_week", "follow_class_with_booking", "follow_class_with_place", "follow_edit", "invite_from_waitlist",
    "keep_no_show_fee", "note_pass_expiry", "raise_event", "replan_reminders", "start_meeting", "start_timed_flow",
    "take_broadcast", "take_gift", "take_outside_event", "waive_refilled_fee",
    "call alert_staff", "call call_endpoint", "call close_card", "call detach_card", "call feed_webhook",
    "call fetch_photo", "call follow_payment", "call look_up_in_slack", "call read_feeds", "call save_card",
    "call send_refund", "call send_wave",
}  # fmt: skip
TIMES = {"date", "datetime", "time", "timedelta"}
TYPES = {
    *TIMES, "Money", "Phrase", "When",
    "Approval", "Balance", "Bill", "Candidate", "Charge", "Document", "EndpointAnswer", "Grace", "Hold", "Hours",
    "Invitation", "Inviter", "LateTurn", "Meeting", "Offering", "OpenQuestion", "Owing", "OwnQuestion", "Paid",
    "PassForSale", "PeopleChange", "Person", "Plan", "Prefs", "Proposal", "QueueName", "Receipt", "Refunding",
    "Relative", "Request", "Settlement", "Slot", "Standby", "Team", "Tongue", "Visit", "Waiting",
}  # fmt: skip


@pytest.fixture(autouse=True)
def _no_network(monkeypatch):
    """Some of the stored jobs are calls to other systems."""
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: pytest.fail(f"a job tried to reach {host}"))


def unzipped(folder, into):
    with ZipFile(folder / "stored.zip") as stored:
        stored.extractall(into)
    return into / "textdesk.db"


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def release(request, tmp_path):
    unzipped(request.param, tmp_path)
    return request.param


def column(file, query):
    with closing(sqlite3.connect(file)) as db:
        return [value for (value,) in db.execute(query)]


def row_counts(file):
    tables = column(file, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: column(file, f'SELECT count(*) FROM "{table}"')[0] for table in tables}


def values_in(stored):
    """Each value that is stored under the name of its type, even in JSON within JSON."""
    if isinstance(stored, str) and stored.startswith(('{"', '["', "[{")):
        yield from values_in(json.loads(stored))
    elif isinstance(stored, dict) and len(stored) == 1 and any(key[:1].isupper() or key in TIMES for key in stored):
        yield stored
    elif isinstance(stored, dict | list):
        for each in stored.values() if isinstance(stored, dict) else stored:
            yield from values_in(each)


def lost(stored, loaded, path=""):
    """Where the two differ. Loading passes over a field that it does not know, so a renamed one raises nothing."""
    if isinstance(stored, dict) and isinstance(loaded, dict):
        for name, value in stored.items():
            yield from lost(value, loaded[name], f"{path}.{name}") if name in loaded else [f"{path}.{name}"]
    elif isinstance(stored, list) and isinstance(loaded, list) and len(stored) == len(loaded):
        for pair in zip(stored, loaded, strict=True):
            yield from lost(*pair, path)
    elif stored != loaded:
        yield f"{path}: {stored!r} became {loaded!r}"


@contextmanager
def upgraded(folder, first, edit=""):
    """The owner's stored files, published again with today's shipped ones."""
    database = opened(folder / "textdesk.db")
    with database.read() as db:
        (current,) = businesses.current_versions(db).items()
        files = dict(files_in(db, *current))
    files["business.yaml"] += edit
    with closing(open_stage(Workspace.from_own(files), first, database=database)) as stage:
        stage.addresses.update(json.loads((folder / "addresses.json").read_text()))
        stage.new_entries()
        yield stage
        with database.read() as db:
            assert verify(db).broken is None


def test_between_them_they_hold_every_kind_of_job_and_every_type_in_a_live_run(tmp_path):
    files = [unzipped(folder, tmp_path / folder.name) for folder in FOLDERS]
    assert {kind for file in files for kind in column(file, "SELECT kind FROM jobs")} == KINDS
    states = [state for file in files for state in column(file, "SELECT state FROM runs")]
    assert {name for value in values_in(states) for name in value} == TYPES


def test_it_opens_with_every_row_and_still_verifies(release, tmp_path):
    before = row_counts(tmp_path / "textdesk.db")
    with closing(opened(tmp_path / "textdesk.db")) as database, database.read() as db:
        finding = verify(db)
    assert finding.broken is None
    assert "The seals hold" in finding.summary
    assert before.items() <= row_counts(tmp_path / "textdesk.db").items()


def test_its_runs_load_whole(release, tmp_path):
    opened(tmp_path / "textdesk.db").close()
    for state in column(tmp_path / "textdesk.db", "SELECT state FROM runs"):
        stored, run = json.loads(state), Run.load(state)
        assert run.values.keys() == stored.pop("values", {}).keys()
        assert list(lost(stored, to_jsonable_python(run))) == []


@pytest.mark.parametrize("query", ["state FROM runs", "payload FROM jobs", "tape FROM turns"])
def test_its_values_load_whole(release, tmp_path, query):
    opened(tmp_path / "textdesk.db").close()
    for value in values_in(column(tmp_path / "textdesk.db", f"SELECT {query}")):
        ((name, fields),) = value.items()
        assert list(lost(fields, to_jsonable_python(unpack(value)), name)) == []


def test_its_jobs_all_run_to_their_end(release, tmp_path):
    ids = column(tmp_path / "textdesk.db", "SELECT id FROM jobs ORDER BY due")
    with upgraded(tmp_path, lines_of(release / "after.txt")[0]) as stage:

        def left(id):
            with stage.runtime.database.read() as db:
                return jobs.load(db, id)

        for id in ids:
            if (job := left(id)) and job.due:
                stage.wait(max(job.due - stage.now, timedelta()))
                if job.kind in RECURRING:
                    # One that nothing handled would be back as soon as its lease ran out. Once round is enough.
                    assert left(id).due > stage.now + jobs.LEASE, job.kind
                    stage.runtime.database.write(partial(jobs.remove, job=id))
        stage.wait(timedelta(hours=1))

        # A contact's one timer keeps its id when it is set again.
        assert all(job.kind == "wake" and job.due > stage.now + jobs.LEASE for job in filter(None, map(left, ids)))
        assert [entry for entry in stage.new_entries() if entry["event"] == "turn.failed"] == []


@pytest.mark.parametrize("edit", ["", "\nsuggest_within: 10 days\n"], ids=["as it was", "on a newer version"])
def test_its_conversations_finish(release, tmp_path, edit):
    lines = lines_of(release / "after.txt")
    with upgraded(tmp_path, lines[0], edit) as stage:
        player = Player(stage)
        events = [entry["event"] for line in lines for entry in player.play(line)]
    assert "turn.failed" not in events


def test_its_brazilian_mobiles_are_known_with_or_without_the_ninth_digit(tmp_path):
    unzipped(STORED / "0.1.0", tmp_path)
    stored = ("+5511987654321", "+551187654321", "+5521998765432")
    with closing(sqlite3.connect(tmp_path / "textdesk.db")) as file, file:
        rows = file.execute("SELECT id, business FROM contacts WHERE address LIKE '+1%' LIMIT 3").fetchall()
        (ana, business), (twin, _), (ben, _) = rows
        file.executemany("UPDATE contacts SET address = ? WHERE id = ?", zip(stored, (ana, twin, ben), strict=True))

    with closing(opened(tmp_path / "textdesk.db")) as database, database.read() as db:
        assert [contacts.get(db, id).profile.get("same_person") for id in (ana, twin, ben)] == [twin, ana, None]
        assert contacts.find(db, business, "+552198765432").id == ben
