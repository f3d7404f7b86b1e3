"""Sealing the ledger, and purging what has passed its time."""

from datetime import timedelta

from bot.engine.desk import Desk
from bot.jobs.calls import chore
from bot.office.office import Office
from bot.records import retention, sealing
from storage import seals

_LEEWAY = timedelta(minutes=1)


@chore(every=sealing.EVERY)
def seal_ledger(office: Office, desk: Desk) -> None:
    """A seal covers every business, so the first whose turn comes makes it for all."""
    with office.database.read() as db:
        last = seals.latest(db)
    if last is None or abs(office.clock() - last.at) >= sealing.EVERY - _LEEWAY:
        sealing.seal(office.database, office.clock(), office.environment.seal_file)


@chore(every=timedelta(days=1))
def purge_old_records(office: Office, desk: Desk) -> None:
    retention.purge(office.database, desk.business, office.clock())
