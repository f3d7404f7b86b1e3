"""Keeping the counts behind Insights up to date."""

import time
from datetime import timedelta

from bot.engine.tenant import Tenant
from bot.features.insights import counting
from bot.runtime.job_kinds import periodic_job
from bot.runtime.runtime import Runtime

_REST_SECONDS = 0.1
_LONGEST_SECONDS = 20  # A stop waits for it.


@periodic_job("call chore count_the_ledger", every=timedelta(minutes=2))
def count_the_ledger(runtime: Runtime, tenant: Tenant) -> None:
    """It rests between batches: counting flat out would take the interpreter from live turns for seconds."""
    give_up_at = time.monotonic() + _LONGEST_SECONDS
    for left in counting.count_in_batches(runtime.database, tenant):
        if not left or time.monotonic() > give_up_at:
            return
        time.sleep(_REST_SECONDS)
