"""Sealing the ledger, and purging what has passed its time."""

from datetime import timedelta

from bot.engine.tenant import Tenant
from bot.features.records import retention, sealing
from bot.runtime.job_kinds import periodic_job
from bot.runtime.runtime import Runtime
from storage import seals

_LEEWAY = timedelta(minutes=1)


@periodic_job("call chore seal_ledger", every=sealing.EVERY)
def seal_ledger(runtime: Runtime, tenant: Tenant) -> None:
    """A seal covers every business, so the first whose turn comes makes it for all."""
    with runtime.database.read() as db:
        last = seals.latest(db)
    if last is None or abs(runtime.clock() - last.at) >= sealing.EVERY - _LEEWAY:
        sealing.seal(runtime.database, runtime.clock(), runtime.environment.seal_file)


@periodic_job("call chore purge_old_records", every=timedelta(days=1))
def purge_old_records(runtime: Runtime, tenant: Tenant) -> None:
    retention.purge(runtime.database, tenant.business, runtime.clock())
