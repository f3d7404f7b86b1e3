"""The periodic jobs that seal the ledger, and that remove what has passed its time."""

from datetime import timedelta
from functools import partial

from bot.engine.tenant import Tenant
from bot.features.records import retention, sealing
from bot.runtime.job_kinds import periodic_job
from bot.runtime.runtime import Runtime
from storage import api_keys, notices, seals, turns

_LEEWAY = timedelta(minutes=1)
_ANSWERS_KEPT_FOR = timedelta(hours=24)  # For as long as an idempotency key is honoured.
_TURNS_KEPT_FOR = timedelta(days=14)  # They repeat what the ledger holds, and only a replay has use for them.
_NOTICES_KEPT_FOR = timedelta(days=14)  # After both the change and what it was about.
_AT_A_TIME = 2000  # Rows to a transaction, so that turns go on between them.


@periodic_job("call chore seal_ledger", every=sealing.EVERY)
def seal_ledger(runtime: Runtime, tenant: Tenant) -> None:
    """A seal covers every business, so the first business whose job runs makes it for all."""
    with runtime.database.read() as db:
        last = seals.latest(db)
    if last is None or abs(runtime.clock() - last.at) >= sealing.EVERY - _LEEWAY:
        sealing.seal(runtime.database, runtime.clock(), runtime.environment.seal_file)


@periodic_job("call chore purge_old_records", every=timedelta(days=1))
def purge_old_records(runtime: Runtime, tenant: Tenant) -> None:
    retention.purge(runtime.database, tenant.business, runtime.clock())


@periodic_job("call chore forget_old_answers", every=timedelta(hours=1))
def forget_old_answers(runtime: Runtime, tenant: Tenant) -> None:
    before = runtime.clock() - _ANSWERS_KEPT_FOR
    while runtime.database.write(lambda db: api_keys.forget_answers(db, tenant.business.id, before, _AT_A_TIME)):
        pass


@periodic_job("call chore forget_old_turns", every=timedelta(days=1))
def forget_old_turns(runtime: Runtime, tenant: Tenant) -> None:
    """Recorded turns have no index, so they are looked for outside the write lock."""
    before = runtime.clock() - _TURNS_KEPT_FOR
    while True:
        with runtime.database.read() as db:
            old = turns.ids_before(db, tenant.business.id, before, _AT_A_TIME)
        if not old:
            return
        runtime.database.write(partial(turns.remove, ids=old))


@periodic_job("call chore forget_old_notices", every=timedelta(days=1))
def forget_old_notices(runtime: Runtime, tenant: Tenant) -> None:
    before = runtime.clock() - _NOTICES_KEPT_FOR
    runtime.database.write(lambda db: notices.forget_before(db, tenant.business.id, before))
