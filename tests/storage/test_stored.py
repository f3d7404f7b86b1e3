"""What each release stored opens whole, and its conversations can be finished."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from bot.features.records.verifying import verify
from bot.rehearsal.player import Player, open_stage
from bot.workspace.versions import files_in
from bot.workspace.workspace import Workspace
from storage import businesses, contacts
from tests.storage.storing import STORED, lines_of, opened


@pytest.fixture(params=sorted(STORED.iterdir()), ids=lambda folder: folder.name)
def release(request, tmp_path):
    with ZipFile(request.param / "stored.zip") as stored:
        stored.extractall(tmp_path)
    return request.param


def row_counts(file):
    with closing(sqlite3.connect(file)) as db:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: db.execute(f'SELECT count(*) FROM "{table}"').fetchone()[0] for table in tables}


def test_it_opens_with_every_row_and_still_verifies(release, tmp_path):
    before = row_counts(tmp_path / "textdesk.db")
    with closing(opened(tmp_path / "textdesk.db")) as database, database.read() as db:
        finding = verify(db)
    assert finding.broken is None
    assert "The seals hold" in finding.summary
    assert before.items() <= row_counts(tmp_path / "textdesk.db").items()


@pytest.mark.parametrize("edit", ["", "\naddress: 1 Main Street\n"], ids=["as it was", "on a newer version"])
def test_its_conversations_finish(release, tmp_path, edit):
    database, lines = opened(tmp_path / "textdesk.db"), lines_of(release / "after.txt")
    with database.read() as db:
        (current,) = businesses.current_versions(db).items()
        files = dict(files_in(db, *current))
    files["business.yaml"] += edit

    with closing(open_stage(Workspace.from_own(files), lines[0], database=database)) as stage:
        stage.addresses.update(json.loads((tmp_path / "addresses.json").read_text()))
        stage.new_entries()
        player = Player(stage)
        events = [entry["event"] for line in lines for entry in player.play(line)]
        with database.read() as db:
            assert verify(db).broken is None
    assert "turn.failed" not in events


def test_its_brazilian_mobiles_are_known_with_or_without_the_ninth_digit(release, tmp_path):
    stored = ("+5511987654321", "+551187654321", "+5521998765432")
    with closing(sqlite3.connect(tmp_path / "textdesk.db")) as file, file:
        rows = file.execute("SELECT id, business FROM contacts WHERE address LIKE '+1%' LIMIT 3").fetchall()
        (ana, business), (twin, _), (ben, _) = rows
        file.executemany("UPDATE contacts SET address = ? WHERE id = ?", zip(stored, (ana, twin, ben), strict=True))

    with closing(opened(tmp_path / "textdesk.db")) as database, database.read() as db:
        assert [contacts.get(db, id).profile.get("same_person") for id in (ana, twin, ben)] == [twin, ana, None]
        assert contacts.find(db, business, "+552198765432").id == ben
