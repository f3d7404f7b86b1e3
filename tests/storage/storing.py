"""Databases as each release wrote them. `stored/README.md` says how to add this release's."""

from pathlib import Path

from bot.environment import Environment
from bot.features.records.secret import unlock
from bot.rehearsal.script import parse_script
from storage.database import Database

STORED = Path(__file__).parent / "stored"


def opened(file):
    database = Database(f"sqlite:///{file}", durable=False)
    database.migrate()
    unlock(database, Environment({"TEXTDESK_SECRET_KEY": "the key of the stored databases"}))
    return database


def lines_of(script):
    return [line for _, line in parse_script(str(script), script.read_text(encoding="utf-8"))]
