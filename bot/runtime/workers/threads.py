"""Running jobs on the threads of this process."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.channels.channel import CALL_TIMEOUT
from bot.messaging import outbox
from bot.runtime.job_kinds import uses_network
from bot.runtime.run_job import run_job
from bot.runtime.runtime import Runtime
from bot.runtime.workers.poller import BATCH, PAUSE_WHEN_BUSY
from storage.database import UNAVAILABLE, cause_of
from storage.jobs import Ticket

log = logging.getLogger(__name__)

SENDERS = 64
_KEPT_FOR_REPLIES = 16

RunJob = Callable[[Runtime, Ticket], None]


class _Pool:
    def __init__(self, name: str, threads: int) -> None:
        self.threads = ThreadPoolExecutor(threads, name)
        self.under_way: set[object] = set()

    def submit(self, run: RunJob, runtime: Runtime, ticket: Ticket) -> None:
        self.under_way.add(token := object())
        with suppress(RuntimeError):  # The process is stopping. The job's lease will bring it to the next.
            self.threads.submit(self._work, run, runtime, ticket, token)

    def _work(self, run: RunJob, runtime: Runtime, ticket: Ticket, token: object) -> None:
        try:
            run(runtime, ticket)
        except UNAVAILABLE as error:
            log.error("A %s job lost the database, and will be tried again: %s", ticket.kind, cause_of(error))
        except Exception:
            log.exception("A %s job failed, and will be tried again", ticket.kind)
        finally:
            self.under_way.discard(token)


class ThreadWorkers:
    """Sends mostly wait on the network, so many run at once. Timers only compete for the CPU, so one does.

    Other calls have their own threads, so that an endpoint that hangs holds up no message.
    """

    def __init__(self) -> None:
        self._sends, self._calls, self._timers = _Pool("sender", SENDERS), _Pool("caller", SENDERS), _Pool("timer", 1)

    def open(self, runtime: Runtime) -> None:
        """There is nothing to do, since threads are made as they are needed."""

    def start(self, runtime: Runtime, tickets: Sequence[Ticket], run: RunJob = run_job) -> None:
        for ticket in tickets:
            self._pool_for(ticket.kind).submit(run, runtime, ticket)

    def _pool_for(self, kind: str) -> _Pool:
        if kind == outbox.SEND:
            return self._sends
        return self._calls if uses_network(kind) else self._timers

    def room_for_sends(self) -> int:
        return min(BATCH, SENDERS - len(self._sends.under_way))

    def room_for_timers(self) -> int:
        sending, timing = len(self._sends.under_way), len(self._timers.under_way)
        return 0 if timing > BATCH // 2 else min(BATCH, SENDERS - _KEPT_FOR_REPLIES - sending - timing)

    def stop(self) -> None:
        # A job that ends may start the next in its contact's line, so the pools stay open until all is quiet.
        deadline = time.monotonic() + CALL_TIMEOUT.total_seconds()
        pools = self._timers, self._calls, self._sends
        while any(pool.under_way for pool in pools) and time.monotonic() < deadline:
            time.sleep(PAUSE_WHEN_BUSY)
        for pool in pools:
            pool.threads.shutdown(cancel_futures=True)
