"""A wave of invitations to 10,000 contacts, while other clients text."""

import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from bench import businesses, rows
from bench.backends import serving_rows, sqlite
from bench.figures import Figure
from bench.timers import live_figures, live_waits
from storage.database import Connection
from storage.tables.core import contacts

_CONTACTS = 10_000
_LONGEST = 35  # Seconds. The wave is under way throughout, whether or not it is over by then.


def _fill(db: Connection) -> list[str]:
    numbers = [client.address for client in rows.add_contacts(db, _CONTACTS)]
    db.execute(contacts.update().values(marketing=True))
    rows.settle(db)
    return numbers


def measure() -> Iterator[Figure]:
    """Sends are unpaced, which is the hard case: at a real sender's pace, a wave takes one contact in two seconds."""
    now = datetime.now(businesses.ZONE)
    wave = {"group": "everyone", "at": f"{now:%Y-%m-%d %H:%M}"}
    when = f"{now + timedelta(days=2):%Y-%m-%d} 09:00"
    park = {"say": "Join us!", "service": businesses.CROWDED_CLASS, "when": when, "waves": [wave]}
    settings: dict[str, Any] = {"extras": ["invite_waves"], "invitations": {"park": park}}
    settings |= {"sends_per_second": 10_000, "marketing_hours": "09:00-20:00"}
    with serving_rows(sqlite, _fill, **settings) as (server, numbers):
        sent = partial(server.provider.count_reached, numbers)
        began, before = time.time(), sent()
        waits = live_waits(server, is_over=lambda: time.time() - began > _LONGEST or sent() == _CONTACTS)
        seconds, during = time.time() - began, sent() - before
    if not during:
        raise RuntimeError("no invitation was sent while the clients texted")
    name = "A wave to 10,000:"
    yield from live_figures(name, waits)
    yield Figure(f"{name} invitations sent", during / seconds, "/s", note=f"{during:,} in {seconds:.0f} s")
