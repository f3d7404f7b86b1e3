"""Running jobs through RQ, so that every process on one Redis shares them."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from redis import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import DequeueTimeout
from rq.job import Job
from rq.serializers import JSONSerializer

from bot.jobs.queues import RETRY_SECONDS, Lane, Queues, connect, run_once
from bot.jobs.runner import BATCH, PAUSE_WHEN_BUSY
from bot.jobs.thread_crew import ThreadCrew
from bot.office.office import Office
from storage.jobs import HEARTBEAT, Ticket

log = logging.getLogger(__name__)

_LISTEN_SECONDS = 1  # Also the longest that a stop waits for a worker.


class RqCrew:
    """Tickets go out through Redis, and come back to whichever process has a thread free.

    A reply stays with the thread that took the text. While Redis is down, each process runs all of its own.
    """

    def __init__(self, office: Office, url: str) -> None:
        self._url, self._queues, self._threads = url, Queues(office, url), ThreadCrew(office)
        self._stopping = threading.Event()
        self._room_here: dict[Lane, Callable[[], int]] = {
            "sends": self._threads.room_for_sends,
            "timers": self._threads.room_for_timers,
        }
        self._listeners = [
            threading.Thread(target=self._listen, args=[lane], name=f"rq-{lane}", daemon=True)
            for lane in self._room_here
        ]

    def open(self) -> None:
        for listener in self._listeners:
            listener.start()

    def start(self, tickets: Sequence[Ticket]) -> None:
        tickets = self._threads.keep_a_reply(tickets)
        if tickets and (self._stopping.is_set() or not self._queues.put(tickets)):
            self._run_here(tickets)

    def _run_here(self, tickets: Sequence[Ticket]) -> None:
        self._threads.hand_out(tickets, run_once)  # Redis may hold a copy, even after a put that seemed to fail.

    def room_for_sends(self) -> int:
        return self._room("sends")

    def room_for_timers(self) -> int:
        return self._room("timers")

    def _room(self, lane: Lane) -> int:
        """Queues are kept short, because a lease runs while its ticket waits."""
        waiting = self._queues.waiting(lane)
        return self._room_here[lane]() if waiting is None else BATCH - waiting if waiting <= BATCH // 2 else 0

    def _listen(self, lane: Lane) -> None:
        taker = _Taker(self._room_here[lane], self._run_here, self._stopping)
        while not self._stopping.is_set():
            try:
                with connect(self._url) as redis:
                    worker = _Worker(taker, self._queues.names(lane), connection=redis, serializer=JSONSerializer)
                    worker.work(logging_level="WARNING")
            except RedisError as error:
                log.warning("Redis is not available, so no %s are coming from it: %s", lane, type(error).__name__)
            self._stopping.wait(RETRY_SECONDS)

    def stop(self) -> None:
        self._stopping.set()
        for listener in self._listeners:
            listener.join(3 * _LISTEN_SECONDS)
        self._threads.stop()


@dataclass(frozen=True)
class _Taker:
    room: Callable[[], int]
    start: Callable[[Sequence[Ticket]], None]
    stopping: threading.Event


class _Worker(SimpleWorker):
    """An RQ worker that runs in a thread, and hands each job to a pool so that many are under way at once.

    It keeps no results and no registry of started jobs: the database knows what is done, and a lease what was lost.
    It reads only a job's ticket, so nothing in Redis can name the code to be run.
    """

    def __init__(self, taker: _Taker, queues: list[str], **options: Any) -> None:
        super().__init__(queues, worker_ttl=20, **options)
        self._taker, self._last_beat = taker, -math.inf

    def dequeue_job_and_maintain_ttl(
        self, timeout: int | None, max_idle_time: int | None = None
    ) -> tuple[Job, Queue] | None:
        """None ends the worker. RQ's own version cannot be stopped from a thread, and backs off for up to a minute."""
        taker = self._taker
        while not taker.stopping.wait(0 if (has_room := taker.room() > 0) else PAUSE_WHEN_BUSY):
            try:
                self.heartbeat()
                if has_room:
                    return Queue.dequeue_any(self.queues, _LISTEN_SECONDS, self.connection, serializer=self.serializer)
            except DequeueTimeout:
                continue
            except RedisError:
                break
        return None

    def execute_job(self, job: Job, queue: Queue) -> None:
        self._taker.start([Ticket(*job.args)])
        with self.connection.pipeline(transaction=False) as pipeline:
            pipeline.delete(job.key)
            pipeline.lrem(queue.intermediate_queue_key, 1, job.id)
            self.increment_successful_job_count(pipeline)
            pipeline.execute()

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """RQ asks for several with every job."""
        if time.monotonic() - self._last_beat >= HEARTBEAT.total_seconds():
            self._last_beat = time.monotonic()
            super().heartbeat(timeout, pipeline)

    def check_for_suspension(self, burst: bool) -> None:
        """It costs a round trip for every job, and would let another application on this Redis silence us."""

    def _install_signal_handlers(self) -> None:
        """Only the main thread may, and it stops the whole crew."""

    def subscribe(self) -> None:
        """RQ's remote commands signal the process, which here is also the web server."""
