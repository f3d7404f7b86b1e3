"""A wave of invitations to 10,000 contacts, while other clients text."""

import secrets
import time
from collections.abc import Iterator
from datetime import datetime, timedelta

from bench import businesses, conversations, rows
from bench.backends import Backend, sqlite
from bench.conversations import from_new_clients, play
from bench.figures import Figure, percentile
from bench.provider import stand_in
from bench.servers import running, scratch_folder, serve
from bench.timers import live_waits
from bot.environment import Environment
from bot.runtime.startup import open_runtime
from storage.database import Connection
from storage.tables.core import contacts

_CONTACTS = 10_000
_LONGEST = 35  # Seconds. The wave is under way throughout, whether or not it is over by then.


def _fill(db: Connection) -> list[str]:
    numbers = [client.address for client in rows.add_contacts(db, _CONTACTS)]
    db.execute(contacts.update().values(marketing=True))
    rows.settle(db)
    return numbers


def measure(backend: Backend = sqlite) -> Iterator[Figure]:
    """Unpaced, which is the hard case: at a real sender's pace, a wave takes one contact every two seconds."""
    now = datetime.now(businesses.ZONE)
    wave = {"group": "everyone", "at": f"{now:%Y-%m-%d %H:%M}"}
    when = f"{now + timedelta(days=2):%Y-%m-%d} 09:00"
    settings = {
        "extras": ["invite_waves"],
        "sends_per_second": 10_000,
        "marketing_hours": "09:00-20:00",
        "invitations": {
            "park": {"say": "Join us!", "service": businesses.CROWDED_CLASS, "when": when, "waves": [wave]}
        },
    }
    with scratch_folder() as folder, backend() as environment, stand_in(0) as provider:
        workspace = businesses.studio(folder / "studio", **settings)
        environment["TEXTDESK_SECRET_KEY"] = secrets.token_hex(32)
        open_runtime([workspace], Environment(environment)).database.close()
        with rows.opened(environment["TEXTDESK_DATABASE_URL"]) as database:
            numbers = database.write(_fill)
            with running(serve(workspace), provider, environment) as server:
                play(server, from_new_clients(conversations.class_bookings(), 8))

                def sent() -> int:
                    return sum(not provider.inbox(number).empty() for number in numbers)

                began, before = time.time(), sent()
                waits = live_waits(server, is_over=lambda: time.time() - began > _LONGEST or sent() == _CONTACTS)
                seconds, during = time.time() - began, sent() - before
    if not during:
        raise RuntimeError("no invitation was sent while the clients texted")
    name = "A wave to 10,000:"
    yield Figure(f"{name} live reply, p99", percentile(waits, 99), " s", at_most=1, note=f"of {len(waits)} texts")
    yield Figure(f"{name} live reply, worst", max(waits), " s", at_most=1)
    yield Figure(f"{name} invitations sent", during / seconds, "/s", note=f"{during:,} in {seconds:.0f} s")
