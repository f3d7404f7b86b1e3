from datetime import date

import pytest
from sqlalchemy import text

from bot.features.insights import counting, measures
from bot.features.records import export, sealing
from bot.features.records.periodic_jobs import seal_ledger
from bot.features.records.signing import Signer
from bot.features.records.verifying import verify
from bot.messaging.transaction import ContactTransaction
from bot.workspace.publishing import publish
from bot.workspace.workspace import Workspace
from storage import contacts, erasure, insights, ledger, ledger_feed, seals
from storage.json_text import decode, encode
from tests.support.services import empty_postgres_database
from tests.support.workspaces import BUSINESS

HERS = "contact = :ana"


def sql(*statements):
    def tamper(db, ana):
        for statement in statements:
            db.execute(text(statement), {"ana": ana})

    return tamper


def rewriting(change):
    """As someone would who knows the format: every hash is worked out again."""

    def tamper(db, ana):
        entries = [ledger.Entry(each.facts, each.personal, each.source) for each in ledger.read(db, only=[ana])]
        sql(f"DELETE FROM ledger_details WHERE {HERS}", f"DELETE FROM ledger WHERE {HERS}")(db, ana)
        contact = contacts.get(db, ana)
        contact.entries, contact.last_hash = 0, ""
        ledger.append(db, contact, change(entries))
        contacts.save(db, contact)

    return tamper


def cut_tail(db, ana):
    end = f"(SELECT hash FROM ledger WHERE {HERS} AND sequence = 3)"
    sql(
        *(f"DELETE FROM {table} WHERE {HERS} AND sequence > 3" for table in ("ledger", "ledger_details")),
        f"UPDATE contacts SET entries = 3, last_hash = {end} WHERE id = :ana",
    )(db, ana)


def delete_thread(db, ana):
    tables = [table.name for table in erasure.all_tables() if "contact" in table.c and table.name != "sealed_ends"]
    sql(*(f"DELETE FROM {table} WHERE {HERS}" for table in tables), "DELETE FROM contacts WHERE id = :ana")(db, ana)


def delete_thread_and_its_ends(db, ana):
    delete_thread(db, ana)
    sql(f"DELETE FROM sealed_ends WHERE {HERS}")(db, ana)


def excusing(removal, event, **facts):
    def tamper(db, ana):
        second = list(ledger.read(db, only=[ana]))[1]
        sql(*removal)(db, ana)
        entry = ledger.Entry({"at": second.facts["at"], "event": event, "through_hash": second.hash, **facts}, {})
        ledger.append(db, contact := contacts.get(db, ana), [entry], Signer.from_secret(b"another").sign_json)
        contacts.save(db, contact)

    return tamper


def add_to_the_end(db, ana):
    ledger.append(
        db, contacts.get(db, ana), [ledger.Entry({"at": "2026-03-11T09:00:00-04:00", "event": "consent.granted"}, {})]
    )


def forge_seal(db, ana):
    last = seals.latest(db)
    facts = {"previous": ledger.digest(last.body), "through": 10**6, "ends": ledger.digest("")}
    seals.add(db, last._replace(number=3, body=Signer.from_secret(b"another").sign_json(encode(facts))), [])


def replace_with_spin(entries):
    return [
        ledger.Entry(each.facts, decode(encode(each.personal).replace("yoga", "spin")), each.source) for each in entries
    ]


def with_consent(entries):
    return [entries[0], ledger.Entry({"at": entries[0].facts["at"], "event": "consent.granted"}, {}), *entries[1:]]


SECOND = f"{HERS} AND sequence = 2"
SWAP = [f"UPDATE ledger SET sequence = {to} WHERE {HERS} AND sequence = {at}" for at, to in ((2, 99), (3, 2), (99, 3))]
FIRST_TWO = [f"DELETE FROM {table} WHERE {HERS} AND sequence <= 2" for table in ("ledger", "ledger_details")]
TAMPERINGS = [
    (sql(f"UPDATE ledger SET body = replace(body, 'yoga', 'spin') WHERE {SECOND}"), "entry 2 was changed"),
    (sql(f"UPDATE ledger SET body = 'junk' WHERE {SECOND}"), "entry 2 was changed"),
    (sql(f"UPDATE ledger SET event = 'hidden' WHERE {SECOND}"), "entry 2 was changed"),
    (sql(f"UPDATE ledger SET at = 0 WHERE {SECOND}"), "entry 2 was changed"),
    (sql(f"UPDATE ledger SET business = 'other' WHERE {SECOND}"), "entry 2 was changed"),
    (sql(f"UPDATE ledger SET source = 'SM1' WHERE {HERS} AND sequence = 3"), "entry 3 was changed"),
    (sql("UPDATE ledger_details SET details = replace(details, 'yoga', 'spin')"), "details of entry 1 were changed"),
    (sql(f"DELETE FROM ledger_details WHERE {HERS} AND sequence = 3"), "details of entry 3 were removed"),
    (sql("UPDATE contacts SET address = '+16465550199' WHERE id = :ana"), "its address was changed"),
    (sql(f"DELETE FROM ledger WHERE {SECOND}"), "entry 2 is missing"),
    (sql(*FIRST_TWO), "entries before 3 are missing"),
    (sql(f"DELETE FROM ledger WHERE {HERS} AND sequence > 3"), "entries after 3 are missing"),
    (sql(*SWAP), "entry 2 is out of place"),
    (sql(f"UPDATE ledger SET id = 9999 WHERE {SECOND}"), "entry 3 is out of order"),
    (rewriting(replace_with_spin), "rewritten at or before entry 3 of seal 1"),
    (rewriting(with_consent), "rewritten"),
    (rewriting(lambda entries: entries[::-1]), "rewritten"),
    (rewriting(lambda entries: entries[:1] + entries[2:]), "rewritten"),
    (add_to_the_end, "was added"),
    (cut_tail, "its end is missing"),
    (delete_thread, "the whole thread is missing, though seal 1"),
    (delete_thread_and_its_ends, "seal 1: its list of chains was changed"),
    (excusing([f"DELETE FROM ledger_details WHERE {HERS}"], ledger.ERASED), "the key did not sign it"),
    (excusing(FIRST_TWO, ledger.PURGED, through=2), "the key did not sign it"),
    (sql("DELETE FROM seals WHERE number = 1"), "seal 1: it is missing"),
    (sql("UPDATE seals SET body = replace(body, '2026', '2025') WHERE number = 1"), "seal 1: it was changed"),
    (sql("UPDATE seals SET body = replace(body, '2026', '2025') WHERE number = 2"), "seal 2: the key did not sign it"),
    (forge_seal, "seal 3: the key did not sign it"),
    (sql("UPDATE public_keys SET key = '00'"), "its key"),
]


class Undo(Exception):
    pass


def sealed_twice(office):
    office.play("ana> yoga tomorrow 6pm\nben> hi")
    sealing.seal(office.database, office.stage.now)
    office.play("ana> y\nana> Ana Quill\nwait 10 minutes")
    sealing.seal(office.database, office.stage.now)
    return office.contact("ana").id


def test_every_kind_of_tampering_is_found_and_named(on_each, tmp_path):
    office = on_each()
    ana = sealed_twice(office)

    def found_after(tamper):
        def attempt(db):
            tamper(db, ana)
            raise Undo(verify(db).broken or "nothing")

        with pytest.raises(Undo) as undone:
            office.database.write(attempt)
        return str(undone.value)

    assert [(said, found) for tamper, said in TAMPERINGS if said not in (found := found_after(tamper))] == []
    assert "up to number 2" in office.run("verify")

    office.database.write(lambda db: cut_tail(db, ana))
    assert f"broken at contact {ana}" in office.run("verify", exits=1)
    assert "no bundle is signed" in office.run("export", "--out", str(tmp_path / "refused.zip"), exits=1)


def test_a_large_bundle_is_verified_by_a_second_process(on_sqlite, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "_WORTH_A_PROCESS", 0)
    monkeypatch.delattr(export, "verify")
    office = on_sqlite()
    ana = sealed_twice(office)
    office.run("export", "--out", tmp_path / "whole.zip")
    office.run("verify", tmp_path / "whole.zip")

    office.database.write(lambda db: sql(f"UPDATE ledger SET body = 'junk' WHERE {SECOND}")(db, ana))
    assert "entry 2 was changed, so no bundle" in office.run("export", "--out", tmp_path / "refused.zip", exits=1)
    assert not list(tmp_path.glob("*refused*"))


def test_a_damaged_entry_or_file_of_seals_is_said_to_be_so(on_sqlite):
    office = on_sqlite()
    ana = sealed_twice(office)
    assert "Is it the right file" in office.run("verify", "--seals", office.folder / "business.yaml", exits=1)
    office.database.write(lambda db: sql(f"UPDATE ledger SET body = 'junk' WHERE {SECOND}")(db, ana))
    assert "An entry cannot be read" in office.run("export", exits=1)


def test_seals_kept_outside_show_a_database_that_was_wound_back(on_each, tmp_path, monkeypatch):
    monkeypatch.setenv("TEXTDESK_SEAL_FILE", str(tmp_path / "seals.jsonl"))
    office = on_each()
    office.play("ana> yoga tomorrow 6pm")
    office.run("seal")
    office.play("ana> stop")
    office.run("seal")
    office.run("verify")
    ana = office.contact("ana").id
    office.database.write(lambda db: cut_tail(db, ana))
    office.database.write(
        lambda db: sql("DELETE FROM seals WHERE number = 2", "DELETE FROM sealed_ends WHERE seal = 2")(db, ana)
    )

    assert "seal 2: it is in the file, but missing" in office.run("verify", exits=1)
    office.run("seal")
    assert "seal 2: the database's is not the one in the file" in office.run("verify", exits=1)
    monkeypatch.delenv("TEXTDESK_SEAL_FILE")
    office.run("verify")
    office.run("verify", "--seals", tmp_path / "seals.jsonl", exits=1)


def test_a_business_hears_of_its_own_breaks_and_of_no_others(on_each, workspace):
    office = on_each()
    ana, other = sealed_twice(office), "+12125550111"
    neighbour = workspace(files={"business.yaml": BUSINESS.replace("555 0100", "555 0111")})
    publish(office.database, Workspace.read(neighbour), office.stage.now, "")

    def found_by(business):
        with office.database.read() as db:
            return verify(db, only=ledger.Chains(businesses=[business])).broken

    for tamper in (rewriting(replace_with_spin), sql(f"UPDATE ledger SET body = 'junk' WHERE {SECOND}")):
        office.database.write(lambda db: tamper(db, ana))  # noqa: B023
        assert ana in found_by(office.business.id)
        assert found_by(other) is None
    assert "sent no message to anyone" in office.run("export", "--business", other, "--format", "html")
    office.run("export", "--business", other, "--out", neighbour / "bundle.zip")

    office.database.write(lambda db: sql(f"UPDATE contacts SET business = '{other}' WHERE id = :ana")(db, ana))
    assert "moved to another business" in office.run("verify", exits=1)
    office.database.write(lambda db: delete_thread(db, ana))
    assert "the whole thread is missing" in found_by(office.business.id)


def test_the_next_seal_does_not_vouch_for_a_forged_one(on_sqlite):
    office = on_sqlite()
    ana = sealed_twice(office)
    office.database.write(lambda db: forge_seal(db, ana))
    office.run("seal")

    assert "seal 3" in office.run("verify", exits=1)


def test_a_seal_lists_only_the_chains_that_grew_and_a_long_backlog_takes_several(on_each, monkeypatch):
    monkeypatch.setattr(sealing, "_MOST_ENTRIES", 4)
    office = on_each()
    office.play("ana> hi\nben> hi\ncal> hi")
    for line in ("wait 1 minute", "wait 1 minute", "wait 10 minutes\nben> thanks", "wait 10 minutes"):
        office.play(line)
        seal_ledger(office.stage.runtime, office.stage.tenant)

    with office.database.read() as db:
        assert [len(ends) for _, _, ends in seals.each_with_ends(db)] == [2, 1, 1, 0]
        assert verify(db).summary.endswith("Entries since then: 0.")


def test_an_entry_that_commits_after_a_later_one_is_still_sealed_and_counted(
    opening, postgres_with_tables, monkeypatch
):
    monkeypatch.setattr(ledger_feed, "_PAUSES", [0])

    def slowly(db):
        transaction = ContactTransaction.at_address(db, office.business, office.number("ana"), office.stage.now)
        transaction.record("message.received", personal={"text": "slow"})
        transaction.save()
        office.stage.text("ben", "quick")
        seal_and_count()

    def seal_and_count():
        sealing.seal(office.database, office.stage.now)
        counting.count_all(office.database, office.stage.tenant)

    with empty_postgres_database(postgres_with_tables) as url:
        office = opening(url)
        office.database.write(slowly)
        seal_and_count()
        sealed = [[office.contact(name).id] for name in ("ben", "ana")]
        with office.database.read() as db:
            assert [[end[0] for end in ends] for _, _, ends in seals.each_with_ends(db)] == sealed
            assert (measures.SEGMENTS, "received", 2) in insights.totals(db, office.business.id, date.min)
        office.database.close()
