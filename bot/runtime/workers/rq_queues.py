"""Putting tickets on RQ's queues. Redis may lose a ticket or repeat one: the database makes either harmless."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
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
from bot.messaging import outbox
from bot.runtime.job_kinds import uses_network
from bot.runtime.run_job import run_job
from bot.runtime.runtime import Runtime
from storage import businesses, jobs
from storage.database import Connection, Database
from storage.jobs import LEASE, Ticket

log = logging.getLogger(__name__)

Purpose = Literal["sends", "timers"]

RETRY_SECONDS = 1.0
# What a stock `rq worker` calls. It is named and not imported, since it opens a runtime, which opens these queues.
JOB_FUNCTION = "bot.runtime.workers.stock_rq.run_ticket"

PURPOSES: tuple[Purpose, ...] = ("sends", "timers")
_PATIENCE_SECONDS = 0.5
_KEPT_SECONDS = int(LEASE.total_seconds())  # After that a ticket is of no use.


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


def _name(business: str, born: datetime, purpose: Purpose) -> str:
    """The time tells it from the same business in another database, such as a trial one, on the same Redis."""
    return f"textdesk.{quote(business, safe='')}.{born:%Y%m%d%H%M%S%f}.{purpose}"


class Queues:
    """One queue for each business and purpose, so that a process hears only of the businesses that it serves."""

    def __init__(self, database: Database, served: Collection[str], url: str) -> None:
        self._served, self._redis = list(served), connect(url)
        with database.read() as db:
            born = businesses.first_published(db)
        self._queues = {
            (id, purpose): Queue(_name(id, born[id], purpose), self._redis, serializer=JSONSerializer)
            for id in served
            for purpose in PURPOSES
        }
        self._down_until = 0.0

    def names(self, purpose: Purpose) -> list[str]:
        return [self._queues[business, purpose].name for business in self._served]

    def put(self, tickets: Sequence[Ticket]) -> bool:
        """False if they may not have arrived."""

        def enqueue() -> int:
            with self._redis.pipeline(transaction=False) as pipeline:
                for ticket in tickets:
                    queue = self._queues[ticket.business, "sends" if uses_network(ticket.kind) else "timers"]
                    job = Queue.prepare_data(
                        JOB_FUNCTION,
                        ticket,
                        description=ticket.kind,
                        ttl=_KEPT_SECONDS,
                        result_ttl=0,
                        failure_ttl=_KEPT_SECONDS,
                    )
                    queue.enqueue_many([job], pipeline)
                return len(pipeline.execute())

        return self._ask(enqueue) is not None

    def waiting(self, purpose: Purpose) -> int | None:
        """None while Redis is down."""

        def count() -> int:
            with self._redis.pipeline(transaction=False) as pipeline:
                for business in self._served:
                    pipeline.llen(self._queues[business, purpose].key)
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

    def start(self, runtime: Runtime, tickets: Sequence[Ticket]) -> None:
        """For a process that runs no jobs. What Redis will not take is left for a worker's poller."""

        def leave_due(db: Connection) -> None:
            for ticket in tickets:
                if (redeemed := _redeem(db, ticket)) and (job := jobs.load(db, ticket.job)):
                    if job.payload.get("calling") == redeemed.claim:
                        job.payload["calling"] = None  # Nobody has called the provider, so nobody need wait to see.
                    jobs.save(db, replace(job, due=runtime.clock()))

        if not self.put(tickets):
            runtime.database.write(leave_due)


def run_once(runtime: Runtime, ticket: Ticket) -> None:
    """Other jobs are one transaction, which finds out for itself if it is a repeat. A send would go twice."""
    redeemed: Ticket | None = ticket
    if ticket.kind == outbox.SEND:
        with runtime.database.autocommit() as db:
            redeemed = _redeem(db, ticket)
    if redeemed:
        run_job(runtime, redeemed)


def _redeem(db: Connection, ticket: Ticket) -> Ticket | None:
    """Trade a send's ticket for a new one that Redis has never seen. Of all its copies, one succeeds."""
    if (job := jobs.load(db, ticket.job)) is None:
        return None
    job.claim = ticket.claim + 1
    if job.payload.get("calling") == ticket.claim:
        job.payload["calling"] = job.claim
    return ticket._replace(claim=job.claim) if jobs.save(db, job, held=ticket.claim) else None
