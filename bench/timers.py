"""Timers and sends, on a real server with the real clock."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from bench import conversations, rows
from bench.backends import Backend, serving_rows
from bench.conversations import Chat, from_new_clients
from bench.figures import Figure, percentile
from bench.servers import Server
from storage import jobs
from storage.bookings import Booking
from storage.database import Connection

_UNPACED = {"sends_per_second": 10_000}
_NOTICE = timedelta(seconds=2)  # Long enough to commit timers before the first is due.
_IDLE_SECONDS = 15
_LONGEST_BURST = 60
_BETWEEN_LIVE_TEXTS = 0.1


@dataclass
class Site:
    """A running studio, and the bookings that it can be made to remind clients of."""

    server: Server
    bookings: list[Booking]
    numbers: list[str]  # One for each booking.

    def remind(self, apart: timedelta = timedelta()) -> datetime:
        """Gives the moment when the first reminder is due."""
        first = datetime.now(UTC) + _NOTICE
        self.server.database.write(lambda db: rows.add_reminders(db, self.bookings, first, apart))
        return first

    def arrivals(self) -> list[float]:
        """Waits for every client's reminder, and gives the time at which each reached the provider."""
        arrivals = [self.server.provider.next_to(number) for number in self.numbers]
        if wrong := [arrival.text for arrival in arrivals if "Still coming" not in arrival.text]:
            raise RuntimeError(f"this was sent in place of a reminder: {wrong[0]!r}")
        return [arrival.at for arrival in arrivals]


@contextmanager
def _site(
    backend: Backend, settings: dict[str, Any], booked: int, delay: float = 0, pending: int = 0
) -> Iterator[Site]:
    def fill(db: Connection) -> tuple[list[Booking], list[str]]:
        clients = rows.add_contacts(db, max(booked, pending // 10))
        if pending:
            rows.add_distant_timers(db, clients, each=10)
        bookings = rows.add_bookings(db, clients[:booked])
        rows.settle(db)
        return bookings, [client.address for client in clients[:booked]]

    with serving_rows(backend, fill, delay, **settings) as (server, (bookings, numbers)):
        yield Site(server, bookings, numbers)


def with_a_million_pending(backend: Backend) -> Iterator[Figure]:
    apart = timedelta(milliseconds=23)  # It shares no factor with a poller's round period.
    with _site(backend, _UNPACED, booked=500, pending=1_000_000) as site:
        time.sleep(1)
        idle = site.server.share_of_a_core(_IDLE_SECONDS)
        first = site.remind(apart)
        lateness = [at - (first + index * apart).timestamp() for index, at in enumerate(site.arrivals())]
    yield Figure("A million timers: idle, of one core", idle * 100, "%", at_most=1)
    note = f"worst {max(lateness):.2f} s of {len(lateness)}"
    yield Figure("A million timers: due to sent, p99", percentile(lateness, 99), " s", at_most=1, note=note)


def live_waits(server: Server, is_over: Callable[[], bool]) -> list[float]:
    """New clients text at a steady rate, whether or not earlier ones were answered, so that a stall counts in full."""

    def wait(chat: Chat, since: float) -> float:
        number, (turn, *_) = chat
        reply = server.text(number, turn.text)
        turn.check(reply.text)
        return reply.at - since

    script, began = conversations.class_bookings(), time.time()
    waits: list[Future[float]] = []
    with ThreadPoolExecutor(32) as clients:
        for count in range(int(_LONGEST_BURST / _BETWEEN_LIVE_TEXTS)):
            moment = began + count * _BETWEEN_LIVE_TEXTS
            time.sleep(max(0, moment - time.time()))
            waits.append(clients.submit(wait, from_new_clients(script, 1)[0], moment))
            if count % 10 == 9 and is_over():
                break
    return [each.result() for each in waits]


def live_figures(name: str, waits: list[float]) -> Iterator[Figure]:
    yield Figure(f"{name} live reply, p99", percentile(waits, 99), " s", at_most=1, note=f"of {len(waits)} texts")
    yield Figure(f"{name} live reply, worst", max(waits), " s", at_most=1)


def during_a_burst(backend: Backend, *, paced: bool) -> Iterator[Figure]:
    with _site(backend, {} if paced else _UNPACED, booked=10_000) as site:
        due = site.remind()

        def untouched() -> int:
            with site.server.database.read() as db:
                return jobs.count_overdue(db, due)

        time.sleep(max(0, due.timestamp() - time.time()))
        waits = live_waits(site.server, is_over=lambda: not untouched())
        seconds, taken = time.time() - due.timestamp(), len(site.bookings) - untouched()
        sent = site.server.provider.count_reached(site.numbers)
    if sent < (1 if paced else taken / 2):
        raise RuntimeError(f"{taken} reminders were taken up, but only {sent} were sent")
    name = f"10,000 reminders, {'paced' if paced else 'unpaced'}:"
    yield from live_figures(name, waits)
    yield Figure(f"{name} taken up", taken / seconds, "/s", note=f"{taken:,} in {seconds:.0f} s, {sent:,} sent")


def with_a_slow_provider(backend: Backend) -> Iterator[Figure]:
    with _site(backend, _UNPACED, booked=1_500, delay=0.3) as site:
        before = site.server.cpu_seconds()
        site.remind()
        # The first calls all start at once, with none to wait for, which would flatter the rate.
        times = sorted(site.arrivals())[200:]
        note = f"{(site.server.cpu_seconds() - before) * 1000 / len(site.numbers):.1f} ms of CPU a reminder"
    rate = (len(times) - 1) / (times[-1] - times[0])
    yield Figure("Sends a second, at 300 ms a call", rate, "/s", at_least=100, note=note)
