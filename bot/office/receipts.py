"""Sends that a provider has accepted, until the ledger says so. In a rush they share a commit.

A receipt that is lost, as in a crash, is made good when its message's lease runs out and the provider is asked.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.business.settings import Business
from bot.messaging.thread import Thread

# A rush is this many sends in this time.
RUSH, _RUSH_SECONDS = 10, 0.2
_GATHER_SECONDS = 0.05


class Receipt(NamedTuple):
    contact: str
    business: Business
    record: Callable[[Thread], None]  # Does nothing the second time.


class Receipts:
    def __init__(self, wait: Callable[[float], object], clock: Callable[[], float] = time.monotonic) -> None:
        self._wait, self._clock, self._lock = wait, clock, threading.Lock()
        self._latest: deque[float] = deque(maxlen=RUSH)
        self._waiting: dict[str, Receipt] = {}  # A contact has one message with the provider at a time.
        self._is_gathering = False

    def waiting_for(self, contact: str) -> Receipt | None:
        return self._waiting.get(contact)

    @contextmanager
    def gathered_with(self, receipt: Receipt) -> Iterator[list[Receipt]]:
        """Those for the caller to record, in the order of their locks. Empty if another thread will record it."""
        batch = self._gather(receipt)
        try:
            yield batch
        finally:
            with self._lock:
                for recorded in batch:
                    if self._waiting.get(recorded.contact) is recorded:
                        del self._waiting[recorded.contact]

    def _gather(self, receipt: Receipt) -> list[Receipt]:
        with self._lock:
            self._waiting[receipt.contact] = receipt
            self._latest.append(self._clock())
            if self._is_gathering:
                return []
            if len(self._latest) < RUSH or self._latest[-1] - self._latest[0] > _RUSH_SECONDS:
                return [receipt]
            self._is_gathering = True
        self._wait(_GATHER_SECONDS)
        with self._lock:
            self._is_gathering = False
            return [self._waiting[contact] for contact in sorted(self._waiting)]
