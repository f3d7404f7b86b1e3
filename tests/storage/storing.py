"""Databases as each release wrote them. To add this release's: `python -m tests.storage.storing FOLDER`.

The folder has a workspace, `before.txt`, which is played and stored, and `after.txt`, which later releases must play.
"""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_LZMA, ZipFile

from bot.environment import Environment
from bot.features.records import sealing
from bot.features.records.secret import unlock
from bot.rehearsal.player import Player, open_stage
from bot.rehearsal.script import parse_script
from bot.workspace.workspace import Workspace
from storage.database import Database

STORED = Path(__file__).parent / "stored"


def opened(file):
    database = Database(f"sqlite:///{file}", durable=False)
    database.migrate()
    unlock(database, Environment({"TEXTDESK_SECRET_KEY": "the key of the stored databases"}))
    return database


def lines_of(script):
    return [line for _, line in parse_script(str(script), script.read_text(encoding="utf-8"))]


def store(folder):
    lines = lines_of(folder / "before.txt")
    with TemporaryDirectory() as scratch, ZipFile(folder / "stored.zip", "w", ZIP_LZMA) as stored:
        file = Path(scratch, "textdesk.db")
        with closing(open_stage(Workspace.read(folder), lines[0], database=opened(file))) as stage:
            player = Player(stage)
            for line in lines:
                player.play(line)
            sealing.seal(stage.runtime.database, stage.now)
        stored.write(file, file.name)
        stored.writestr("addresses.json", json.dumps(stage.addresses))


if __name__ == "__main__":
    store(Path(sys.argv[1]))
