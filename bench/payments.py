"""What a pass adds to a booking, and how soon the checkout page answers."""

import re
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from functools import partial
from itertools import count

from bench import businesses
from bench.figures import Figure, median_of, percentile, ratio_of
from bench.servers import scratch_folder
from bot.features.payments import staff_payments
from bot.rehearsal.stage import Stage
from bot.runtime.runtime import real_time
from bot.web.app import base_app
from bot.workspace.workspace import Workspace

_ROUNDS, _BOOKINGS_A_ROUND = 15, 16
_PAGES = 200
_PASSES = {"ten": {"name": "Ten classes", "credits": 10, "lasts": "90 days"}}
_numbers = count()


def _stage(workspace: Workspace) -> closing[Stage]:
    return closing(Stage(workspace, real_time()))


def _cpu_a_booking(stage: Stage, day: int, *, has_pass: bool) -> float:
    """Times both turns and their sends, without the web server, whose share would flatter the ratio."""
    names = [f"client {next(_numbers)}" for _ in range(_BOOKINGS_A_ROUND)]
    date = stage.tenant.business.local(stage.now + timedelta(days=day)).date()
    for name in names:
        stage.text(name, "hello")
        if has_pass:
            give = partial(staff_payments.grant_pass, kind="ten", by="staff")
            staff_payments.at_address(stage.runtime, stage.tenant, stage.address_of(name), give)
    stage.wait(timedelta(minutes=5))
    stage.new_entries()
    began = time.process_time()
    for name in names:
        stage.text(name, f"yoga {date:%B %d} 6pm")
        stage.text(name, "y")
    spent = time.process_time() - began
    wanted = "pass.spent" if has_pass else "booking.confirmed"
    assert sum(entry["event"] == wanted for entry in stage.new_entries()) == len(names)
    return spent * 1000 / len(names)


def _checkout_page(stage: Stage) -> Iterator[float]:
    for text in ("yoga tomorrow 6pm", "y"):
        stage.text("ana", text)
    [link] = re.findall(r"/pay/\w+", stage.new_entries()[-1]["text"])
    browser = base_app(stage.runtime).test_client()
    for _ in range(_PAGES):
        began = time.perf_counter()
        assert browser.get(link).status_code == 200
        yield (time.perf_counter() - began) * 1000


def measure() -> Iterator[Figure]:
    with scratch_folder() as folder:
        at_the_door = Workspace.read(businesses.studio(folder / "door"))
        with_passes = Workspace.read(businesses.studio(folder / "passes", passes=_PASSES, payment="50% deposit"))
    with _stage(at_the_door) as plain, _stage(with_passes) as paying:
        rounds = [
            (_cpu_a_booking(plain, day, has_pass=False), _cpu_a_booking(paying, day, has_pass=True))
            for day in range(2, 3 + _ROUNDS)
        ]
        pages = list(_checkout_page(paying))
    without, with_credits = zip(*rounds[1:], strict=True)
    yield median_of("A booking paid at the door", without, " ms")
    yield median_of("A booking with a credit", with_credits, " ms")
    yield ratio_of("With a credit against without", with_credits, without, 1.2)
    yield Figure("The checkout page, 95th percentile", percentile(pages, 95), " ms", 100)
    yield Figure("The checkout page, the first time", pages[0], " ms", 100)
