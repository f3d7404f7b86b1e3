"""Run the benchmarks, and print each figure beside its target."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from bench import (
    backends,
    checking,
    commands,
    events,
    machine,
    publishing,
    records,
    replay,
    slack,
    starting,
    timers,
    turns,
)
from bench.backends import Backend
from bench.figures import Figure

Lines = Iterable[Figure | str]


def on_each_backend(measure: Callable[[Backend], Lines]) -> Iterator[Figure | str]:
    yield " On SQLite"
    yield from measure(backends.sqlite)
    if backends.has_postgres_and_redis():
        yield " On PostgreSQL with RQ"
        yield from measure(backends.postgres_with_rq)
    else:
        yield f" On PostgreSQL with RQ: skipped. Set {backends.POSTGRES} and {backends.REDIS}"


def bursts(backend: Backend) -> Lines:
    return chain(timers.during_a_burst(backend, paced=True), timers.during_a_burst(backend, paced=False))


def understanding() -> Lines:
    """In a process of its own, since it times the first reading of the languages."""
    printed = subprocess.check_output([sys.executable, "-m", "bench.understanding"], text=True)
    return [f"  {line}" for line in printed.splitlines()]


# Each has a title, and a function of the number of rounds.
SECTIONS: dict[str, tuple[str, Callable[[int], Lines]]] = {
    "turn": ("CPU per turn, against the floor", turns.against_the_floor),
    "large": ("CPU per turn, in a large business", turns.large_against_small),
    "history": ("CPU per turn, after a long history", turns.late_against_early),
    "start": ("Starting a server", lambda rounds: chain(starting.first_reply(rounds), starting.memory())),
    "timers": ("Timers", lambda _: on_each_backend(timers.with_a_million_pending)),
    "burst": ("Live replies in a burst of reminders", lambda _: on_each_backend(bursts)),
    "sends": ("A slow provider", lambda _: on_each_backend(timers.with_a_slow_provider)),
    "commands": ("Commands, from a cold start", commands.cold_starts),
    "slack": ("Slack", lambda _: slack.measure()),
    "editing": (
        "Checking, replaying, publishing and importing",
        lambda _: chain(checking.measure(), replay.measure(), publishing.measure()),
    ),
    "records": ("Exporting and verifying", lambda _: records.measure()),
    "events": ("Events from other systems", lambda _: events.measure()),
    "understanding": ("Understanding", lambda _: understanding()),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 21), metavar="N", help="1 to 20 (default: 5)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section '{unknown[0]}'. Choose from {', '.join(SECTIONS)}")
    print(machine.describe())
    for name in arguments.sections or SECTIONS:
        title, measure = SECTIONS[name]
        print(f"\n{title} ({name})", flush=True)
        for line in measure(arguments.rounds):
            print(line, flush=True)


if __name__ == "__main__":
    main()
