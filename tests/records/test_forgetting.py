from datetime import UTC, datetime

from bot.features.records import periodic_jobs
from storage import turns


def test_recorded_turns_are_kept_for_two_weeks(on_each, monkeypatch):
    monkeypatch.setattr(periodic_jobs, "_AT_A_TIME", 2)
    office = on_each()
    office.play("ana> thanks\nana> thanks\nana> thanks\nwait 2 days\nben> thanks\nwait 13 days")
    periodic_jobs.forget_old_turns(office.stage.runtime, office.stage.tenant)

    with office.database.read() as db:
        kept = turns.latest(db, office.business.id, datetime(2000, 1, 1, tzinfo=UTC), 10)
    assert [turn.contact for turn in kept] == [office.contact("ben").id]
