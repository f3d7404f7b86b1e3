import sqlite3
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from sqlalchemy import event, func, null, select, text

from bot.features.records.verifying import verify
from storage import schema
from storage.copying import BackupError, load_backup, write_backup
from storage.database import Database
from storage.tables.api import photos
from storage.tables.core import businesses, contacts, waitlist, workers
from storage.tables.publishing import versions
from storage.tables.records import ledger
from tests.storage.storing import STORED
from tests.support.databases import on_each_database
from tests.support.services import empty_postgres_database

NOW = datetime(2100, 3, 12, tzinfo=UTC)
BOOKING = "ana> yoga tomorrow 6pm\nana> Y\nben> STOP"


@pytest.fixture(params=["to sqlite", "to postgresql"])
def target_url(request, tmp_path):
    sqlite = nullcontext(f"sqlite:///{tmp_path / 'restored.db'}")
    with sqlite if request.param == "to sqlite" else empty_postgres_database() as url:
        yield url


@pytest.fixture
def target(target_url):
    with closing(Database(target_url, durable=False)) as database:
        yield database


@pytest.fixture
def empty(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'restored.db'}", durable=False)) as database:
        yield database


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "monday #1?.db"


@pytest.fixture
def office(on_sqlite):
    office = on_sqlite()
    office.play(BOOKING)
    return office


@pytest.fixture
def released(tmp_path):
    with ZipFile(min(STORED.iterdir()) / "stored.zip") as stored:
        stored.extractall(tmp_path / "released")
    return tmp_path / "released" / "textdesk.db"


def everything(database):
    with database.read() as db:
        return {each.name: sorted(map(repr, db.execute(select(each)))) for each in schema.all_tables()}


def change(file, sql):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(sql)


def test_a_business_goes_on_from_its_backup_on_either_database(on_each, opening, target, target_url, file):
    office = on_each()
    office.play(BOOKING)
    office.run("seal")
    place = {"business": office.business.id, "contact": office.contact("ana").id}
    waiting = place | {"service": "yoga", "earliest": NOW, "latest": NOW, "request": ""}

    def add_what_is_easily_lost(db):
        db.execute(photos.insert(), place | {"id": "p", "at": NOW, "media_type": "image/png", "content": b"\0\xff"})
        db.execute(versions.update().values(former_services=null()))
        db.execute(waitlist.insert(), [waiting, waiting])
        db.execute(waitlist.delete())

    office.database.write(add_what_is_easily_lost)
    before, earliest = everything(office.database), datetime.now(UTC)
    office.database.write(lambda db: db.execute(workers.insert(), {"id": "w", "seen": NOW, "businesses": []}))

    assert "secret key and the workspace folders are not in it" in office.run("backup", file)
    written = file.read_bytes()
    assert earliest <= load_backup(file, target) <= datetime.now(UTC)

    assert everything(target) == before
    assert (list(file.parent.iterdir()), file.stat().st_mode & 0o777, file.read_bytes()) == ([file], 0o600, written)
    assert b"a secret for tests only" not in written
    with target.read() as db:
        assert db.execute(select(versions.c.former_services.is_(None))).scalar()
    assert target.write(lambda db: db.execute(waitlist.insert().returning(waitlist.c.id), waiting).scalar()) == 3
    target.write(lambda db: db.execute(waitlist.delete()))
    restored = opening(target_url, now="2026-03-11 10:30")
    restored.play("cat> yoga friday 6pm\ncat> Y")
    restored.run("seal")
    assert "The seals hold" in restored.run("verify")


def test_what_is_written_meanwhile_is_wholly_left_out(on_each, empty, file):
    office = on_each()
    office.play(BOOKING)
    before, texts = everything(office.database), ["ana> hello\ncat> hello"]

    with closing(Database(office.database._engine.url.render_as_string(hide_password=False))) as reader:

        @event.listens_for(reader._engine, "before_cursor_execute")
        def text_between_two_tables(_db, _cursor, statement, *_):
            if "FROM ledger" in statement and texts:
                office.play(texts.pop())

        write_backup(reader, file, NOW)

    assert load_backup(file, empty) == NOW
    assert everything(empty) == before != everything(office.database)


def test_no_file_is_replaced_and_a_failure_leaves_none(office, file, monkeypatch, tmp_path):
    file.write_text("mine")
    assert "exists already" in office.run("backup", file, exits=1)
    assert file.read_text() == "mine"
    file.unlink()
    assert "cannot be written: No such file" in office.run("backup", file / "in no folder", exits=1)
    office.database.write(lambda db: db.execute(text("DROP TABLE turns")))
    assert "no such table: turns" in office.run("backup", file, exits=1)
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{tmp_path / 'absent.db'}")
    assert "There is no database" in office.run("backup", file, exits=1)
    assert not list(file.parent.iterdir())


def test_a_backup_is_not_opened_as_a_database(office, tmp_path, monkeypatch):
    office.run("backup", file := tmp_path / "backup.db")
    written = file.read_bytes()
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{file}")
    assert "textdesk restore" in office.run("seal", exits=1)
    assert file.read_bytes() == written


@on_each_database
def test_a_database_in_use_is_replaced_only_on_request_and_all_at_once(office, target, file, tmp_path):
    write_backup(office.database, file, NOW)
    office.play("cat> hello")
    write_backup(office.database, later := tmp_path / "later.db", NOW)
    load_backup(later, target)
    before, seen = everything(target), []

    def fail(db, taken):
        seen.append(
            (taken, db.execute(select(func.count()).where(contacts.c.address == office.number("cat"))).scalar())
        )
        raise RuntimeError

    with pytest.raises(BackupError, match="not empty"):
        load_backup(file, target)
    with pytest.raises(RuntimeError):
        load_backup(file, target, then=fail, replace=True)
    assert (everything(target), seen) == (before, [(NOW, 0)])
    entry = {"business": "", "contact": office.contact("ana").id, "sequence": 999, "body": "", "hash": ""}
    added = target.write(lambda db: db.execute(ledger.insert().returning(ledger.c.id), entry).scalar())
    assert added > len(before["ledger"])

    load_backup(file, target, replace=True)
    assert len(everything(target)["contacts"]) == len(before["contacts"]) - 1


def test_a_plain_copy_is_as_old_as_its_last_sign_of_use(office, empty, file, tmp_path):
    def load_a_copy():
        with closing(sqlite3.connect(tmp_path / "textdesk.db")) as live, closing(sqlite3.connect(file)) as copy:
            live.backup(copy)
        return load_backup(file, empty, replace=True)

    assert load_a_copy() == max(datetime.fromisoformat(row["at"]) for row in office.rows())
    office.database.write(lambda db: db.execute(workers.insert(), {"id": "w", "seen": NOW, "businesses": []}))
    assert load_a_copy() == NOW
    assert everything(empty) == everything(office.database) | {"workers": []}


@on_each_database
def test_what_an_earlier_release_stored_is_loaded(released, target):
    written = released.read_bytes()
    load_backup(released, target)
    with target.read() as db:
        assert verify(db).broken is None
        assert db.execute(select(businesses)).all()
    assert released.read_bytes() == written


@on_each_database
def test_an_earlier_schema_is_backed_up_as_it_is_and_migrated_when_loaded(database_url, empty, file):
    with closing(Database(database_url)) as earlier:
        earlier.write(lambda db: schema.run_migrations(db, "0011"))
        earlier.write(lambda db: db.execute(text("INSERT INTO businesses (id, version) VALUES ('old', 1)")))
        write_backup(earlier, file, NOW)
        assert earlier.write(schema.revision_of) == "0011"
    assert load_backup(file, empty) == NOW
    assert len(everything(empty)["businesses"]) == 1


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda file: file.unlink(), "there is no file"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_bytes(b"PGDMP" * 999), "is no backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes().replace(b"tomorrow 6pm", b"tomorrow 7pm")), "damaged"),
        (lambda file: (file.unlink(), change(file, "CREATE TABLE recipes (name)")), "not a backup"),
        (
            lambda file: [
                change(file, "DROP TABLE backup"),
                change(file, "UPDATE alembic_version SET version_num = 9"),
            ],
            "later release",
        ),
    ],
)
def test_what_is_no_sound_backup_is_refused(office, empty, file, spoil, error):
    write_backup(office.database, file, NOW)
    spoil(file)
    with pytest.raises(BackupError, match=error):
        load_backup(file, empty)
    assert not empty.exists()
