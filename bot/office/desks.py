"""Each business at its current version, whichever process published that."""

import logging
import threading
import time
from collections import UserDict
from collections.abc import Iterable

from bot.engine.desk import Desk
from bot.workspace.faults import WorkspaceError
from bot.workspace.publishing import open_version
from storage import businesses
from storage.database import UNAVAILABLE, Database

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_AFTER_A_FAILURE = 3
_LONGEST_WAIT = 2


class CurrentDesks(UserDict[str, Desk]):
    """Looking a desk up asks the database for newer versions, at most twice a second, so it needs no thread."""

    def __init__(self, database: Database, desks: Iterable[Desk]) -> None:
        super().__init__()
        self.data = {desk.business.id: desk for desk in desks}
        self._database, self._looking, self._next_look = database, threading.Lock(), 0.0
        self._unreadable: dict[str, int] = {}

    def __getitem__(self, business: str) -> Desk:
        # The wait is bounded because the caller may hold the very connection that another thread's look needs.
        if time.monotonic() >= self._next_look and self._looking.acquire(timeout=_LONGEST_WAIT):
            try:
                if time.monotonic() >= self._next_look:
                    self._catch_up()
                    self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
            except UNAVAILABLE:
                self._next_look = time.monotonic() + _SECONDS_AFTER_A_FAILURE
            finally:
                self._looking.release()
        return self.data[business]

    def __setitem__(self, business: str, desk: Desk) -> None:
        if business not in self.data or desk.version > self.data[business].version:
            self.data[business] = desk

    def _catch_up(self) -> None:
        with self._database.autocommit() as db:
            current = businesses.current_versions(db)
        for business, desk in self.data.items():
            if current.get(business, 0) > max(desk.version, self._unreadable.get(business, 0)):
                self._open(desk, current[business])

    def _open(self, desk: Desk, version: int) -> None:
        business, about = desk.business.id, {"business": desk.business.id}
        try:
            with self._database.read() as db:
                self[business] = open_version(db, business, version, desk.public_url)
        except WorkspaceError as error:
            self._unreadable[business] = version
            message = "This process cannot read version %d, so it stays on %d. Is it an older release? %s"
            log.error(message, version, desk.version, error, extra=about)
        else:
            log.info("Now on version %d of %s", version, desk.business.name, extra=about)
