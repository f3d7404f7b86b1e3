from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.packages import import_all
from storage import jobs, ledger
from storage.jobs import Job
from storage.tables.columns import metadata

NOW = datetime(2027, 3, 10, tzinfo=UTC)


def test_the_migrations_build_the_schema_that_the_queries_expect(database):
    import_all("storage.tables")
    database.migrate()
    with database.read() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_transaction_that_raises_leaves_nothing(database):
    def work(db):
        jobs.add(db, [Job("one", "shop", None, "errand", NOW)])
        raise KeyError

    with pytest.raises(KeyError):
        database.write(work)
    with database.read() as db:
        assert jobs.load(db, "one") is None


def test_a_job_is_claimed_when_due_by_its_own_business_and_again_when_its_lease_runs_out(database):
    def claim(seconds):
        tickets = database.write(lambda db: jobs.claim_due(db, ["shop"], NOW + timedelta(seconds=seconds), 10))
        return [(ticket.job, ticket.claim) for ticket in tickets]

    database.write(lambda db: jobs.add(db, [Job("a", "shop", None, "x", NOW), Job("b", "other", None, "x", NOW)]))
    assert [claim(-1), claim(0), claim(19), claim(20)] == [[], [("a", 1)], [], [("a", 2)]]


@pytest.mark.parametrize(
    ("tampering", "found"),
    [
        ("UPDATE ledger SET body = replace(body, 'yoga', 'spin') WHERE sequence = 2", "entry 2 was changed"),
        ("UPDATE ledger_details SET details = replace(details, 'yoga', 'spin')", "details of entry 1 were changed"),
        ("DELETE FROM ledger WHERE sequence = 2", "entry 2 is missing"),
        ("DELETE FROM ledger WHERE sequence = 3", "entries after 2 are missing"),
    ],
)
def test_tampering_breaks_the_chain(talk, database, tampering, found):
    talk().play("ana> yoga tomorrow 6pm")
    database.write(lambda db: db.execute(text(tampering)))
    with database.read() as db:
        assert found in ledger.first_break(db)


def test_personal_details_can_be_erased_and_the_chain_still_adds_up(talk, database):
    chat = talk()
    chat.play("ana> yoga tomorrow 6pm for Zelda\nana> y\nana> Ana Quill")
    database.write(lambda db: db.execute(text("DELETE FROM ledger_details")))

    with database.read() as db:
        assert ledger.first_break(db) is None
        left = " ".join(entry.body for entry in ledger.read(db))
    assert "booking.confirmed" in left
    assert not [word for word in ("Zelda", "Quill", "tomorrow", chat.stage.address_of("ana")[2:]) if word in left]
