"""The test's own engine stands for a server that was running when the key was changed."""

import re
from contextlib import closing
from zipfile import ZipFile

import pytest
from sqlalchemy import text

from bot.doctor.database import check_database
from bot.environment import Environment
from bot.features.connect.webhooks import secret_of
from bot.features.records import sealing, secret
from bot.features.records.key_history import public_key_of
from bot.features.records.secret import KEY, NEW_KEY, unlock
from bot.features.records.signing import Signer
from bot.features.records.verifying import verify
from storage import contacts, ledger, seals, webhooks
from storage.copying import load_backup
from storage.database import Database
from storage.json_text import encode
from storage.secret_key import KeyNotHeld, derive_from
from tests.records.test_erasure import every_row
from tests.records.test_tampering import Undo, sql
from tests.storage.storing import STORED

OLD, NEW, NEWER = "a secret for tests only", "the second key of the tests", "the third key of the tests"
IS_IGNORED = "{0}> parking?\n{0}< nothing"


@pytest.fixture(autouse=True)
def key_file(tmp_path, monkeypatch):
    monkeypatch.setattr(Environment, "key_file", path := tmp_path / "data" / "secret.key")
    return path


@pytest.fixture
def rotate(monkeypatch):
    def run(office, *options, to=NEW):
        monkeypatch.setenv(NEW_KEY, to)
        said = office.run("key", "rotate", *options)
        monkeypatch.setenv(KEY, to)
        monkeypatch.delenv(NEW_KEY)
        return said

    return run


@pytest.fixture
def in_a_file(on_sqlite, key_file, monkeypatch):
    office = with_erased_people(on_sqlite())
    key_file.parent.mkdir()
    key_file.write_text(OLD)
    monkeypatch.delenv(KEY)
    return office


def with_erased_people(office):
    """Ana had opted out, and Ben was on the list."""
    office.play("ana> STOP\nben> hi\ncal> hi")
    office.run("do-not-contact", "add", office.number("ben"))
    office.run("seal")
    office.run("erase", office.number("ana"), office.number("ben"))
    return office


def found_after(office, tamper):
    def attempt(db):
        tamper(db)
        raise Undo(verify(db).broken)

    with pytest.raises(Undo) as undone:
        office.database.write(attempt)
    return str(undone.value)


def test_history_still_verifies_and_shows_each_change(on_each, rotate, tmp_path, monkeypatch):
    monkeypatch.setenv("TEXTDESK_SEAL_FILE", str(tmp_path / "seals.jsonl"))
    office = with_erased_people(on_each())
    office.run("export", "--out", bundle := tmp_path / "old.zip")
    (first := tmp_path / "first.pem").write_text(office.run("public-key"))

    rotate(office)
    office.run("erase", office.number("cal"))
    rotate(office, to=NEWER)
    assert office.run("verify").count("The key was rotated") == 2
    office.run("seal")
    office.run("export", "--out", tmp_path / "new.zip")
    (last := tmp_path / "last.pem").write_text(office.run("public-key"))

    assert "Entries since then: 1." in office.run("verify", "--public-key", last)
    assert len((tmp_path / "seals.jsonl").read_text().splitlines()) == 4
    assert office.run("public-key", "--number", 1) == first.read_text()
    assert "no key 4" in office.run("public-key", "--number", 4, exits=1)
    office.run("verify", bundle, "--public-key", first)
    office.run("verify", tmp_path / "new.zip", "--public-key", last)
    assert "has changed its key" in office.run("verify", bundle, "--public-key", last, exits=1)
    assert "rotated at" in office.run("verify", "--public-key", first, exits=1)
    keys = [public_key_of(each.encode()).hex for each in (OLD, NEW, NEWER)]
    assert re.findall(r"\w{64}", office.run("key", "history")) == keys
    assert [row["key"] for row in office.rows("--event", "key.changed")] == keys[1:]
    assert not [each for each in (OLD, NEW) for form in (each, each.encode().hex()) if form in every_row(office)]


def test_erased_people_stay_blocked_and_the_old_key_no_longer_recognises_them(on_each, rotate):
    office = with_erased_people(on_each())
    as_released = derive_from(OLD.encode(), f"address {office.business.id} {office.number('ana')}").hex()
    assert as_released in every_row(office)
    rotate(office)
    office.play("cal> STOP")
    office.run("erase", office.number("cal"))
    rotate(office, to=NEWER)

    assert as_released not in every_row(office)
    for name in ("ana", "ben", "cal"):
        office.play(IS_IGNORED.format(name))
    office.play("dee> parking?\ndee< Park in the yard")
    office.run("do-not-contact", "remove", office.number("ben"))
    office.play("ben> parking?\nben< Park in the yard")


def test_a_process_with_only_the_old_key_signs_nothing_and_lets_no_erased_person_through(on_each, rotate):
    office = with_erased_people(on_each())
    office.run("webhooks", "add", "http://localhost/unused", "--event", "payment")
    unlock(office.database, Environment({KEY: OLD}))
    rotate(office)

    with pytest.raises(KeyNotHeld):
        sealing.seal(office.database, office.stage.now)
    with pytest.raises(KeyNotHeld), office.database.read() as db:
        secret_of(db, *webhooks.of_business(db, office.business.id))
    with pytest.raises(KeyNotHeld):
        office.stage.text("ana", "parking?")
    assert office.contact("ana") is None
    office.stage.text("cal", "STOP")
    assert office.contact("cal").opted_out
    office.run("verify")


def test_a_seal_that_was_under_way_is_signed_again_with_the_new_key(on_each, rotate, monkeypatch):
    office = with_erased_people(on_each())

    def rotate_first(work):
        monkeypatch.setattr(office.database, "write", write)
        rotate(office)
        return write(work)

    write = office.database.write
    monkeypatch.setattr(office.database, "write", rotate_first)
    assert public_key_of(NEW.encode()).signed(sealing.seal(office.database, office.stage.now).body)
    assert "up to number 3" in office.run("verify")


def test_the_old_key_and_the_database_together_forge_nothing_later(on_each, rotate):
    office = with_erased_people(on_each())
    rotate(office)
    old, cal = Signer.from_secret(OLD.encode()), office.contact("cal").id

    def erase_cal(db):
        db.execute(text("DELETE FROM ledger_details WHERE contact = :cal"), {"cal": cal})
        entry = ledger.Entry({"at": "2026-03-11T09:00:00-04:00", "event": ledger.ERASED}, {})
        ledger.append(db, contact := contacts.get(db, cal), [entry], old.sign_json)
        contacts.save(db, contact)

    def add_a_seal(db):
        last = seals.latest(db)
        facts = {"seal": 3, "previous": ledger.digest(last.body), "through": 0, "ends": ledger.digest("")}
        seals.add(db, last._replace(number=3, body=old.sign_json(encode(facts))), [])

    def running(statement):
        return lambda db: sql(statement)(db, cal)

    for tamper, said in [
        (erase_cal, "the key did not sign it"),
        (add_a_seal, "seal 3: the key did not sign it"),
        (running("UPDATE key_changes SET earlier_secrets = ''"), "not genuine"),
        (running("INSERT INTO key_changes VALUES (1, '')"), "not genuine"),
        (running("DELETE FROM seals WHERE number = 2"), "not genuine"),
        (running(f"UPDATE public_keys SET key = '{old.public_key.hex}'"), "its key"),
    ]:
        assert said in found_after(office, tamper)
    office.database.write(erase_cal)
    office.run("seal")
    assert "the key did not sign it" in office.run("verify", exits=1)


def test_a_change_cannot_be_dropped_from_the_record(on_sqlite, rotate):
    office = on_sqlite()
    rotate(office)
    assert "missing from the record" in found_after(office, lambda db: db.execute(text("DELETE FROM key_changes")))


@pytest.mark.parametrize(("had", "options", "said"), [(OLD, [], "rotated"), (NEWER, ["--lost"], "replaced as lost")])
def test_a_change_by_someone_else_is_noticed(on_sqlite, rotate, monkeypatch, had, options, said):
    office = on_sqlite()
    monkeypatch.setenv(KEY, had)
    rotate(office, *options)
    monkeypatch.setenv(KEY, OLD)
    for command in ("verify", "seal"):
        assert re.search(f"{said}.*someone else can write", office.run(command, exits=1))


def test_a_purge_still_trusts_what_the_old_key_signed(on_sqlite, rotate):
    office = with_erased_people(on_sqlite("keep_records_for: 30 days\n"))
    rotate(office)
    office.run("purge")
    assert office.rows("--event", "message.received") == []
    office.run("verify")


def test_a_webhook_gets_a_new_secret_and_api_keys_go_on(on_sqlite, rotate):
    office = on_sqlite()
    office.run("keys", "create", "till", "--scope", "all")
    before = office.run("webhooks", "add", "http://localhost/unused")
    [command] = re.findall(r"textdesk (webhooks secret .*)", rotate(office))
    assert before != office.run(*command.split()) and before.startswith("whsec_")
    assert "no webhook has that id" in office.run("webhooks", "secret", "other", exits=1)
    assert "till" in office.run("keys", "list")


@pytest.mark.parametrize("has", [None, NEWER], ids=["no key", "a wrong key"])
def test_without_the_key_people_can_still_be_left_alone_and_errors_name_the_way_out(on_each, monkeypatch, has):
    office = on_each()
    monkeypatch.setenv(KEY, has or "")
    assert "unless they send START" in office.run("staff", "opt-out", office.number("eve"))
    monkeypatch.setenv(KEY, OLD)
    with_erased_people(office)
    monkeypatch.setenv(KEY, has or "")

    assert "unless they send START" in office.run("staff", "opt-out", office.number("cal"))
    assert "do-not-contact list instead" in office.run("staff", "opt-out", office.number("dee"))
    office.run("do-not-contact", "add", office.number("fay"))
    office.run("hold", "place", "--reason", "Audit")
    for name in ("cal", "dee", "eve", "fay"):
        office.play(IS_IGNORED.format(name))
    for command in (["seal"], ["erase", office.number("cal")], ["keys", "list"], ["key", "rotate"]):
        assert "textdesk key rotate --lost" in office.run(*command, exits=1)
    said = office.run("verify", exits=1 if has else 0)
    assert "broken" not in said and ("another secret key" if has else "the database itself names") in said


def test_a_lost_key_is_replaced_and_if_it_turns_up_its_blocks_work_again(on_each, rotate, monkeypatch, tmp_path):
    office = with_erased_people(on_each())
    rotate(office)
    monkeypatch.setenv(KEY, "not the key that it was")

    assert "no longer recognised" in rotate(office, "--lost", to=NEWER)
    assert "replaced as lost" in office.run("verify")
    assert [row.get("unrecognised") for row in office.rows("--event", "key.changed")] == [None, 2]
    assert "no longer recognises" in every_row(office)
    office.play("ana> parking?\nana< Park in the yard\ncal> STOP\ndee> STOP")
    office.run("erase", office.number("cal"), office.number("dee"))
    office.play(IS_IGNORED.format("cal"))

    (found := tmp_path / "found.key").write_text("a key of something else")
    monkeypatch.setenv(NEW_KEY, "the fourth key of the tests")
    assert "none that this database has used" in office.run("key", "rotate", "--found", found, exits=1)
    found.write_text(NEWER)
    assert "not a lost one" in office.run("key", "rotate", "--found", found, exits=1)
    found.write_text(f"{NEW}\n")
    monkeypatch.setenv(NEW_KEY, NEWER)
    assert "has not been used" in office.run("key", "rotate", "--found", found, exits=1)
    assert "blocked again" in rotate(office, "--found", found, to="the fourth key of the tests")
    assert office.contact("ana").opted_out

    for name in ("ana", "ben", "dee"):
        office.play(IS_IGNORED.format(name))
    assert "no longer recognises" not in every_row(office)
    office.run("verify")


def test_what_would_go_wrong_is_refused(on_sqlite, rotate, monkeypatch):
    office = on_sqlite()
    rotate(office)
    before = every_row(office)
    assert f"set {NEW_KEY}" in office.run("key", "rotate", exits=1)
    for new, options, said in [
        (OLD, [], "has used"),
        ("short", [], "under 16"),
        (NEWER, ["--lost"], "the key is here"),
        (NEWER, ["--found", "absent.key"], "no file"),
    ]:
        monkeypatch.setenv(NEW_KEY, new)
        assert said in office.run("key", "rotate", *options, exits=1)
    monkeypatch.setenv(NEW_KEY, NEW)
    assert "changed already" in office.run("key", "rotate")
    assert every_row(office) == before


def test_a_refused_key_leaves_no_new_one_lying_about(in_a_file, key_file):
    in_a_file.run("key", "rotate", "--found", key_file, exits=1)
    assert list(key_file.parent.iterdir()) == [key_file]


def test_a_key_file_is_replaced_and_running_processes_take_it_up(in_a_file, key_file):
    in_a_file.run("key", "rotate")
    [kept] = set(key_file.parent.iterdir()) - {key_file}
    assert (kept.read_text(), key_file.stat().st_mode & 0o777) == (OLD, 0o600)
    made = sealing.seal(in_a_file.database, in_a_file.stage.now)
    assert public_key_of(key_file.read_text().strip().encode()).signed(made.body)

    key_file.unlink()
    in_a_file.run("key", "rotate", "--lost")
    assert "replaced as lost" in in_a_file.run("verify")


@pytest.mark.parametrize(
    ("module", "step", "is_changed"),
    [(sealing, "seal_change_of_key", False), (secret, "move_new_key_into_place", True)],
)
def test_a_crash_half_way_locks_nobody_out(in_a_file, key_file, monkeypatch, module, step, is_changed):
    def crash(*_):
        raise Undo

    with monkeypatch.context() as patch, pytest.raises(Undo):
        patch.setattr(module, step, crash)
        in_a_file.run("key", "rotate")

    in_a_file.run("seal")
    in_a_file.play(IS_IGNORED.format("ana"))
    database, findings = check_database(Environment())
    database.close()
    assert ("not finished" in findings[-1].text) == ("rotated" in in_a_file.run("verify")) == is_changed
    in_a_file.run("key", "rotate")
    assert in_a_file.run("verify").count("rotated") == 1
    assert key_file.read_text() != OLD and not secret.new_key_file(Environment()).exists()


def test_a_backup_keeps_the_history_of_keys(on_sqlite, rotate, tmp_path, monkeypatch):
    office = with_erased_people(on_sqlite())
    rotate(office)
    office.run("backup", tmp_path / "backup.db")
    with closing(Database(url := f"sqlite:///{tmp_path / 'restored.db'}")) as restored:
        load_backup(tmp_path / "backup.db", restored)
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", url)
    assert "rotated" in office.run("verify")
    assert "On it already: 1" in office.run("do-not-contact", "add", office.number("ben"))


def test_what_an_earlier_release_stored_is_rotated(on_sqlite, rotate, tmp_path, monkeypatch):
    office = on_sqlite()
    with ZipFile(min(STORED.iterdir()) / "stored.zip") as stored:
        stored.extractall(tmp_path / "released")
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{tmp_path / 'released' / 'textdesk.db'}")
    monkeypatch.setenv(KEY, "the key of the stored databases")
    rotate(office)
    assert re.search("The seals hold.*rotated", office.run("verify"))
