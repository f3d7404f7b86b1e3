"""Running jobs as they fall due: a poller that claims them, and threads that work through them."""

import logging
import secrets
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from typing import Protocol

from bot.jobs.office import Office
from bot.jobs.work import run_job
from bot.messaging import outbox
from storage import jobs
from storage.jobs import Ticket

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=5)

_POLL = timedelta(milliseconds=200)
_PAUSE_WHEN_BUSY = 0.01


class Crew(Protocol):
    """Whatever runs jobs once they are claimed."""

    def start_now(self, tickets: Sequence[Ticket]) -> None:
        """For the jobs that a transaction has just leased, which someone is waiting for."""

    def start_due(self, tickets: Sequence[Ticket]) -> None: ...

    def room(self) -> int:
        """How many due jobs it could take now without keeping a live reply waiting."""

    def stop(self) -> None:
        """Finish what is under way."""


class Threads:
    """Sends mostly wait on the network, so many run at once. Timers only compete for the database, so one does."""

    _SENDERS = 64
    _KEPT_FOR_REPLIES = 16
    _BATCH = 16

    def __init__(self, office: Office) -> None:
        self._office = office
        self._senders = ThreadPoolExecutor(self._SENDERS, "sender")
        self._timers = ThreadPoolExecutor(1, "timer")
        self._under_way: dict[ThreadPoolExecutor, set[object]] = {self._senders: set(), self._timers: set()}

    def start_now(self, tickets: Sequence[Ticket]) -> None:
        for ticket in tickets:
            self._submit(self._senders, ticket)

    def start_due(self, tickets: Sequence[Ticket]) -> None:
        for ticket in tickets:
            self._submit(self._senders if ticket.kind == outbox.SEND else self._timers, ticket)

    def room(self) -> int:
        sending, timing = len(self._under_way[self._senders]), len(self._under_way[self._timers])
        return (
            0
            if timing > self._BATCH // 2
            else min(self._BATCH, self._SENDERS - self._KEPT_FOR_REPLIES - sending - timing)
        )

    def _submit(self, pool: ThreadPoolExecutor, ticket: Ticket) -> None:
        token = object()
        self._under_way[pool].add(token)
        try:
            pool.submit(self._run, pool, ticket, token)
        except RuntimeError:  # The process is stopping. The job's lease will bring it to the next.
            self._under_way[pool].discard(token)

    def _run(self, pool: ThreadPoolExecutor, ticket: Ticket, token: object) -> None:
        try:
            run_job(self._office, ticket)
        except Exception:
            log.exception("A %s job failed, and will be tried again", ticket.kind)
        finally:
            self._under_way[pool].discard(token)

    def stop(self) -> None:
        self._timers.shutdown()
        self._senders.shutdown()


class Runner:
    def __init__(self, office: Office, crew: Crew) -> None:
        self._office, self._crew, self._id = office, crew, secrets.token_hex(8)
        self._stopping = threading.Event()
        self._poller = threading.Thread(target=self._poll, name="poller", daemon=True)
        self._last_heartbeat: datetime | None = None

    def start(self) -> None:
        self._office.dispatch = self._crew.start_now
        self._beat(self._office.clock())
        self._poller.start()

    def stop(self) -> None:
        self._stopping.set()
        self._poller.join()
        self._crew.stop()
        self._office.database.write(lambda db: jobs.report_gone(db, self._id))

    def _poll(self) -> None:
        pause = 0.0
        while not self._stopping.wait(pause):
            try:
                pause = self._start_due_jobs()
            except Exception as error:
                log.error("Jobs cannot be claimed just now: %s", type(error).__name__)
                pause = 1.0

    def _start_due_jobs(self) -> float:
        """Gives the seconds until it is worth looking again."""
        office, now = self._office, self._office.clock()
        self._beat(now)
        with office.database.read() as db:
            due = jobs.next_due(db, office.desks, now + _POLL)
        if due is None or due > now:
            return (due - now if due else _POLL).total_seconds()
        if (room := self._crew.room()) <= 0:
            return _PAUSE_WHEN_BUSY
        tickets = office.database.write(lambda db: jobs.claim_due(db, office.desks, office.clock(), room))
        self._crew.start_due(tickets)
        return 0 if tickets else _PAUSE_WHEN_BUSY

    def _beat(self, now: datetime) -> None:
        if self._last_heartbeat is None or now - self._last_heartbeat >= HEARTBEAT:
            self._office.database.write(lambda db: jobs.report_alive(db, self._id, self._office.desks, now))
            self._last_heartbeat = now
