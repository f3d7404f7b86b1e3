from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from storage import jobs
from storage.jobs import Job
from tests.support.databases import on_each_database

NOW = datetime(2027, 3, 10, tzinfo=UTC)


@pytest.fixture
def due(database):
    waiting = [
        Job("timer", "harbor", None, "wake", NOW - timedelta(hours=1)),
        Job("reply", "harbor", None, "send", NOW),
    ]
    database.write(lambda db: jobs.add(db, waiting))
    return waiting


def claim(database, *arguments):
    return [ticket.job for ticket in database.write(lambda db: jobs.claim_due(db, ["harbor"], NOW, *arguments))]


@on_each_database
def test_one_kind_can_be_claimed_ahead_of_older_jobs(database, due):
    assert (claim(database, 1, "send"), claim(database, 5), claim(database, 5)) == (["reply"], ["timer"], [])


@on_each_database
@pytest.mark.parametrize("room", [0, -1])
def test_with_no_room_nothing_is_claimed(database, due, room):
    assert claim(database, room) == []


@on_each_database
def test_a_late_save_does_not_undo_a_newer_claim(database, due):
    claim(database, 5)
    assert not database.write(lambda db: jobs.save(db, replace(due[1], payload={"late": True})))
    with database.read() as db:
        assert jobs.load(db, "reply") == replace(due[1], claim=1, due=NOW + jobs.LEASE)
