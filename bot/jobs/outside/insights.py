"""Keeping the counts behind Insights up to date."""

import time
from datetime import timedelta

from bot.engine.desk import Desk
from bot.insights import counting
from bot.jobs.calls import chore
from bot.office.office import Office

_REST_SECONDS = 0.1
_LONGEST_SECONDS = 20  # A stop waits for it.


@chore(every=timedelta(minutes=2))
def count_the_ledger(office: Office, desk: Desk) -> None:
    """It rests between batches: counting flat out would take the interpreter from live turns for seconds."""
    give_up_at = time.monotonic() + _LONGEST_SECONDS
    for left in counting.count_in_batches(office.database, desk):
        if not left or time.monotonic() > give_up_at:
            return
        time.sleep(_REST_SECONDS)
