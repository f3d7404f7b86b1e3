"""What is out of order just now, for /healthz and the console."""

from collections.abc import Collection
from datetime import datetime, timedelta

from bot.messaging import outbox
from bot.runtime.runtime import Runtime
from storage import jobs, problems
from storage.database import Connection
from storage.jobs import PRESUMED_DEAD

NO_WORKER = "No worker is alive, so nothing is being sent. Start one with: textdesk worker"

_TOO_LONG = timedelta(minutes=1)


def faults(runtime: Runtime) -> list[str]:
    """A sentence for each. Raises if the database cannot be read or written."""
    database, now = runtime.database, runtime.clock()
    if cause := database.disk_fault:
        return [f"The database cannot be written to: {cause}."]
    with database.read() as db:
        found = [each.description for each in problems.open_for(db, runtime.tenants, now) if each.failing]
        if runtime.tenants.keys() <= jobs.served_since(db, now - PRESUMED_DEAD):
            return found + backlog(db, runtime.tenants, now)
    # A worker that is alive looks dead if it cannot write.
    database.write(lambda db: jobs.try_writing(db, now), patient=False)
    return [NO_WORKER, *found]


def backlog(db: Connection, businesses: Collection[str], now: datetime) -> list[str]:
    found = []
    failing = jobs.failing(db, businesses, outbox.SEND)
    if failing and (lasted := now - failing.since) >= _TOO_LONG:
        found.append(
            f"Sending has been failing for {_minutes(lasted)} ({failing.reason}). "
            f"Clients whose messages are waiting, and will be tried again: {failing.contacts}."
        )
    if (due := jobs.next_due(db, businesses, now - _TOO_LONG)) is not None:
        found.append(f"Messages and timers are running {_minutes(now - due)} late.")
    return found


def _minutes(length: timedelta) -> str:
    minutes = length // timedelta(minutes=1)
    return "a minute" if minutes == 1 else f"{minutes} minutes"
