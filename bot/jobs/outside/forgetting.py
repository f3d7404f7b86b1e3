"""Removing rows that were kept only for a while, a few to a transaction so that turns go on between them."""

from datetime import timedelta
from functools import partial

from bot.engine.desk import Desk
from bot.jobs.calls import chore
from bot.office.office import Office
from storage import api_keys, notices, turns

_ANSWERS_KEPT_FOR = timedelta(hours=24)  # For as long as an idempotency key is honoured.
_TURNS_KEPT_FOR = timedelta(days=14)  # They repeat what the ledger holds, and only a replay has use for them.
_NOTICES_KEPT_FOR = timedelta(days=14)  # After both the change and what it was about.
_AT_A_TIME = 2000


@chore(every=timedelta(hours=1))
def forget_old_answers(office: Office, desk: Desk) -> None:
    before = office.clock() - _ANSWERS_KEPT_FOR
    while office.database.write(lambda db: api_keys.forget_answers(db, desk.business.id, before, _AT_A_TIME)):
        pass


@chore(every=timedelta(days=1))
def forget_old_turns(office: Office, desk: Desk) -> None:
    """They have no index, so they are looked for outside the write lock."""
    before = office.clock() - _TURNS_KEPT_FOR
    while True:
        with office.database.read() as db:
            old = turns.ids_before(db, desk.business.id, before, _AT_A_TIME)
        if not old:
            return
        office.database.write(partial(turns.remove, ids=old))


@chore(every=timedelta(days=1))
def forget_old_notices(office: Office, desk: Desk) -> None:
    before = office.clock() - _NOTICES_KEPT_FOR
    office.database.write(lambda db: notices.forget_before(db, desk.business.id, before))
