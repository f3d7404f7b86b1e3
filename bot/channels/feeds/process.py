"""Reading a feed in a process that can be stopped: a rule like "every 30 February" is searched for until 9999."""

import json
import re
import subprocess
import sys
from datetime import datetime
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from bot.channels.feeds.text import BrokenFeed

LARGEST_FEED = 10_000_000  # In bytes.

# Google's address for someone's main calendar holds their email address.
_OWNER = re.compile(r"/calendar/ical/([^/\s]+@[^/\s]+)/")


def read_apart(
    feed: bytes, url: str, zone: ZoneInfo, earliest: datetime, latest: datetime, *, seconds: float
) -> tuple[list[list[int]], bool]:
    """Gives the busy stretches in the feed that came from `url`, and whether they are all of them."""
    command = [sys.executable, "-P", "-m", __name__, zone.key, earliest.isoformat(), latest.isoformat()]
    # The owner goes with the feed, since anyone on this machine can see a command's arguments.
    owner = found[1] if (found := _OWNER.search(unquote(url))) else ""
    given = f"{owner}\n".encode() + feed
    try:
        done = subprocess.run(command, input=given, capture_output=True, timeout=seconds, check=True)
    except subprocess.SubprocessError:
        raise BrokenFeed("it takes too much to read") from None
    answer = json.loads(done.stdout)
    if isinstance(answer, str):
        raise BrokenFeed(answer)
    busy, is_whole = answer
    return busy, is_whole


def _main(zone: str, earliest: str, latest: str) -> None:
    from bot.channels.feeds.events import busy_times  # Only this process waits for the calendar libraries to load.

    owner, feed = sys.stdin.buffer.readline().decode().strip(), sys.stdin.buffer.read()
    ends = datetime.fromisoformat(earliest), datetime.fromisoformat(latest)
    try:
        print(json.dumps(busy_times(feed, ZoneInfo(zone), *ends, owner)))
    except BrokenFeed as fault:
        print(json.dumps(str(fault)))


if __name__ == "__main__":
    _main(*sys.argv[1:])
