"""The pauses that Slack asks for. Each is kept as a job that is due at its end, so that every worker keeps to it."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.channels.channel import Undelivered
from bot.engine.desk import Desk
from bot.jobs.calls import call, finish
from bot.messaging.thread import CALL
from bot.office.office import Office
from storage import jobs
from storage.jobs import Job

_PAUSE = "pause_slack_fetches"


@contextmanager
def within_the_rate_limit(office: Office, desk: Desk) -> Iterator[None]:
    """During a pause, it raises Undelivered in place of running the calls inside it."""
    id, now = f"{_PAUSE} {desk.business.id}".encode().hex(), office.clock()
    with office.database.read() as db:
        pause = jobs.load(db, id)
    if pause and pause.job.due and pause.job.due > now:
        raise Undelivered("busy", "Slack: too many requests", pause.job.due - now)
    try:
        yield
    except Undelivered as failure:
        if failure.retry_after:
            new = Job(id, desk.business.id, None, CALL + _PAUSE, office.clock() + failure.retry_after)
            office.database.write(lambda db: jobs.add_unless_there(db, [new]))
        raise


@call(_PAUSE)
def end_the_pause(office: Office, desk: Desk, job: Job) -> None:
    finish(office, desk, job)
