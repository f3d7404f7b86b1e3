"""Telling staff, once, of something that concerns the whole business and not one client's thread."""

import logging
from datetime import datetime
from typing import Final

from storage import jobs, problems
from storage.database import Connection
from storage.jobs import Job
from storage.problems import Problem

log = logging.getLogger(__name__)

WARN_STAFF = "call warn_staff"
RESTORING = "restoring"  # Open from the loading of a backup until it has been reconciled. No server starts meanwhile.
RESTORED = "restored"  # Open from then until staff have put back what was lost.
IN_DOUBT: Final = "in_doubt"  # In a contact's tally, from a restore until staff have dealt with their thread.


def report(
    db: Connection,
    business: str,
    name: str,
    description: str,
    now: datetime,
    *,
    failing: bool = False,
    until: datetime | None = None,
) -> bool:
    """Show it in the console and, if it is new, log it and alert staff. True if it is new.

    One that is `failing` also shows in /healthz, and stays until it is cleared. The description must hold no client's
    name, number or text, because erasure does not reach it.
    """
    is_new = problems.add(db, Problem(business, name, description, now, until, failing))
    if is_new:
        jobs.add(db, [Job(jobs.new_id(), business, None, WARN_STAFF, now, payload={"name": name})])
        log.warning("For staff: %s", description, extra={"business": business})
    return is_new


def clear(db: Connection, business: str, name: str) -> bool:
    """True if it was there."""
    return problems.remove(db, business, name)
