"""How fast `textdesk replay` goes, from a cold start, over conversations that a real server had."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from bench import businesses, conversations
from bench.figures import Figure
from bench.provider import stand_in
from bench.servers import TEXTDESK, bare_environment, running, scratch_folder, serve

_CLIENTS = 600


def measure() -> Iterator[Figure]:
    with scratch_folder() as folder, stand_in() as provider:
        studio = businesses.studio(folder / "studio")
        with running(serve(studio), provider) as server:
            turns = conversations.play(server, conversations.from_new_clients(conversations.class_bookings(), _CLIENTS))
            environment = bare_environment(Path(server.database_url.removeprefix("sqlite:///")).parent)
            began = time.perf_counter()
            printed = subprocess.check_output([TEXTDESK, "replay", studio], env=environment, text=True)
            seconds = time.perf_counter() - began
    if f"Replayed {turns:,} turns" not in printed or "no difference" not in printed:
        raise RuntimeError(f"the replay printed: {printed}")
    yield Figure("Turns replayed a second", turns / seconds, "", at_least=300, note=f"{turns:,} turns, start included")
