"""Work to be done later, and the workers that are alive to do it.

Claiming a job pushes its time back by a lease and raises its claim number. If the claimant dies the job falls due
again, and whoever holds an older number knows that the job is no longer theirs.
"""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from storage.lease import LEASE as LEASE
from storage.lease import USUAL_LEASE
from storage.prepared import Prepared
from storage.tables.core import jobs, workers

PRESUMED_DEAD = USUAL_LEASE  # Not the setting, since whoever asks may have another than the worker has.
HEARTBEAT = min(LEASE, PRESUMED_DEAD) / 4  # How often a worker reports that it is alive.


@dataclass
class Job:
    id: str
    business: str
    contact: str | None
    kind: str
    due: datetime | None  # None: it waits for an earlier job, not for a time.
    claim: int = 0
    payload: dict[str, Any] = field(default_factory=dict)


class Ticket(NamedTuple):
    """The right to run a job once."""

    job: str
    claim: int
    kind: str
    business: str


class Failing(NamedTuple):
    contacts: int
    since: datetime
    reason: str  # The oldest's.


_THE_JOB = jobs.c.id == bindparam("job")
_SERVED = jobs.c.business.in_(bindparam("businesses", expanding=True))
_INSERT = Prepared(jobs.insert())
_UPDATE = Prepared(jobs.update().where(_THE_JOB))
_UPDATE_IF_CLAIMED = jobs.update().where(_THE_JOB, jobs.c.claim == bindparam("held"))
_DELETE = Prepared(jobs.delete().where(_THE_JOB))
_LOAD = Prepared(select(jobs).where(_THE_JOB))
_NEXT_DUE = select(jobs.c.due).where(_SERVED, jobs.c.due <= bindparam("by")).order_by(jobs.c.due).limit(1)
_DUE_NOW = (
    select(jobs.c.id)
    .where(_SERVED, jobs.c.due <= bindparam("now"))
    .order_by(jobs.c.due)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_DUE_NOW_OF_KIND = _DUE_NOW.where(jobs.c.kind == bindparam("kind"))
_CLAIM = (
    jobs.update()
    .where(jobs.c.id.in_(bindparam("chosen", expanding=True)))
    .values(due=bindparam("until"), claim=jobs.c.claim + 1)
    .returning(jobs.c.id, jobs.c.claim, jobs.c.kind, jobs.c.business)
)


def new_id() -> str:
    return secrets.token_hex(12)


def add(db: Connection, new: Sequence[Job]) -> None:
    _INSERT.run(db, *map(vars, new))


def save(db: Connection, job: Job, held: int | None = None) -> bool:
    """False, with nothing changed, if the job is gone or has been claimed since `held` (by default, its own claim)."""
    changes = {"due": job.due, "claim": job.claim, "payload": job.payload}
    guard = {"job": job.id, "held": job.claim if held is None else held}
    return db.execute(_UPDATE_IF_CLAIMED, changes | guard).rowcount == 1


def reschedule(db: Connection, job: str, due: datetime) -> None:
    _UPDATE.run(db, {"job": job, "due": due})


def bring_forward(db: Connection, job: Job, due: datetime) -> None:
    """Cut its lease short, unless a turn has given it another time meanwhile."""
    db.execute(jobs.update().where(jobs.c.id == job.id, jobs.c.due == job.due), {"due": due})


def remove(db: Connection, job: str) -> bool:
    return _DELETE.run(db, {"job": job}) == 1


def load(db: Connection, job: str) -> Job | None:
    row = _LOAD.first(db, {"job": job})
    return Job(*row) if row else None


def lock_for(db: Connection, contact: str, kind: str) -> list[Job]:
    query = select(jobs).where(jobs.c.contact == contact, jobs.c.kind == kind).order_by(jobs.c.id).with_for_update()
    return [Job(*row) for row in db.execute(query)]


def next_due(db: Connection, businesses: Collection[str], by: datetime) -> datetime | None:
    due: datetime | None = db.execute(_NEXT_DUE, {"businesses": list(businesses), "by": by}).scalar()
    return due


def claim_due(
    db: Connection, businesses: Collection[str], now: datetime, most: int, kind: str | None = None
) -> list[Ticket]:
    values = {"businesses": list(businesses), "now": now, "most": most, "kind": kind}
    chosen = list(db.execute(_DUE_NOW_OF_KIND if kind else _DUE_NOW, values).scalars()) if most > 0 else []
    if not chosen:
        return []
    claimed = {row.id: Ticket(*row) for row in db.execute(_CLAIM, {"chosen": chosen, "until": now + LEASE})}
    return [claimed[job] for job in chosen]


def add_unless_there(db: Connection, new: Sequence[Job]) -> None:
    there = set(db.execute(select(jobs.c.id).where(jobs.c.id.in_([job.id for job in new]))).scalars())
    add(db, [job for job in new if job.id not in there])


def payload_of(db: Connection, job: str) -> dict[str, Any]:
    return db.execute(select(jobs.c.payload).where(jobs.c.id == job)).scalar() or {}


def of_kind(db: Connection, business: str, kind: str) -> list[Job]:
    return [Job(*row) for row in db.execute(select(jobs).where(jobs.c.business == business, jobs.c.kind == kind))]


def due_for(db: Connection, contact: str, kinds: Collection[str], by: datetime) -> list[Job]:
    query = select(jobs).where(jobs.c.contact == contact, jobs.c.kind.in_(list(kinds)), jobs.c.due <= by)
    return [Job(*row) for row in db.execute(query.order_by(jobs.c.due))]


def count_of_kind(db: Connection, kind: str) -> int:
    return db.execute(select(func.count()).where(jobs.c.kind == kind)).scalar_one()


def failing(db: Connection, businesses: Collection[str], kind: str) -> Failing | None:
    """The messages that a provider has not taken when it was tried."""
    since = jobs.c.payload["failing_since"].as_float()
    query = select(func.count().over(), since, jobs.c.payload["failure"].as_string())
    query = query.where(_SERVED, jobs.c.kind == kind, since > 0).order_by(since).limit(1)
    row = db.execute(query, {"businesses": list(businesses)}).first()
    return Failing(row[0], datetime.fromtimestamp(row[1], UTC), row[2]) if row else None


def count_overdue(db: Connection, now: datetime) -> int:
    return db.execute(select(func.count()).where(jobs.c.due <= now)).scalar_one()


def earliest_due(db: Connection) -> datetime | None:
    return db.execute(select(func.min(jobs.c.due))).scalar()


def report_alive(db: Connection, worker: str, businesses: Collection[str], now: datetime) -> None:
    db.execute(workers.delete().where((workers.c.id == worker) | (workers.c.seen < now - timedelta(days=1))))
    db.execute(workers.insert(), {"id": worker, "seen": now, "businesses": list(businesses)})


def report_gone(db: Connection, worker: str) -> None:
    db.execute(workers.delete().where(workers.c.id == worker))


def try_writing(db: Connection, now: datetime) -> None:
    """Writes as a worker does, and leaves nothing behind."""
    db.execute(workers.insert(), {"id": (worker := new_id()), "seen": now, "businesses": []})
    report_gone(db, worker)


def count_workers(db: Connection, since: datetime) -> int:
    return db.execute(select(func.count()).where(workers.c.seen >= since)).scalar_one()


def served_since(db: Connection, since: datetime) -> set[str]:
    """The businesses for which some worker has reported in since then."""
    lists = db.execute(select(workers.c.businesses).where(workers.c.seen >= since)).scalars()
    return {business for businesses in lists for business in businesses}
