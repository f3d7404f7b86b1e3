"""Running one job, whichever worker has it. The registry's `JobKind`s say what each kind does."""

from dataclasses import replace
from datetime import timedelta

from bot.engine.inputs import JobKind, JobTurn, Timer
from bot.engine.tenant import Tenant
from bot.messaging.transaction import WAKE
from bot.registry import declared
from bot.runtime.job_kinds import database_job, put_off_if_locked
from bot.runtime.runtime import Runtime
from storage import jobs
from storage.jobs import Job, Ticket


def run_job(runtime: Runtime, ticket: Ticket) -> None:
    """Does nothing if the job is done or is someone else's. If this raises, the job's lease brings it round again."""
    with runtime.database.autocommit() as db:
        job = jobs.load(db, ticket.job)
    if job is None or job.claim != ticket.claim or job.business not in runtime.tenants:
        return
    tenant, kind = runtime.tenants[job.business], declared(JobKind)[job.kind]
    if kind.every:
        _run_periodic(runtime, tenant, job, kind, kind.every)
    elif kind.is_a_turn and job.contact:
        with put_off_if_locked(runtime, job):
            runtime.turn_for(tenant, job.contact, JobTurn(job), patient=False)
    else:
        kind.run(runtime, tenant, job)


def _run_periodic(runtime: Runtime, tenant: Tenant, job: Job, kind: JobKind, every: timedelta) -> None:
    """Its next time is set first, so that a long one is not begun again by another worker."""
    job = replace(job, due=runtime.clock() + every)
    if runtime.database.write(lambda db: jobs.save(db, job)) and (kept := kind.run(runtime, tenant, **job.payload)):
        runtime.database.write(lambda db: jobs.save(db, replace(job, payload=kept)))


@database_job(WAKE)
def wake_contact(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    assert job.contact
    with put_off_if_locked(runtime, job):
        runtime.turn_for(tenant, job.contact, Timer(), patient=False)
