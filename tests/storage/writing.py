"""Play each folder's `before.txt`, and keep the database: `python -m tests.storage.writing FOLDER...`.

The lines declared here are for those scripts alone, so no test imports this.
"""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_LZMA, ZipFile

from bot.channels.slack import arrivals
from bot.features.clients import broadcasts
from bot.features.connect.webhooks import add_webhook
from bot.features.records import sealing
from bot.rehearsal.player import Player, open_stage
from bot.rehearsal.script import script_line
from bot.runtime.job_kinds import plan_periodic_jobs
from bot.runtime.run_job import run_job
from bot.workspace.workspace import Workspace
from storage import contacts, jobs
from tests.storage.storing import lines_of, opened


@script_line(r"jobs stop")
def stop_jobs(stage):
    """As when no worker is running. The clock stops too."""
    stage.runtime.workers, stage.wait = None, lambda length: None


@script_line(r"jobs run (.+)")
def run_jobs(stage, kind):
    runtime = stage.runtime
    for ticket in runtime.database.write(lambda db: jobs.claim_due(db, runtime.tenants, stage.now, 100, kind)):
        run_job(runtime, ticket)


@script_line(r"chores start")
def start_chores(stage):
    plan_periodic_jobs(stage.runtime)


@script_line(r"webhook (\S+)")
def webhook(stage, url):
    stage.runtime.database.write(lambda db: add_webhook(db, stage.tenant.business.id, url, [], stage.now, masked=False))


@script_line(r"broadcast (\S+) (.+)")
def broadcast(stage, name, text):
    with stage.runtime.database.read() as db:
        people = [contacts.get(db, stage.contact_of(name))]
        audience = broadcasts.audience_of(db, stage.tenant.business, stage.now, people, "service")
    broadcasts.broadcast(stage.runtime, stage.tenant, audience, text, by="staff", id=jobs.new_id())


@script_line(r"(\S+) posts (.+) @(\S+)")
def post_in_slack(stage, name, text, other):
    """As Slack's webhook brings it, with a mention that is still to be looked up."""
    member, mentioned = (stage.addresses[each].removeprefix("slack:") for each in (name, other))
    event = {"type": "message", "channel_type": "im", "user": member, "text": f"{text} <@{mentioned}>"}
    event |= {"channel": f"D{member}", "ts": f"{stage.now.timestamp():.6f}"}
    payload = {"type": "event_callback", "event_id": f"Ev{jobs.new_id()}", "event": event}
    stage.runtime.start(arrivals.take(stage.runtime, stage.tenant, payload, stage.now))


def store(folder):
    lines = lines_of(folder / "before.txt")
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "textdesk.db")
        with closing(open_stage(Workspace.read(folder), lines[0], database=opened(file))) as stage:
            player = Player(stage)
            for line in lines:
                player.play(line)
            sealing.seal(stage.runtime.database, stage.now)
        with ZipFile(folder / "stored.zip", "w", ZIP_LZMA) as stored:
            stored.write(file, file.name)
            stored.writestr("addresses.json", json.dumps(stage.addresses))


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        store(Path(folder))
