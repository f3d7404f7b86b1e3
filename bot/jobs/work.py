"""The one job function, whichever runner calls it."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.booking.seats import OFFER_SEATS
from bot.booking.waiting import offer_seats
from bot.engine.inputs import Errand, Timer
from bot.jobs.calls import CALLS, CHORES, do_chore, finish
from bot.jobs.sending import Delivery
from bot.messaging import outbox
from bot.messaging.thread import CALL, WAKE
from bot.office import held_up
from bot.office.office import Office
from bot.packages import import_all
from bot.workspace.publishing import EXTEND_TIMETABLE, extend_timetable
from storage import jobs
from storage.database import UNAVAILABLE, Connection, is_locked
from storage.jobs import Job, Ticket

import_all("bot.jobs.outside")


def run_job(office: Office, ticket: Ticket) -> None:
    """Does nothing if the job is done or is someone else's. If this raises, the job's lease brings it round again."""
    with office.database.autocommit() as db:
        found = jobs.load(db, ticket.job)
    if found is None or found.job.claim != ticket.claim or found.job.business not in office.desks:
        return
    job, desk = found.job, office.desks[found.job.business]

    def for_the_business(db: Connection) -> None:
        if job.kind == EXTEND_TIMETABLE:
            extend_timetable(db, desk, office.clock())
        elif job.kind == OFFER_SEATS and jobs.remove(db, job.id):
            offer_seats(db, desk.business, office.clock())

    if job.kind == CALL + held_up.TAKE_TEXT:
        with _put_off_if_locked(office, job):
            held_up.take_kept(office, desk, **job.payload)
            finish(office, desk, job)
    elif job.kind in CALLS:
        CALLS[job.kind](office, desk, job)
    elif job.kind in CHORES:
        do_chore(office, desk, job)
    elif job.contact is None:
        office.database.write(for_the_business)
    elif job.kind in (outbox.SEND, outbox.DEFERRED):
        Delivery(office, desk, job, job.contact).carry_on(found.address, opted_out=found.opted_out)
    else:
        with _put_off_if_locked(office, job):
            office.turn_for(desk, job.contact, Timer() if job.kind == WAKE else Errand(job), patient=False)


@contextmanager
def _put_off_if_locked(office: Office, job: Job) -> Iterator[None]:
    try:
        yield
    except UNAVAILABLE as error:
        if not is_locked(error):
            raise
        office.database.write(
            lambda db: jobs.bring_forward(db, job, office.clock() + held_up.TRY_AGAIN_AFTER), patient=False
        )
