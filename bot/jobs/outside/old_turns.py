"""Recorded turns repeat what the ledger holds, so they are kept only while a replay has use for them."""

from datetime import timedelta

from bot.engine.desk import Desk
from bot.jobs.calls import chore
from bot.jobs.office import Office
from storage import turns

KEPT_FOR = timedelta(days=14)

_AT_A_TIME = 2000


@chore(every=timedelta(days=1))
def forget_old_turns(office: Office, desk: Desk) -> None:
    before = office.clock() - KEPT_FOR
    while office.database.write(lambda db: turns.remove_before(db, desk.business.id, before, _AT_A_TIME)):
        pass
