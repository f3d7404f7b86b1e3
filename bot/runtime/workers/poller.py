"""Running jobs as they fall due: a poller claims them, and hands them to the workers."""

import logging
import secrets
import threading
import time
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Protocol

from bot.messaging import outbox
from bot.runtime.job_kinds import plan_periodic_jobs
from bot.runtime.runtime import JobStarter, Runtime
from storage import jobs
from storage.database import UNAVAILABLE, Connection, cause_of
from storage.jobs import HEARTBEAT, Ticket

log = logging.getLogger(__name__)

BATCH = 16
PAUSE_WHEN_BUSY = 0.01

_POLL = timedelta(milliseconds=300)


class Workers(JobStarter, Protocol):
    """Whatever runs jobs once they are claimed. Sends and timers are kept apart, so no send waits for a timer."""

    def open(self, runtime: Runtime) -> None:
        """Called in the process that will do the work, after any fork."""

    def room_for_sends(self) -> int: ...

    def room_for_timers(self) -> int:
        """How many it could take now without the sends that they cause keeping a live reply waiting."""

    def stop(self) -> None:
        """Finish what is under way."""


class Poller:
    def __init__(self, runtime: Runtime, workers: Workers) -> None:
        self._runtime, self._workers = runtime, workers
        self._stopping = threading.Event()
        self._poller = threading.Thread(target=self._poll, name="poller", daemon=True)
        self._next_heartbeat = self._next_look_for_sends = 0.0

    def start(self) -> None:
        self._id = secrets.token_hex(8)  # Made here, so that each fork has its own.
        self._workers.open(self._runtime)
        with suppress(*UNAVAILABLE):  # The poller keeps trying.
            self._beat()
        self._poller.start()
        if any(self._runtime.environment.get("SLACK_APP_TOKEN", business) for business in self._runtime.tenants):
            from bot.channels.slack import socket_mode  # Only those who use Slack wait for its SDK to load.

            socket_mode.listen(self._runtime, self._stopping)

    def stop(self) -> None:
        log.info("Stopping, once the jobs under way are done")
        self._stopping.set()
        self._poller.join()
        self._workers.stop()
        with suppress(*UNAVAILABLE):
            self._runtime.database.write(lambda db: jobs.report_gone(db, self._id))

    def _poll(self) -> None:
        pause = 0.0
        while not self._stopping.wait(pause):
            try:
                self._beat()
                pause = self._start_due_jobs()
            except Exception as error:
                log.error("Jobs cannot be claimed from the database just now: %s", cause_of(error))
                pause = 1.0

    def _start_due_jobs(self) -> float:
        """Gives the seconds until it is worth looking again."""
        if time.monotonic() < self._next_look_for_sends and self._workers.room_for_timers() <= 0:
            return PAUSE_WHEN_BUSY
        runtime, now = self._runtime, self._runtime.clock()
        with runtime.database.autocommit() as db:
            due = jobs.next_due(db, runtime.tenants, now + _POLL)
        if due is None or due > now:
            return (due - now if due else _POLL).total_seconds()
        self._next_look_for_sends = time.monotonic() + _POLL.total_seconds()
        for_sends, for_timers = self._workers.room_for_sends(), self._workers.room_for_timers()
        tickets = runtime.database.write(lambda db: self._claim(db, runtime.clock(), for_sends, for_timers))
        self._workers.start(runtime, tickets)
        return 0 if tickets else PAUSE_WHEN_BUSY

    def _claim(self, db: Connection, now: datetime, for_sends: int, for_timers: int) -> list[Ticket]:
        """Sends go first, however many timers are older: one may be a reply that a web process has left."""
        served = self._runtime.tenants
        return jobs.claim_due(db, served, now, for_sends, outbox.SEND) + jobs.claim_due(db, served, now, for_timers)

    def _beat(self) -> None:
        runtime = self._runtime
        if time.monotonic() >= self._next_heartbeat:
            if runtime.database.end_frozen_transactions():
                log.error("Another process froze in a transaction. It has been rolled back, so that its locks are free")
            if not self._next_heartbeat:
                plan_periodic_jobs(runtime)
            runtime.database.write(lambda db: jobs.report_alive(db, self._id, runtime.tenants, runtime.clock()))
            self._next_heartbeat = time.monotonic() + HEARTBEAT.total_seconds()
