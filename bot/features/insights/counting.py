"""Bringing the counts up to date with the ledger, a batch at a time and outside any turn."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import partial

from pydantic import TypeAdapter

from bot.engine.tenant import Tenant
from bot.features.insights.following import COUNTED, State, Tally
from bot.runtime.job_kinds import periodic_job
from bot.runtime.runtime import Runtime
from storage import insights, ledger, ledger_feed
from storage.database import Connection, Database
from storage.insights import Batch, Mark

_BATCH = 500  # Few enough that neither a page nor a turn waits long for one.
_STATE = TypeAdapter(State)
_REST = 8  # Times as long as a batch took. A batch is slower on a busy server, so that gets longer rests.
_LONGEST_SECONDS = 20  # A stop waits for it.


def count_in_batches(database: Database, tenant: Tenant) -> Iterator[int]:
    """Count what has been written so far. After each batch, gives about how many entries are left."""
    business = tenant.business.id
    with database.read() as db:
        mark = insights.mark_of(db, business)
        end = ledger_feed.settled_id(db, mark.through)
    while mark.through < end:
        with database.read() as db:
            entries, through = insights.next_entries(db, business, COUNTED, mark.through, end, _BATCH)
            stored = insights.states_of(db, {entry.contact for entry in entries})
        batch = _counted(Tally(tenant), entries, stored)
        # The mark moves with the counts, so a batch that a power cut loses is only counted again.
        mark = database.write(partial(_add, business, mark, through, batch), recoverable=True)
        yield max(0, end - mark.through)


def count_all(database: Database, tenant: Tenant) -> None:
    for _ in count_in_batches(database, tenant):
        pass


def _counted(tally: Tally, entries: Sequence[ledger.StoredEntry], stored: dict[str, str]) -> Batch:
    states = defaultdict(State, {contact: _STATE.validate_json(state) for contact, state in stored.items()})
    for entry in entries:
        tally.take(states[entry.contact], entry)
    saved = {contact: _STATE.dump_json(state, exclude_defaults=True).decode() for contact, state in states.items()}
    return Batch(tally.counts, saved, tally.misses)


def _add(business: str, was: Mark, through: int, batch: Batch, db: Connection) -> Mark:
    if insights.move_mark(db, business, was, through):
        insights.add_batch(db, business, batch)
    return insights.mark_of(db, business)


@periodic_job("call chore count_the_ledger", every=timedelta(minutes=2))
def count_the_ledger(runtime: Runtime, tenant: Tenant) -> None:
    """It rests between batches: counting flat out would take the interpreter from live turns for seconds."""
    began = time.monotonic()
    give_up_at = began + _LONGEST_SECONDS
    for left in count_in_batches(runtime.database, tenant):
        rest = _REST * (time.monotonic() - began)
        if not left or time.monotonic() + rest > give_up_at:
            return
        time.sleep(rest)
        began = time.monotonic()
