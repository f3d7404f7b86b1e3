"""Running jobs through RQ, so that every process on one Redis shares them.

RQ's own worker takes one job at a time and needs the main thread. These listeners take tickets from the same queues and
hand them to threads. They keep no results: the database knows what is done, and a lease what was lost.
"""

import logging
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from redis import Redis, RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import DequeueTimeout
from rq.serializers import JSONSerializer

from bot.messaging import outbox
from bot.runtime.runtime import Runtime
from bot.runtime.workers.poller import BATCH, PAUSE_WHEN_BUSY
from bot.runtime.workers.rq_queues import PURPOSES, RETRY_SECONDS, Purpose, Queues, connect, run_once
from bot.runtime.workers.threads import ThreadWorkers
from storage.jobs import HEARTBEAT, PRESUMED_DEAD, Ticket

log = logging.getLogger(__name__)

_LISTEN_SECONDS = 1  # Also the longest that a stop waits for a listener.


class RqWorkers:
    """Tickets go out through Redis, and come back to whichever process has a thread free.

    A message that is ready stays in this process if it has room. While Redis is down, every job does.
    """

    def __init__(self, queues: Queues, url: str) -> None:
        self._url, self._queues, self._threads = url, queues, ThreadWorkers()
        self._stopping = threading.Event()
        self._listeners: list[threading.Thread] = []

    def open(self, runtime: Runtime) -> None:
        for purpose in PURPOSES:
            listener = threading.Thread(target=self._listen, args=[runtime, purpose], name=f"rq-{purpose}", daemon=True)
            self._listeners.append(listener)
            listener.start()

    def start(self, runtime: Runtime, tickets: Sequence[Ticket]) -> None:
        shared = []
        for ticket in tickets:
            if ticket.kind == outbox.SEND and self._threads.room_for_sends() > 0:
                self._threads.start(runtime, [ticket])
            else:
                shared.append(ticket)
        if shared and (self._stopping.is_set() or not self._queues.put(shared)):
            self._threads.start(runtime, shared, run_once)  # Redis may hold a copy, even if the put seemed to fail.

    def room_for_sends(self) -> int:
        return self._room("sends")

    def room_for_timers(self) -> int:
        return self._room("timers")

    def _room(self, purpose: Purpose) -> int:
        """Queues are kept short, because a lease runs while its ticket waits."""
        waiting = self._queues.waiting(purpose)
        if waiting is None:
            return self._room_here(purpose)
        return BATCH - waiting if waiting <= BATCH // 2 else 0

    def _room_here(self, purpose: Purpose) -> int:
        return self._threads.room_for_sends() if purpose == "sends" else self._threads.room_for_timers()

    def _listen(self, runtime: Runtime, purpose: Purpose) -> None:
        while not self._stopping.is_set():
            try:
                with connect(self._url) as redis:
                    self._take_tickets(runtime, purpose, redis)
            except RedisError as error:
                log.warning("Redis is not available, so no %s are coming from it: %s", purpose, type(error).__name__)
            self._stopping.wait(RETRY_SECONDS)

    def _take_tickets(self, runtime: Runtime, purpose: Purpose, redis: Redis) -> None:
        """The worker is registered only so that `rq info` lists this process and counts its jobs."""
        lasts = int(PRESUMED_DEAD.total_seconds())
        worker = SimpleWorker(
            self._queues.names(purpose), connection=redis, serializer=JSONSerializer, worker_ttl=lasts
        )
        worker.register_birth()  # type: ignore[no-untyped-call]
        next_heartbeat = 0.0
        while not self._stopping.is_set():
            if time.monotonic() >= next_heartbeat:
                worker.heartbeat()
                next_heartbeat = time.monotonic() + HEARTBEAT.total_seconds()
            if self._room_here(purpose) > 0:
                with suppress(DequeueTimeout):
                    self._take_one(runtime, worker, redis)
            else:
                self._stopping.wait(PAUSE_WHEN_BUSY)
        worker.register_death()  # type: ignore[no-untyped-call]

    def _take_one(self, runtime: Runtime, worker: SimpleWorker, redis: Redis) -> None:
        """It reads only the job's ticket, so nothing in Redis can name the code that this process runs."""
        if taken := Queue.dequeue_any(worker.queues, _LISTEN_SECONDS, redis, serializer=JSONSerializer):
            job, queue = taken
            self._threads.start(runtime, [Ticket(*job.args)], run_once)
            with redis.pipeline(transaction=False) as pipeline:
                pipeline.delete(job.key)
                pipeline.lrem(queue.intermediate_queue_key, 1, job.id)
                worker.increment_successful_job_count(pipeline)
                pipeline.execute()

    def stop(self) -> None:
        self._stopping.set()
        for listener in self._listeners:
            listener.join(3 * _LISTEN_SECONDS)
        self._threads.stop()
