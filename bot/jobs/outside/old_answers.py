"""An idempotency key is honoured for a day."""

from datetime import timedelta

from bot.engine.desk import Desk
from bot.jobs.calls import chore
from bot.jobs.office import Office
from storage import api_keys

_KEPT_FOR = timedelta(hours=24)
_AT_A_TIME = 2000


@chore(every=timedelta(hours=1))
def forget_old_answers(office: Office, desk: Desk) -> None:
    before = office.clock() - _KEPT_FOR
    while office.database.write(lambda db: api_keys.forget_answers(db, desk.business.id, before, _AT_A_TIME)):
        pass
