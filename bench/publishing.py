"""How soon a saved edit answers clients, and how fast a file is imported."""

import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timedelta

from bench import businesses
from bench.conversations import new_number
from bench.figures import Figure, median_of
from bench.provider import stand_in
from bench.servers import running, scratch_folder, serve
from bot.features.importing.importer import import_file
from bot.rehearsal.stage import Stage
from bot.workspace.workspace import Workspace

_SAVES = 5
_ROWS = 3000
_LONGEST_WAIT = 10


def measure() -> Iterator[Figure]:
    yield _saves()
    yield from _imports()


def _saves() -> Figure:
    readings = []
    with scratch_folder() as home, stand_in() as provider:
        folder = businesses.studio(home / "studio")
        (folder / "flows").mkdir()
        with running(serve(folder), provider) as server:
            for save in range(_SAVES):
                flow = f"flow: quiz\nstarts:\n  keyword: quiz\nsteps:\n  tell:\n    say: Edit {save}.\n"
                businesses.with_flow(folder, "quiz", flow)
                began = time.perf_counter()
                while f"Edit {save}." not in server.text(new_number(), "quiz").text:
                    if time.perf_counter() - began > _LONGEST_WAIT:
                        raise RuntimeError("a saved edit never reached a client")
                    time.sleep(0.05)
                readings.append(time.perf_counter() - began)
    return median_of("From saving a flow to its first reply", readings, " s", at_most=3)


def _imports() -> Iterator[Figure]:
    now, numbers = datetime.now(businesses.ZONE), [new_number() for _ in range(_ROWS)]
    days = (now.date() + timedelta(days=2 + row % 80) for row in range(_ROWS))
    files = {
        "contacts, with consent": ["phone,name,consent date,consent source,consent wording"]
        + [f"{number},Ana Roy,2020-11-20,paper form,Text me news and offers" for number in numbers],
        "bookings": ["phone,service,date,start"]
        + [f"{number},yoga,{day},6pm" for number, day in zip(numbers, days, strict=True)],
    }
    with scratch_folder() as home, closing(Stage(Workspace.read(businesses.studio(home / "studio")), now)) as stage:
        for kind, lines in files.items():
            began = time.perf_counter()
            import_file(stage.runtime, stage.tenant.business.id, "old.csv", "\n".join(lines).encode(), author=None)
            yield Figure(f"Import of {kind}", _ROWS / (time.perf_counter() - began), "/s", note=f"{_ROWS:,} rows")
