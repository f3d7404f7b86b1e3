"""Declaring work that is done outside any turn: calls to other systems, and chores that come round."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Errand
from bot.messaging.thread import CALL
from bot.office.office import Office
from storage import jobs
from storage.jobs import Job

Handler = Callable[[Office, Desk, Job], None]
Work = Callable[..., dict[str, Any] | None]


@dataclass(frozen=True)
class Chore:
    work: Work
    every: timedelta
    starts_with: Callable[[datetime], dict[str, Any]]


CALLS: dict[str, Handler] = {}
CHORES: dict[str, Chore] = {}


def call(kind: str) -> Callable[[Handler], Handler]:
    """Handle what `Thread.start_call` adds. The job comes round again after its lease until it is removed."""

    def declare(handler: Handler) -> Handler:
        CALLS[CALL + kind] = handler
        return handler

    return declare


def finish(office: Office, desk: Desk, job: Job, then: Callable[[Conversation], object] | None = None) -> None:
    """Remove the job and, if nobody else had, do `then` in the same turn of its contact's."""
    if then and job.contact:
        office.turn_for(desk, job.contact, Errand(job, then))
    else:
        office.database.write(lambda db: jobs.remove(db, job.id))


def chore(
    *, every: timedelta, starts_with: Callable[[datetime], dict[str, Any]] = lambda _: {}
) -> Callable[[Work], Work]:
    """Do this for each business, for as long as a real server or worker runs.

    It is called with the office and the desk, and with the values that it last returned. Until it has returned any,
    they are what `starts_with` gave when the business was first served.
    """

    def declare(work: Work) -> Work:
        CHORES[_kind_of(work)] = Chore(work, every, starts_with)
        return work

    return declare


def _kind_of(work: Work) -> str:
    return f"{CALL}chore {work.__name__}"


def _id(kind: str, business: str) -> str:
    return f"{kind} {business}".encode().hex()


def kept_by(office: Office, desk: Desk, work: Work) -> dict[str, Any]:
    """The values that a chore will next be called with."""
    with office.database.autocommit() as db:
        return jobs.payload_of(db, _id(_kind_of(work), desk.business.id))


def plan_chores(office: Office) -> None:
    now = office.clock()
    for business in list(office.desks):
        planned = [
            Job(
                _id(kind, business),
                business,
                None,
                kind,
                now + min(each.every, timedelta(hours=1)),
                0,
                each.starts_with(now),
            )
            for kind, each in CHORES.items()
        ]
        office.database.write(lambda db: jobs.add_unless_there(db, planned))  # noqa: B023


def do_chore(office: Office, desk: Desk, job: Job) -> None:
    """Its next time is set first, so that a long one is not begun again by another worker."""
    chore, job = CHORES[job.kind], replace(job, due=office.clock() + CHORES[job.kind].every)
    if office.database.write(lambda db: jobs.save(db, job)) and (kept := chore.work(office, desk, **job.payload)):
        office.database.write(lambda db: jobs.save(db, replace(job, payload=kept)))
