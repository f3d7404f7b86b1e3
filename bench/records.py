"""Exporting and verifying a large ledger, each in a new process, and reading one thread among many."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import func, literal, select

from bench import businesses, rows
from bench.figures import Figure, median_of
from bench.servers import TEXTDESK, bare_environment, database_in, scratch_folder
from bot.environment import Environment
from bot.features.records import rows as reading
from bot.features.records import sealing, selection
from bot.features.records.secret import unlock
from bot.rehearsal.stage import Stage
from bot.workspace.workspace import Workspace
from storage import contacts, ledger
from storage.database import Connection, Database
from storage.tables.records import ledger as table

ENTRIES = 250_000
_TEXTS = ("yoga tomorrow 6pm", "y", "Ana Quill", "what's on tomorrow?", "my bookings", "help", "thanks", "stop")
_SECRET = {"TEXTDESK_SECRET_KEY": "a key for measuring only"}


def _one_thread(database: Database, home: Path) -> list[ledger.Entry]:
    stage = Stage(Workspace.read(businesses.studio(home / "studio")), datetime.now(UTC), database=database)
    stage.addresses["ana"] = "+16465550100"
    for text in _TEXTS:
        stage.text("ana", text)
    with database.read() as db:
        return [ledger.Entry(entry.facts, entry.personal, entry.source) for entry in ledger.read(db)]


def _fill(database: Database, thread: list[ledger.Entry]) -> str:
    """Copies the thread to many new contacts, and gives the id of one of them."""

    def copy(db: Connection) -> str:
        for client in (clients := rows.add_contacts(db, ENTRIES // len(thread))):
            ledger.append(db, client, thread)
            contacts.save(db, client)
        return clients[len(clients) // 2].id

    return database.write(copy)


def _pad(db: Connection, besides: str) -> None:
    """Grows the ledger to ten times as many entries. These need not verify, since only their number matters."""
    last = ledger.last_id(db)
    for round in range(1, 10):
        copy = select(table.c.business, table.c.contact, table.c.sequence + round * 1000, literal("{}"), literal(""))
        copy = copy.add_columns(table.c.at, table.c.event, func.nullif(table.c.source + str(round), ""))
        columns = ["business", "contact", "sequence", "body", "hash", "at", "event", "source"]
        db.execute(table.insert().from_select(columns, copy.where(table.c.id <= last, table.c.contact != besides)))


def _command(home: Path, *arguments: str) -> Figure:
    began = time.perf_counter()
    environment = bare_environment(home) | _SECRET
    with subprocess.Popen([TEXTDESK, *arguments], env=environment, cwd=home, stdout=subprocess.DEVNULL) as run:
        _, status, used = os.wait4(run.pid, 0)
    if status:
        raise RuntimeError(f"textdesk {' '.join(arguments)} failed")
    note = f"{used.ru_utime + used.ru_stime:.1f} s of CPU, start-up included"
    name = f"textdesk {' '.join(arguments)}, {ENTRIES:,} entries"
    return Figure(name, time.perf_counter() - began, " s", 10, note=note)


def _read_thread(database: Database, contact: str) -> float:
    began = time.perf_counter()
    with database.read() as db:
        assert list(reading.rows(db, selection.select(db, contact=contact), by_thread=True))
    return (time.perf_counter() - began) * 1000


def measure() -> Iterator[Figure]:
    with scratch_folder() as home, closing(database_in(bare_environment(home))) as database:
        database.migrate()
        unlock(database, Environment(_SECRET))
        contact = _fill(database, _one_thread(database, home))
        sealing.seal(database, datetime.now(UTC))
        yield _command(home, "verify")
        yield _command(home, "export")
        yield _command(home, "export", "--format", "csv")
        yield _command(home, "export", "--out", "bundle.zip")  # A transcript, JSON Lines and a verification in one.
        database.write(lambda db: _pad(db, contact))
        readings = [_read_thread(database, contact) for _ in range(5)]
        yield median_of(f"One transcript among {10 * ENTRIES:,} entries", readings, " ms", 100)
