"""Putting tickets on RQ's queues. Redis may lose a ticket or repeat one: the database makes either harmless."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal
from urllib.parse import quote

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry
from rq import Queue
from rq.serializers import JSONSerializer

from bot.environment import SettingError
from bot.jobs.work import run_job
from bot.messaging import outbox
from bot.office.office import Office
from storage import businesses, jobs
from storage.database import Connection
from storage.jobs import LEASE, Ticket

log = logging.getLogger(__name__)

Lane = Literal["sends", "timers"]

RETRY_SECONDS = 1.0

_LANES: tuple[Lane, ...] = ("sends", "timers")
_PATIENCE_SECONDS = 0.5


def connect(url: str) -> Redis:
    """It gives up quickly, since there is always a way to go on without Redis."""
    try:
        redis = Redis.from_url(
            url, socket_connect_timeout=_PATIENCE_SECONDS, socket_timeout=_PATIENCE_SECONDS, retry=Retry(NoBackoff(), 0)
        )
        redis.connection_pool.make_connection()  # It does not connect, but it does refuse an unknown option.
    except (ValueError, TypeError):
        raise SettingError("TEXTDESK_REDIS_URL must be like redis://host:6379/0") from None
    return redis


def _name(business: str, born: datetime, lane: Lane) -> str:
    """The time tells it from the same business in another database, such as a trial one, on the same Redis."""
    return f"textdesk.{quote(business, safe='')}.{born:%Y%m%d%H%M%S%f}.{lane}"


class Queues:
    """One queue for each business and lane, so that a process hears only of the businesses that it serves."""

    def __init__(self, office: Office, url: str) -> None:
        self._office, self._redis = office, connect(url)
        with office.database.read() as db:
            born = businesses.first_published(db)
        self._queues = {
            (business, lane): Queue(_name(business, born[business], lane), self._redis, serializer=JSONSerializer)
            for business in office.desks
            for lane in _LANES
        }
        self._down_until = 0.0

    def names(self, lane: Lane) -> list[str]:
        return [self._queues[business, lane].name for business in self._office.desks]

    def put(self, tickets: Sequence[Ticket]) -> bool:
        """False if they may not have arrived."""

        def enqueue() -> int:
            with self._redis.pipeline(transaction=False) as pipeline:
                for ticket in tickets:
                    queue = self._queues[ticket.business, "sends" if outbox.uses_the_network(ticket.kind) else "timers"]
                    job = Queue.prepare_data(run_job, ticket, description=ticket.kind, ttl=int(LEASE.total_seconds()))
                    queue.enqueue_many([job], pipeline)
                return len(pipeline.execute())

        return self._ask(enqueue) is not None

    def waiting(self, lane: Lane) -> int | None:
        """None while Redis is down."""

        def count() -> int:
            with self._redis.pipeline(transaction=False) as pipeline:
                for business in self._office.desks:
                    pipeline.llen(self._queues[business, lane].key)
                return sum(pipeline.execute())

        return self._ask(count)

    def _ask(self, question: Callable[[], int]) -> int | None:
        if time.monotonic() < self._down_until:
            return None
        try:
            return question()
        except RedisError as error:
            self._down_until = time.monotonic() + RETRY_SECONDS
            log.warning("Redis is not available, so jobs are going round it: %s", type(error).__name__)
            return None

    def put_or_leave_due(self, tickets: Sequence[Ticket]) -> None:
        """For a process that runs no jobs. What Redis will not take is left for a worker's poller."""

        def leave_due(db: Connection) -> None:
            for ticket in tickets:
                if _redeem(db, ticket):
                    jobs.reschedule(db, ticket.job, self._office.clock())

        if not self.put(tickets):
            self._office.database.write(leave_due)


def run_once(office: Office, ticket: Ticket) -> None:
    """Other jobs are one transaction, which finds out for itself if it is a repeat. A send would go twice."""
    redeemed: Ticket | None = ticket
    if ticket.kind == outbox.SEND:
        with office.database.autocommit() as db:
            redeemed = _redeem(db, ticket)
    if redeemed:
        run_job(office, redeemed)


def _redeem(db: Connection, ticket: Ticket) -> Ticket | None:
    """Trade a send's ticket for a new one that Redis has never seen. Of all its copies, one succeeds."""
    found = jobs.load(db, ticket.job)
    if found is None:
        return None
    job = replace(found.job, claim=ticket.claim + 1)
    if job.payload.get("calling") == ticket.claim:
        job.payload["calling"] = job.claim
    return ticket._replace(claim=job.claim) if jobs.save(db, job, held=ticket.claim) else None
