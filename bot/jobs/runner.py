"""Running jobs as they fall due: a poller that claims them, and threads that work through them."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Protocol

from bot.channels.channel import CALL_TIMEOUT
from bot.jobs.afterwards import leave_for_afterwards
from bot.jobs.calls import plan_chores
from bot.jobs.office import Office
from bot.jobs.receipts import Receipts
from bot.jobs.work import run_job
from bot.messaging import outbox
from storage import jobs
from storage.database import UNAVAILABLE, Connection
from storage.jobs import Ticket

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=5)
PRESUMED_DEAD = 4 * HEARTBEAT
BATCH = 16
SENDERS = 64
PAUSE_WHEN_BUSY = 0.01

_POLL = timedelta(milliseconds=300)


class Crew(Protocol):
    """Whatever runs jobs once they are claimed. Sends and timers have separate lanes, so no send waits for a timer."""

    def open(self) -> None:
        """Called in the process that will do the work, after any fork."""

    def start(self, tickets: Sequence[Ticket]) -> None:
        """Never waits and never raises, for the caller has already committed."""

    def room_for_sends(self) -> int: ...

    def room_for_timers(self) -> int:
        """How many it could take now without the sends that they cause keeping a live reply waiting."""

    def stop(self) -> None:
        """Finish what is under way."""


Run = Callable[[Office, Ticket], None]


class _Lane:
    def __init__(self, office: Office, name: str, threads: int) -> None:
        self._office, self.pool = office, ThreadPoolExecutor(threads, name)
        self.under_way: set[object] = set()

    def submit(self, ticket: Ticket, run: Run) -> None:
        self.under_way.add(token := object())
        with suppress(RuntimeError):  # The process is stopping. The job's lease will bring it to the next.
            self.pool.submit(self._work, ticket, run, token)

    def keep(self, ticket: Ticket) -> bool:
        """Whether the calling thread will run it, once its own task is done."""
        token = object()
        is_kept = len(self.under_way) < SENDERS and leave_for_afterwards(partial(self._work, ticket, run_job, token))
        if is_kept:
            self.under_way.add(token)
        return is_kept

    def _work(self, ticket: Ticket, run: Run, token: object) -> None:
        try:
            run(self._office, ticket)
        except UNAVAILABLE:
            log.error("A %s job lost the database, and will be tried again", ticket.kind)
        except Exception:
            log.exception("A %s job failed, and will be tried again", ticket.kind)
        finally:
            self.under_way.discard(token)


class Threads:
    """Sends mostly wait on the network, so many run at once. Timers only compete for the CPU, so one does.

    Other calls have their own threads, so that an endpoint that hangs holds up no message.
    """

    _KEPT_FOR_REPLIES = 16

    def __init__(self, office: Office) -> None:
        self._sends = _Lane(office, "sender", SENDERS)
        self._calls = _Lane(office, "caller", SENDERS)
        self._timers = _Lane(office, "timer", 1)

    def open(self) -> None:
        """Threads are made as they are needed."""

    def start(self, tickets: Sequence[Ticket]) -> None:
        self.hand_out(self.keep_a_reply(tickets), run_job)

    def keep_a_reply(self, tickets: Sequence[Ticket]) -> list[Ticket]:
        """The thread that took a text sends its reply, which is far cheaper than handing it on. Gives the rest."""
        return [ticket for ticket in tickets if not (ticket.kind == outbox.SEND and self._sends.keep(ticket))]

    def hand_out(self, tickets: Sequence[Ticket], run: Run) -> None:
        for ticket in tickets:
            others = self._calls if outbox.uses_the_network(ticket.kind) else self._timers
            (self._sends if ticket.kind == outbox.SEND else others).submit(ticket, run)

    def room_for_sends(self) -> int:
        return min(BATCH, SENDERS - len(self._sends.under_way))

    def room_for_timers(self) -> int:
        sending, timing = len(self._sends.under_way), len(self._timers.under_way)
        return 0 if timing > BATCH // 2 else min(BATCH, SENDERS - self._KEPT_FOR_REPLIES - sending - timing)

    def stop(self) -> None:
        # A job that ends may start the next in its contact's line, so the pools stay open until all is quiet.
        deadline = time.monotonic() + CALL_TIMEOUT.total_seconds()
        lanes = self._timers, self._calls, self._sends
        while any(lane.under_way for lane in lanes) and time.monotonic() < deadline:
            time.sleep(PAUSE_WHEN_BUSY)
        for lane in lanes:
            lane.pool.shutdown(cancel_futures=True)


class Runner:
    def __init__(self, office: Office, crew: Crew) -> None:
        self._office, self._crew = office, crew
        self._stopping = threading.Event()
        self._poller = threading.Thread(target=self._poll, name="poller", daemon=True)
        self._next_heartbeat = self._next_look_for_sends = 0.0

    def start(self) -> None:
        self._id = secrets.token_hex(8)  # Made here, so that each fork has its own.
        self._crew.open()
        self._office.dispatch, self._office.receipts = self._crew.start, Receipts()
        with suppress(*UNAVAILABLE):  # The poller keeps trying.
            self._beat()
        self._poller.start()
        if any(self._office.environment.get("SLACK_APP_TOKEN", business) for business in self._office.desks):
            from bot.jobs.slack import socket_mode  # Only those who use Slack wait for its SDK to load.

            socket_mode.listen(self._office, self._stopping)

    def stop(self) -> None:
        log.info("Stopping, once the jobs under way are done")
        self._stopping.set()
        self._poller.join()
        self._crew.stop()
        with suppress(*UNAVAILABLE):
            self._office.database.write(lambda db: jobs.report_gone(db, self._id))

    def _poll(self) -> None:
        pause = 0.0
        while not self._stopping.wait(pause):
            try:
                self._beat()
                pause = self._start_due_jobs()
            except Exception as error:
                log.error("Jobs cannot be claimed just now: %s", type(error).__name__)
                pause = 1.0

    def _start_due_jobs(self) -> float:
        """Gives the seconds until it is worth looking again."""
        if time.monotonic() < self._next_look_for_sends and self._crew.room_for_timers() <= 0:
            return PAUSE_WHEN_BUSY
        office, now = self._office, self._office.clock()
        with office.database.autocommit() as db:
            due = jobs.next_due(db, office.desks, now + _POLL)
        if due is None or due > now:
            return (due - now if due else _POLL).total_seconds()
        self._next_look_for_sends = time.monotonic() + _POLL.total_seconds()
        for_sends, for_timers = self._crew.room_for_sends(), self._crew.room_for_timers()
        tickets = office.database.write(lambda db: self._claim(db, office.clock(), for_sends, for_timers))
        self._crew.start(tickets)
        return 0 if tickets else PAUSE_WHEN_BUSY

    def _claim(self, db: Connection, now: datetime, for_sends: int, for_timers: int) -> list[Ticket]:
        """Sends go first, however many timers are older: one may be a reply that a web process has left."""
        served = self._office.desks
        return jobs.claim_due(db, served, now, for_sends, outbox.SEND) + jobs.claim_due(db, served, now, for_timers)

    def _beat(self) -> None:
        office = self._office
        if time.monotonic() >= self._next_heartbeat:
            if not self._next_heartbeat:
                plan_chores(office)
            office.database.write(lambda db: jobs.report_alive(db, self._id, office.desks, office.clock()))
            self._next_heartbeat = time.monotonic() + HEARTBEAT.total_seconds()
