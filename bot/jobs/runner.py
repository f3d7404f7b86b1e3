"""Running jobs as they fall due: a poller claims them, and hands them to a crew."""

import logging
import secrets
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Protocol

from bot.jobs.calls import plan_chores
from bot.messaging import outbox
from bot.office.office import Office
from bot.office.receipts import Receipts
from storage import jobs
from storage.database import UNAVAILABLE, Connection, cause_of
from storage.jobs import HEARTBEAT, Ticket

log = logging.getLogger(__name__)

BATCH = 16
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


class Runner:
    def __init__(self, office: Office, crew: Crew) -> None:
        self._office, self._crew = office, crew
        self._stopping = threading.Event()
        self._poller = threading.Thread(target=self._poll, name="poller", daemon=True)
        self._next_heartbeat = self._next_look_for_sends = 0.0

    def start(self) -> None:
        self._id = secrets.token_hex(8)  # Made here, so that each fork has its own.
        self._crew.open()
        self._office.dispatch, self._office.receipts = self._crew.start, Receipts(wait=time.sleep)
        with suppress(*UNAVAILABLE):  # The poller keeps trying.
            self._beat()
        self._poller.start()
        if any(self._office.environment.get("SLACK_APP_TOKEN", business) for business in self._office.desks):
            from bot.office.slack import socket_mode  # Only those who use Slack wait for its SDK to load.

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
                log.error("Jobs cannot be claimed from the database just now: %s", cause_of(error))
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
            if office.database.end_frozen_transactions():
                log.error("Another process froze in a transaction. It has been rolled back, so that its locks are free")
            if not self._next_heartbeat:
                plan_chores(office)
            office.database.write(lambda db: jobs.report_alive(db, self._id, office.desks, office.clock()))
            self._next_heartbeat = time.monotonic() + HEARTBEAT.total_seconds()
