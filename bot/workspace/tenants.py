"""Each business at its current version, whichever process published that."""

import logging
import threading
import time
from collections import UserDict
from collections.abc import Iterable

from bot.engine.tenant import Tenant
from bot.workspace.faults import WorkspaceError
from bot.workspace.publishing import open_version
from storage import businesses
from storage.database import UNAVAILABLE, Database

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_AFTER_A_FAILURE = 3
_LONGEST_WAIT = 2


class CurrentTenants(UserDict[str, Tenant]):
    """Looking a business up asks the database for newer versions, at most twice a second, so it needs no thread."""

    def __init__(self, database: Database, tenants: Iterable[Tenant]) -> None:
        super().__init__()
        self.data = {tenant.business.id: tenant for tenant in tenants}
        self._database, self._looking, self._next_look = database, threading.Lock(), 0.0
        self._unreadable: dict[str, int] = {}

    def __getitem__(self, business: str) -> Tenant:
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

    def __setitem__(self, business: str, tenant: Tenant) -> None:
        if business not in self.data or tenant.version > self.data[business].version:
            self.data[business] = tenant

    def _catch_up(self) -> None:
        with self._database.autocommit() as db:
            current = businesses.current_versions(db)
        for business, tenant in self.data.items():
            if current.get(business, 0) > max(tenant.version, self._unreadable.get(business, 0)):
                self._open(tenant, current[business])

    def _open(self, tenant: Tenant, version: int) -> None:
        business, about = tenant.business.id, {"business": tenant.business.id}
        try:
            with self._database.read() as db:
                self[business] = open_version(db, business, version, tenant.public_url)
        except WorkspaceError as error:
            self._unreadable[business] = version
            message = "This process cannot read version %d, so it stays on %d. Is it an older release? %s"
            log.error(message, version, tenant.version, error, extra=about)
        else:
            log.info("Now on version %d of %s", version, tenant.business.name, extra=about)
