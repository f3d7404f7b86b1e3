"""A steady stream of texts to a large business. Texts go on time whether or not the earlier ones are answered."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from bench import businesses, conversations, rows
from bench.backends import Backend, serving
from bench.conversations import Turn, from_new_clients, play
from bench.figures import Figure, percentile

_A_SECOND = 100
_CALLERS = 32
_CONTACTS = 100_000
_TALKING_AT_ONCE = 1000
_DAYS_BOOKED = 88  # So that no class fills.


def _texts() -> Iterator[tuple[str, Turn]]:
    script = conversations.class_bookings(_DAYS_BOOKED)
    while True:
        chats = from_new_clients(script, _TALKING_AT_ONCE)
        yield from ((number, turns[step]) for step in range(4) for number, turns in chats if step < len(turns))


def steady(backend: Backend, minutes: float) -> Iterator[Figure]:
    count, memory = int(minutes * 60 * _A_SECOND), []
    waits: list[float] = []
    errors: list[Exception] = []

    def text(due: float, number: str, turn: Turn) -> None:
        try:
            reply = server.text(number, turn.text)
            turn.check(reply.text)
            waits.append(reply.at - due)
        except Exception as error:
            errors.append(error)

    with serving(backend, businesses.large_studio) as server:
        server.database.write(lambda db: rows.add_contacts(db, _CONTACTS))
        play(server, from_new_clients(conversations.class_bookings(), 20))
        with ThreadPoolExecutor(_CALLERS) as clients:
            began, cpu = time.time(), server.cpu_seconds()
            for index, (number, turn) in enumerate(islice(_texts(), count)):
                time.sleep(max(0, (due := began + index / _A_SECOND) - time.time()))
                clients.submit(text, due, number, turn)
                if index in (count // 3, 2 * count // 3, count - 1):
                    memory.append(server.resident_mb())
        busy = f"{(server.cpu_seconds() - cpu) / (time.time() - began):.0%} of a core"
    note = f"{count:,} texts in {minutes:g} minutes; median {percentile(waits, 50) * 1000:.0f} ms; {busy}"
    yield Figure("Text to reply, 95th percentile", percentile(waits, 95) * 1000, " ms", at_most=100, note=note)
    yield Figure("Errors", len(errors), "", at_most=0, note=str(errors[0]) if errors else "")
    note = ", ".join(f"{each:.0f} MB" for each in memory) + " after each third"
    yield Figure("Memory at the end, against a third of the way", memory[-1] / memory[0], "x", at_most=1.05, note=note)


def flat_out(backend: Backend) -> Iterator[Figure]:
    """Measures the rate at which a server that has fallen behind catches up."""
    with serving(backend) as server, ThreadPoolExecutor(_CALLERS) as clients:
        script = conversations.class_bookings(_DAYS_BOOKED)
        play(server, from_new_clients(script, 20))
        began = time.time()
        texts = sum(clients.map(lambda chat: play(server, [chat]), from_new_clients(script, 600)))
        rate = texts / (time.time() - began)
    yield Figure(f"Texts a second, from {_CALLERS} clients at once", rate, "/s", at_least=_A_SECOND)
