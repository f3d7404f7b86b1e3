"""Sends that a provider has accepted, until the ledger says so. In a rush they share a commit.

A receipt that is lost, as in a crash, is made good when its message's lease runs out and the provider is asked.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.business.settings import Business
from bot.messaging.thread import Thread

# A rush is this many sends in this time.
RUSH, _RUSH_SECONDS = 10, 0.2
_GATHER_SECONDS = 0.05


@dataclass(eq=False)
class Receipt:
    contact: str
    business: Business
    record: Callable[[Thread], None]  # Does nothing the second time.


class Receipts:
    def __init__(self, wait: Callable[[float], object], clock: Callable[[], float] = time.monotonic) -> None:
        self._wait, self._clock, self._lock = wait, clock, threading.Lock()
        self._latest: deque[float] = deque(maxlen=RUSH)
        self._waiting: list[Receipt] = []
        self._is_gathering = False

    def waiting_for(self, contact: str) -> list[Receipt]:
        return [receipt for receipt in self._waiting if receipt.contact == contact]

    @contextmanager
    def gathered_with(self, receipt: Receipt) -> Iterator[list[Receipt]]:
        """Those for the caller to record. Empty if another thread will record it."""
        batch = self._gather(receipt)
        try:
            yield batch
        finally:
            with self._lock:
                self._waiting = [each for each in self._waiting if each not in batch]

    def _gather(self, receipt: Receipt) -> list[Receipt]:
        with self._lock:
            self._waiting.append(receipt)
            self._latest.append(self._clock())
            if self._is_gathering:
                return []
            if len(self._latest) < RUSH or self._latest[-1] - self._latest[0] > _RUSH_SECONDS:
                return [receipt]
            self._is_gathering = True
        self._wait(_GATHER_SECONDS)
        with self._lock:
            self._is_gathering = False
            return list(self._waiting)
