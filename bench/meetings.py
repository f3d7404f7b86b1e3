"""How long it takes to propose times, and to read a calendar feed."""

import random
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from bench.figures import Figure, median_of, seconds_for
from bot.channels.feeds.process import read_apart
from bot.channels.slack.payloads import Person
from bot.channels.slack.people import note_person
from bot.features.team.calendars import HORIZON
from bot.rehearsal.stage import Stage
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from storage import contacts, preferences
from storage.database import Connection

_NOW = datetime(2027, 2, 24, 15, tzinfo=UTC)  # So that next month has both changes of the clocks.
_NAMES = ("ana", "ben", "cy", "dee", "eli", "fay", "gus", "hal", "ida", "jo")
_ZONES = ("America/New_York", "Europe/Berlin", "Asia/Kolkata")
_ROUNDS = 15
_EVENTS = 3000


def _give_calendars(db: Connection, stage: Stage, meetings_each: int) -> None:
    chance, half_hours = random.Random(1), range(int(_NOW.timestamp()), int((_NOW + HORIZON).timestamp()), 1800)
    for address in stage.addresses.values():
        contact = contacts.find(db, stage.tenant.business.id, address)
        assert contact
        busy = [[start, start + 1800] for start in sorted(chance.sample(half_hours, meetings_each))]
        preferences.save(db, preferences.Preferences(contact.id, feed="read", feed_tried=stage.now, busy=busy))


def _proposals(meetings_each: int, rule: str) -> list[float]:
    """Times the whole turn, from the text to the sent reply. The feeds have just been read."""
    request, readings = f"min with @{' @'.join(_NAMES[1:])} next month{rule}", []
    with closing(Stage(Workspace.read(SHIPPED_ROOT / "flows" / "starters" / "team"), _NOW)) as stage:
        for number, name in enumerate(_NAMES):
            stage.addresses[name] = f"slack:U{number:08}"
            note_person(stage.runtime, stage.tenant, stage.addresses[name], Person(name, _ZONES[number % 3], "en"))
        for turn in range(_ROUNDS):
            stage.wait(timedelta(minutes=11))
            stage.runtime.database.write(partial(_give_calendars, stage=stage, meetings_each=meetings_each))
            began = time.process_time()
            stage.text(_NAMES[0], f"{30 + turn} {request}")
            readings.append((time.process_time() - began) * 1000)
            assert any("\n3. " in each["text"] for each in stage.new_entries() if each["event"] == "message.sent")
    return readings


def _feed() -> list[float]:
    starts = (_NOW + HORIZON - timedelta(hours=9 * number) for number in range(_EVENTS))
    events = (
        f"BEGIN:VEVENT\nUID:{number}\nDTSTART:{start:%Y%m%dT%H%M%SZ}\n"
        f"DTEND:{start + timedelta(hours=1):%Y%m%dT%H%M%SZ}\nSUMMARY:A meeting\n"
        + ("" if number % 100 else "RRULE:FREQ=WEEKLY\n")
        + "END:VEVENT\n"
        for number, start in enumerate(starts)
    )
    feed = f"BEGIN:VCALENDAR\n{''.join(events)}END:VCALENDAR\n".encode()
    read = partial(read_apart, feed, "", ZoneInfo(_ZONES[0]), _NOW, _NOW + HORIZON, seconds=60)
    return [seconds_for(read) for _ in range(3)]


def measure() -> Iterator[Figure]:
    yield median_of("Proposals for 10 over 31 days, busy calendars", _proposals(400, ""), " ms", at_most=100)
    yield median_of("The same, empty calendars", _proposals(0, ""), " ms", at_most=100)
    yield median_of("The same, busy calendars, any 5 will do", _proposals(400, ", any 5"), " ms", at_most=100)
    yield median_of(f"Reading a feed of {_EVENTS:,} events", _feed(), " s")
