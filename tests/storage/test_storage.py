from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, select, text
from sqlalchemy.exc import DBAPIError

from storage import jobs
from storage.database import UNAVAILABLE, Database
from storage.jobs import Job
from storage.prepared import Prepared
from storage.schema import LaterSchema, all_tables, run_migrations
from storage.tables import core
from storage.tables.columns import metadata
from tests.support.databases import on_each_database

NOW = datetime(2027, 3, 10, tzinfo=UTC)


def described(database):
    """Every table's columns and keys, and every index with its condition."""

    def indexes(schema, table):
        where = f"{schema.dialect.name}_where"
        return {
            index["name"]: (index["column_names"], index["unique"], str(index.get("dialect_options", {}).get(where)))
            for index in schema.get_indexes(table)
        }

    with database.read() as db:
        schema = inspect(db)
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        return {
            table: (schema.get_pk_constraint(table)["constrained_columns"], indexes(schema, table))
            for table in schema.get_table_names()
        }


@on_each_database
def test_the_migrations_build_the_schema_that_a_new_database_is_given(database_url):
    with closing(Database(database_url, durable=False)) as database:
        database.write(lambda db: run_migrations(db, "0001"))
        database.migrate()
        all_tables()
        migrated = described(database)
        database.write(lambda db: (metadata.drop_all(db), db.execute(text("DROP TABLE alembic_version"))))
        database.migrate()
        assert described(database) == migrated


@on_each_database
def test_a_database_from_a_later_release_is_refused(database):
    database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(LaterSchema):
        database.migrate()


def test_only_what_is_recoverable_is_committed_without_waiting_for_the_disk(tmp_path):
    def flushing(db):
        return db.execute(text("PRAGMA synchronous")).scalar()

    with closing(Database(f"sqlite:///{tmp_path / 'durable.db'}")) as database:
        assert [database.write(flushing, recoverable=each) for each in (False, True, False, True)] == [2, 1, 2, 1]


@on_each_database
def test_a_transaction_that_raises_leaves_nothing(database):
    def work(db):
        jobs.add(db, [Job("one", "shop", None, "errand", NOW)])
        raise KeyError

    with pytest.raises(KeyError):
        database.write(work)
    with database.read() as db:
        assert jobs.load(db, "one") is None


@on_each_database
def test_a_job_is_claimed_when_due_by_its_own_business_and_again_when_its_lease_runs_out(database):
    def claim(seconds):
        tickets = database.write(lambda db: jobs.claim_due(db, ["shop"], NOW + timedelta(seconds=seconds), 10))
        return [(ticket.job, ticket.claim) for ticket in tickets]

    database.write(lambda db: jobs.add(db, [Job("a", "shop", None, "x", NOW), Job("b", "other", None, "x", NOW)]))
    assert [claim(-1), claim(0), claim(19), claim(20)] == [[], [("a", 1)], [], [("a", 2)]]


@on_each_database
def test_a_query_whose_rows_are_not_wanted_does_not_block_a_later_write(database, database_url):
    database.write(lambda db: jobs.add(db, [Job(id, "shop", None, "x", NOW) for id in "ab"]))
    database.write(lambda db: Prepared(select(core.jobs)).run(db, {}))
    with closing(Database(database_url)) as another_process:
        another_process.write(lambda db: jobs.remove(db, "a"))
    assert database.write(lambda db: jobs.remove(db, "b"))


@on_each_database
def test_a_stream_that_was_left_open_cannot_undo_a_later_write(database):
    database.write(lambda db: jobs.add(db, [Job(id, "shop", None, "x", NOW) for id in "abc"]))
    with database.read() as db:
        stream = db.execute(select(core.jobs).execution_options(yield_per=1))

    def work(db):
        jobs.remove(db, "a")
        stream.close()

    database.write(work)
    with database.read() as db:
        assert jobs.load(db, "a") is None


@on_each_database
def test_a_write_that_returns_has_been_committed(database):
    def work(db):
        jobs.add(db, [Job("a", "shop", None, "x", NOW)])
        with suppress(DBAPIError):
            db.execute(text("SELECT no_such_column"))
        return True

    returned = False
    with suppress(*UNAVAILABLE):
        returned = database.write(work)
    with database.read() as db:
        assert bool(jobs.load(db, "a")) == returned
