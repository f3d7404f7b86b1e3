"""How fast each key may call this process."""

import threading
from datetime import datetime, timedelta

from storage.api_keys import Key

_BURST = timedelta(seconds=1)


class Rates:
    """A key's calls are booked one after another, and may run a second ahead of the clock."""

    def __init__(self) -> None:
        self._booked_until: dict[str, datetime] = {}
        self._lock = threading.Lock()

    def admit(self, key: Key, now: datetime) -> bool:
        with self._lock:
            until = max(self._booked_until.get(key.id, now), now) + _BURST // key.per_second
            if until > now + _BURST:
                return False
            self._booked_until[key.id] = until
            return True
