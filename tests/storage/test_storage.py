from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.packages import import_all
from storage import jobs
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
