"""When this process last asked a provider for opt-outs whose webhooks never came."""

import threading
from collections.abc import Callable
from datetime import datetime, timedelta

from bot.channels.channel import Undelivered

_GOOD_FOR = timedelta(seconds=10)
_FAILURE_STANDS_FOR = timedelta(seconds=4)
_LONGEST_WAIT_SECONDS = 5


class StopCheck:
    """One business's. It is kept in memory, so a process that has just started or been frozen always asks afresh."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._checked_to: datetime | None = None
        self._ended: datetime | None = None
        self._failure: str | None = None

    def make(self, clock: Callable[[], datetime], fetch: Callable[[datetime | None], None]) -> None:
        """Call `fetch` with the time that is covered so far, unless that has only just been done. Raises Undelivered.

        Messages that fall due together share one call, and its failure too.
        """
        if not self._lock.acquire(timeout=_LONGEST_WAIT_SECONDS):
            raise Undelivered("busy", "missed opt-outs are still being fetched")
        try:
            began, lasts = clock(), _FAILURE_STANDS_FOR if self._failure else _GOOD_FOR
            if self._ended is None or not timedelta() <= began - self._ended < lasts:
                try:
                    fetch(self._checked_to)
                    self._checked_to, self._failure = began, None
                except Undelivered as failure:
                    self._failure = failure.reason
                self._ended = clock()
            if self._failure:
                raise Undelivered("busy", f"missed opt-outs cannot be fetched: {self._failure}")
        finally:
            self._lock.release()
