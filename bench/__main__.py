"""Run the benchmarks, and print each figure beside its target."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from bench import (
    backends,
    commands,
    console,
    events,
    load,
    machine,
    meetings,
    payments,
    publishing,
    records,
    slack,
    starting,
    timers,
    turns,
    waves,
)
from bench.backends import Backend
from bench.figures import Figure

Lines = Iterable[Figure | str]
Options = argparse.Namespace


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
    """Runs in a process of its own, since it times the first reading of the languages."""
    printed = subprocess.check_output([sys.executable, "-m", "bench.understanding"], text=True)
    return [f"  {line}" for line in printed.splitlines()]


def steady_load(options: Options) -> Lines:
    return on_each_backend(lambda backend: load.steady(backend, options.minutes))


def outside_events() -> Lines:
    return chain(waves.measure(), on_each_backend(events.measure))


def editing() -> Lines:
    return chain(commands.checking(), commands.replaying(), publishing.measure())


SECTIONS: dict[str, tuple[str, Callable[[Options], Lines]]] = {
    "turn": ("CPU per turn, against the floor", lambda options: turns.against_the_floor(options.rounds)),
    "reports": ("CPU per turn, and for its delivery reports", lambda _: on_each_backend(turns.delivery_reports)),
    "large": ("CPU per turn, in a large business", lambda options: turns.large_against_small(options.rounds)),
    "history": ("CPU per turn, after a long history", lambda options: turns.late_against_early(options.rounds)),
    "start": ("Starting a server", lambda options: chain(starting.first_reply(options.rounds), starting.memory())),
    "many": ("Many businesses", lambda _: starting.many_businesses()),
    "timers": ("Timers", lambda _: on_each_backend(timers.with_a_million_pending)),
    "burst": ("Live replies in a burst of reminders", lambda _: on_each_backend(bursts)),
    "sends": ("A slow provider", lambda _: on_each_backend(timers.with_a_slow_provider)),
    "slack": ("Slack and meetings", lambda _: chain(slack.measure(), meetings.measure())),
    "commands": ("Commands, from a cold start", lambda options: commands.cold_starts(options.rounds)),
    "editing": ("Checking, replaying, publishing and importing", lambda _: editing()),
    "records": ("Exporting and verifying", lambda _: records.measure()),
    "console": ("The console's pages", lambda _: on_each_backend(console.measure)),
    "payments": ("Passes and the checkout page", lambda _: payments.measure()),
    "events": ("Events from other systems, and waves", lambda _: outside_events()),
    "understanding": ("Understanding", lambda _: understanding()),
    "most": ("As many texts as one server can take", lambda _: on_each_backend(load.flat_out)),
    "load": ("100 texts a second, in a large business", steady_load),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 21), metavar="N", help="1 to 20 (default: 5)")
    parser.add_argument("--minutes", type=float, default=15, help="of load, on each database (default: 15)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section '{unknown[0]}'. Choose from {', '.join(SECTIONS)}")
    print(machine.describe())
    for name in arguments.sections or SECTIONS:
        title, measure = SECTIONS[name]
        print(f"\n{title} ({name})", flush=True)
        for line in measure(arguments):
            print(line, flush=True)


if __name__ == "__main__":
    main()
