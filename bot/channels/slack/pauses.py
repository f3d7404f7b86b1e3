"""The pauses that Slack asks for. Each is kept as a job that is due at its end, so that every worker keeps to it."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.channels.channel import Undelivered
from bot.engine.tenant import Tenant
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs
from storage.jobs import Job

_PAUSE = "call pause_slack_fetches"


@contextmanager
def within_the_rate_limit(runtime: Runtime, tenant: Tenant) -> Iterator[None]:
    """During a pause, it raises Undelivered in place of running the calls inside it."""
    id, now = f"{_PAUSE} {tenant.business.id}".encode().hex(), runtime.clock()
    with runtime.database.read() as db:
        pause = jobs.load(db, id)
    if pause and pause.due and pause.due > now:
        raise Undelivered("busy", "Slack: too many requests", pause.due - now)
    try:
        yield
    except Undelivered as failure:
        if failure.retry_after:
            new = Job(id, tenant.business.id, None, _PAUSE, runtime.clock() + failure.retry_after)
            runtime.database.write(lambda db: jobs.add_unless_there(db, [new]))
        raise


@provider_job(_PAUSE)
def end_the_pause(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    finish(runtime, tenant, job)
