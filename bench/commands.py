"""How long the commands take, each in a new process."""

import subprocess
import time
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

from bench import businesses, conversations
from bench.figures import Figure, median_of, seconds_for
from bench.provider import stand_in
from bench.servers import TEXTDESK, bare_environment, running, scratch_folder, serve

_STARTER = str(resources.files("flows") / "starters" / "studio")
_COMMANDS = (("--help",), ("check", _STARTER), ("understand", _STARTER, "yoga tomorrow 6pm"), ("test", _STARTER))
_CHECKS = 3
_FLOW = """\
flow: own_{n}
starts:
  keyword: own{n}
steps:
  offer:
    ask: Would you like offer {n}? Reply Y or N.
    replies:
      yes: note
      no: next
  note:
    ask: Anything to add to offer {n}?
    save: note_{n}
    say: I've noted "{{{{ note_{n} }}}}".
    run: booking
  next:
    run: {following}
"""
_CLIENTS = 600


def _run(environment: dict[str, str], *arguments: str) -> str:
    done = subprocess.run([TEXTDESK, *arguments], env=environment, capture_output=True, text=True, timeout=120)
    if done.returncode:
        raise RuntimeError(f"textdesk {' '.join(arguments)} failed: {done.stderr}")
    return done.stdout


def _timed(home: Path, rounds: int, *arguments: str) -> list[float]:
    return [seconds_for(_run, bare_environment(home), *arguments) for _ in range(rounds)]


def cold_starts(rounds: int) -> Iterator[Figure]:
    with scratch_folder() as home:
        for command in _COMMANDS:
            yield median_of(f"textdesk {command[0]}", _timed(home, rounds, *command), " s")


def checking() -> Iterator[Figure]:
    """Shows how `textdesk check` grows with the number of flows."""
    with scratch_folder() as home:
        for flows in (0, 25, 50, 100):
            _run(bare_environment(home), "init", str(folder := home / f"with-{flows}"))
            for n in range(flows):
                following = f"own_{n + 1}" if n + 1 < flows else "my_bookings"
                businesses.with_flow(folder, f"own_{n}", _FLOW.format(n=n, following=following))
            readings = _timed(home, _CHECKS, "check", str(folder))
            name = f"textdesk check, with {flows} more flows" if flows else "textdesk check, on a new workspace"
            yield median_of(name, readings, " s", at_most=None if flows else 2)


def replaying() -> Iterator[Figure]:
    """Times `textdesk replay` over conversations that a real server had."""
    with scratch_folder() as folder, stand_in() as provider:
        studio = businesses.studio(folder / "studio")
        with running(serve(studio), provider) as server:
            turns = conversations.play(server, conversations.from_new_clients(conversations.class_bookings(), _CLIENTS))
            began = time.perf_counter()
            printed = _run(bare_environment(Path(server.environment["HOME"])), "replay", str(studio))
            seconds = time.perf_counter() - began
    if f"Replayed {turns:,} turns" not in printed or "no difference" not in printed:
        raise RuntimeError(f"the replay printed: {printed}")
    yield Figure("Turns replayed a second", turns / seconds, "", at_least=300, note=f"{turns:,} turns, start included")
