"""How long the commands take, each in a new process."""

import subprocess
import time
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

from bench import businesses, conversations, rows
from bench.conversations import from_new_clients, play
from bench.figures import Figure, median_of
from bench.provider import stand_in
from bench.servers import TEXTDESK, bare_environment, running, scratch_folder, serve

_STARTER = str(resources.files("flows") / "starters" / "studio")
_COMMANDS = (("--help",), ("check", _STARTER), ("understand", _STARTER, "yoga tomorrow 6pm"), ("test", _STARTER))


def _timed(home: Path, *arguments: str) -> tuple[float, bytes]:
    began = time.perf_counter()
    done = subprocess.run([TEXTDESK, *arguments], env=bare_environment(home), capture_output=True, timeout=120)
    if done.returncode:
        raise RuntimeError(f"textdesk {' '.join(arguments)} failed: {done.stderr.decode()}")
    return time.perf_counter() - began, done.stdout


def cold_starts(rounds: int) -> Iterator[Figure]:
    with scratch_folder() as home:
        for command in _COMMANDS:
            yield median_of(f"textdesk {command[0]}", [_timed(home, *command)[0] for _ in range(rounds)], " s")


def export() -> Iterator[Figure]:
    with scratch_folder() as home, stand_in() as provider:
        url = bare_environment(home)["TEXTDESK_DATABASE_URL"]
        with running(serve(businesses.studio(home / "studio")), provider, {"TEXTDESK_DATABASE_URL": url}) as server:
            play(server, from_new_clients(conversations.class_bookings(), 4))
        with rows.opened(url) as database:
            database.write(lambda db: rows.copy_ledger(db, rows.add_contacts(db, 2_000)))
        for options in ((), ("--unmasked",)):
            seconds, output = _timed(home, "export", *options)
            entries = output.count(b"\n")
            name = " ".join(("textdesk export", *options))
            yield Figure(name, entries / seconds, "/s", note=f"{entries:,} entries, start-up included")
