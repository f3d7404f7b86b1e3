"""Declaring the jobs that run outside any turn. Each is called with the runtime and the business's tenant."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from bot.engine.inputs import JobKind, JobTurn
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.registry import declare, declared
from bot.runtime.runtime import Runtime
from storage import jobs
from storage.database import UNAVAILABLE, is_locked
from storage.jobs import Job

AFTER_A_LOCK = timedelta(seconds=2)  # How long a job is put off when another transaction holds its rows.

Handler = Callable[[Runtime, Tenant, Job], None]
Periodic = Callable[..., dict[str, Any] | None]


def database_job(name: str) -> Callable[[Handler], Handler]:
    """Declare a job that uses only the database. It comes round again after its lease until it is removed."""
    return lambda run: declare(run, JobKind(name, run))


def provider_job(name: str) -> Callable[[Handler], Handler]:
    """The same, for one that calls another system. It runs on threads that may wait, outside any transaction."""
    return lambda run: declare(run, JobKind(name, run, uses_network=True))


def periodic_job(
    name: str, *, every: timedelta, starts_with: Callable[[datetime], dict[str, Any]] = lambda _: {}
) -> Callable[[Periodic], Periodic]:
    """Declare a job that comes round for each business, for as long as a real server or worker runs.

    It is also called with the values that it last returned. Until it has returned any, they are what `starts_with`
    gave when the business was first served.
    """
    return lambda run: declare(run, JobKind(name, run, uses_network=True, every=every, starts_with=starts_with))


def uses_network(kind: str) -> bool:
    return kind in declared(JobKind) and declared(JobKind)[kind].uses_network


def finish(runtime: Runtime, tenant: Tenant, job: Job, then: Callable[[Turn], object] | None = None) -> None:
    """Remove the job. `then` runs in its contact's turn, and only once however often the job was run."""
    if then and job.contact:
        runtime.turn_for(tenant, job.contact, JobTurn(job, then))
    else:
        runtime.database.write(lambda db: jobs.remove(db, job.id))


@contextmanager
def put_off_if_locked(runtime: Runtime, job: Job) -> Iterator[None]:
    try:
        yield
    except UNAVAILABLE as error:
        if not is_locked(error):
            raise
        runtime.database.write(lambda db: jobs.bring_forward(db, job, runtime.clock() + AFTER_A_LOCK), patient=False)


def _periodic_id(kind: str, business: str) -> str:
    return f"{kind} {business}".encode().hex()


def kept_by(runtime: Runtime, tenant: Tenant, kind: str) -> dict[str, Any]:
    """The values that a periodic job will next be called with."""
    with runtime.database.autocommit() as db:
        return jobs.payload_of(db, _periodic_id(kind, tenant.business.id))


def plan_periodic_jobs(runtime: Runtime) -> None:
    now = runtime.clock()
    for business in list(runtime.tenants):
        planned = []
        for name, kind in declared(JobKind).items():
            if kind.every:
                due = now + min(kind.every, timedelta(hours=1))
                planned.append(Job(_periodic_id(name, business), business, None, name, due, 0, kind.starts_with(now)))
        runtime.database.write(partial(jobs.add_unless_there, new=planned))
