"""Running jobs on the threads of this process."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from bot.channels.channel import CALL_TIMEOUT
from bot.jobs.afterwards import leave_for_afterwards
from bot.jobs.runner import BATCH, PAUSE_WHEN_BUSY
from bot.jobs.work import run_job
from bot.messaging import outbox
from bot.office.office import Office
from storage.database import UNAVAILABLE, cause_of
from storage.jobs import Ticket

log = logging.getLogger(__name__)

SENDERS = 64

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
        except UNAVAILABLE as error:
            log.error("A %s job lost the database, and will be tried again: %s", ticket.kind, cause_of(error))
        except Exception:
            log.exception("A %s job failed, and will be tried again", ticket.kind)
        finally:
            self.under_way.discard(token)


class ThreadCrew:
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
