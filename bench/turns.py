"""What a turn costs in CPU, from its webhook to its send."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import product

from bench import businesses, conversations, rows
from bench.backends import Backend, serving
from bench.conversations import Turn, from_new_clients, new_number, play
from bench.figures import Figure, median_of, ratio_of
from bench.provider import stand_in
from bench.servers import FLOOR, Server, running, scratch_folder, serve

_CLIENTS_A_ROUND = 60
_GOAL = 1.55  # Times the floor. Above 1.95 a turn is less than twice as fast as the fastest durable Rasa.
_CONTACTS = 100_000


def _rounds_of(
    server: Server, script: Iterator[list[Turn]], *, check: bool = True, pause: float = 0
) -> Callable[[], float]:
    def one_round() -> float:
        chats = from_new_clients(script, _CLIENTS_A_ROUND)
        return server.cpu_ms_a_turn(lambda: play(server, chats, check=check, pause=pause))

    return one_round


def _interleaved(rounds: int, *measures: Callable[[], float]) -> list[list[float]]:
    """Gives the readings of each measure. A first round warms up, and is dropped."""
    readings = [[measure() for measure in measures] for _ in range(1 + rounds)]
    return [list(column) for column in zip(*readings[1:], strict=True)]


def against_the_floor(rounds: int) -> Iterator[Figure]:
    with scratch_folder() as folder, stand_in() as provider, ExitStack() as servers:
        commands = serve(businesses.studio(folder / "studio")), FLOOR, serve(businesses.groomer(folder / "groomer"))
        studio, bare, groomer = (servers.enter_context(running(command, provider)) for command in commands)
        classes, appointments = conversations.class_bookings(), conversations.appointment_bookings()
        for name, pause in (("back to back", 0), ("5 ms apart", 0.005), ("25 ms apart", 0.025)):
            of_classes, floor, of_appointments = _interleaved(
                rounds,
                _rounds_of(studio, classes, pause=pause),
                _rounds_of(bare, conversations.class_bookings(), check=False, pause=pause),
                _rounds_of(groomer, appointments, pause=pause),
            )
            yield median_of(f"The floor, {name}", floor, " ms")
            yield median_of("Booking classes", of_classes, " ms")
            yield median_of("Booking appointments", of_appointments, " ms")
            yield ratio_of("Classes against the floor", of_classes, floor, _GOAL)
            yield ratio_of("Appointments against the floor", of_appointments, floor, _GOAL)


def delivery_reports(backend: Backend) -> Iterator[Figure]:
    """Twilio reports each message twice: as sent, and as delivered."""
    with serving(backend) as server:
        turn = _rounds_of(server, conversations.class_bookings())
        [readings] = _interleaved(3, turn)
        before = server.cpu_seconds()
        for message, status in product(server.provider.arrivals, ("sent", "delivered")):
            server.report(message, status)
        reports = (server.cpu_seconds() - before) * 1000 / len(server.provider.arrivals)
    yield median_of("Booking classes", readings, " ms")
    yield Figure("A reply's two delivery reports", reports, " ms")


def large_against_small(rounds: int) -> Iterator[Figure]:
    with serving() as small_studio, serving(write_workspace=businesses.large_studio) as large_studio:
        large_studio.database.write(lambda db: rows.add_contacts(db, _CONTACTS))
        each = (_rounds_of(server, conversations.class_bookings()) for server in (small_studio, large_studio))
        small, large = _interleaved(rounds, *each)
    yield median_of("The small studio", small, " ms")
    yield median_of("The large studio", large, " ms")
    yield ratio_of("Large against small", large, small, 1.3)


def late_against_early(rounds: int) -> Iterator[Figure]:
    cycle = conversations.regular()
    first_ten = [*cycle[:3], Turn("Ana", "Thanks"), *cycle[3:], cycle[0], *cycle[2:]]
    with serving(write_workspace=partial(businesses.studio, replies_in_ten_minutes=10_000)) as server:
        regulars = [new_number() for _ in range(3)]
        play(server, [(number, first_ten + cycle * 190) for number in regulars])

        def cpu_for(numbers: list[str], turns: list[Turn]) -> float:
            return server.cpu_ms_a_turn(lambda: play(server, [(number, turns) for number in numbers]))

        def newcomers() -> float:
            numbers = [new_number() for _ in range(24)]
            play(server, [(number, first_ten[:6]) for number in numbers])
            return cpu_for(numbers, cycle)

        early, late = _interleaved(rounds, newcomers, lambda: cpu_for(regulars, cycle * 8))
    yield median_of("Turns 7 to 11", early, " ms")
    yield median_of("Turns from the 1,001st", late, " ms")
    yield ratio_of("A contact's 1,000th turn against their 10th", late, early, 1.1)
