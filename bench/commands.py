"""How long the commands take, each in a new process."""

import subprocess
import time
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

from bench.figures import Figure, median_of
from bench.servers import TEXTDESK, bare_environment, scratch_folder

_STARTER = str(resources.files("flows") / "starters" / "studio")
_COMMANDS = (("--help",), ("check", _STARTER), ("understand", _STARTER, "yoga tomorrow 6pm"), ("test", _STARTER))


def timed(home: Path, *arguments: str) -> tuple[float, bytes]:
    began = time.perf_counter()
    done = subprocess.run([TEXTDESK, *arguments], env=bare_environment(home), capture_output=True, timeout=120)
    if done.returncode:
        raise RuntimeError(f"textdesk {' '.join(arguments)} failed: {done.stderr.decode()}")
    return time.perf_counter() - began, done.stdout


def cold_starts(rounds: int) -> Iterator[Figure]:
    with scratch_folder() as home:
        for command in _COMMANDS:
            yield median_of(f"textdesk {command[0]}", [timed(home, *command)[0] for _ in range(rounds)], " s")
