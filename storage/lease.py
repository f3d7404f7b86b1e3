"""How long a claimed job is its claimant's own. Whatever must fit inside that time is derived from it."""

import os
from datetime import timedelta

SETTING, SHORTEST, LONGEST = "TEXTDESK_LEASE_SECONDS", 4, 60
USUAL_LEASE = timedelta(seconds=20)


def lease_of(seconds: str) -> timedelta | None:
    """None for a value that the setting may not have."""
    return timedelta(seconds=int(seconds)) if seconds in map(str, range(SHORTEST, LONGEST + 1)) else None


# A wrong value is refused with the other settings, when the database is opened.
LEASE = lease_of(os.environ.get(SETTING, "").strip()) or USUAL_LEASE
