"""Stories with downtime, long outages, frozen processes and restores, and the rules that only they can break."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from sqlalchemy import select

from bot.engine.inputs import JobKind
from bot.features.clients import staff_threads
from bot.features.restore import restoring
from bot.messaging import problems
from bot.registry import declared
from bot.runtime import job_kinds
from storage import jobs, ledger
from storage.copying import load_backup, write_backup
from storage.tables.core import contacts
from tests.simulation import clients, steps, stories
from tests.simulation.provider import FROZEN, OUTAGE
from tests.simulation.rules import Broken

TRIED_TO_THE_END = "what certainly did not go is tried until it is out of date"
NOTHING_REPEATED = "a restore repeats no message"

_MINUTE, _HOUR = 60, 3600
_FETCH = "call chore fetch_missed_texts"
_CAUGHT_UP_AFTER = timedelta(minutes=15)


@dataclass(frozen=True)
class GoesDown:
    """Halfway through, a client sends a text whose webhook never comes."""

    seconds: int
    client: str
    body: str

    def play(self, world):
        world.deliver_stuck()
        with patch.dict(declared(JobKind), {_FETCH: declared(JobKind)[_FETCH]}, clear=True), world.database.spared():
            job_kinds.plan_periodic_jobs(world.runtime)
        world.stop_for(half := timedelta(seconds=self.seconds / 2))
        world.acknowledge(webhook := steps.Texts(self.client, self.body).arrive(world), world.now)
        if webhook.means == "stop":
            world.missed[webhook.address] = webhook
        world.stop_for(half)
        world.was_down_until = world.now
        world.met["downtime"] += 1


def end_fetching(world):
    """A server fetches missed texts every 5 minutes. Here that ends once it has caught up, or stories would be slow."""
    if world.was_down_until and world.now > max(world.was_down_until, world.provider.hides_log_until):
        with world.database.read() as db:
            [job] = jobs.of_kind(db, world.tenant.business.id, _FETCH)
        if job.payload["fetched_to"] > world.was_down_until.timestamp():
            with world.database.spared():
                world.database.write(lambda db: jobs.remove(db, job.id))
            world.was_down_until = None


def catch_up(world):
    while world.was_down_until:
        world.run_for(_CAUGHT_UP_AFTER)
        end_fetching(world)


@dataclass(frozen=True)
class ProviderGoesDown:
    seconds: int
    hides_log: bool

    def play(self, world):
        world.provider.refuses_until = world.now + timedelta(seconds=self.seconds)
        if self.hides_log:
            world.provider.hides_log_until = world.provider.refuses_until


@dataclass(frozen=True)
class Freezes:
    seconds: int

    def play(self, world):
        world.freeze(timedelta(seconds=self.seconds))
        world.met["frozen between calls"] += 1


@dataclass(frozen=True)
class BacksUp:
    def play(self, world):
        catch_up(world)
        folder = TemporaryDirectory()
        write_backup(world.database, Path(folder.name, "backup.db"), world.now)
        world.backup = folder


@dataclass(frozen=True)
class Restores:
    """Staff put nothing back. A crash may cut the reconciling short, and it is then run again."""

    def play(self, world):
        if world.backup is None:
            return
        world.deliver_stuck()
        world.run_for(max(timedelta(), world.provider.hides_log_until - world.now))
        catch_up(world)
        world.stop_for(timedelta(minutes=2))
        with world.database.read() as db:
            begin = partial(restoring.begin, restoring.refusals_in(db), world.now)
        with world.backup as folder, world.database.spared():
            taken = load_backup(Path(folder, "backup.db"), world.database, then=begin, replace=True)
        world.backup, before = None, list(world.provider.accepted)
        while _is_unfinished(world):
            world.survives(restoring.finish, replace(world.runtime, workers=None), world.tenant, taken)
        with world.database.spared():
            world.database.write(lambda db: problems.clear(db, world.tenant.business.id, problems.RESTORED))
            for row in world.query(select(contacts).order_by(contacts.c.address)):
                if problems.IN_DOUBT in row.tally:
                    staff_threads.finish_with(world.runtime, world.tenant, row.id, by="staff")

        world.run_for(timedelta(minutes=10))
        sent_since = {(each.to, each.text) for each in before if each.at > taken}
        for message in world.provider.accepted[len(before) :]:
            if (message.to, message.text) in sent_since:
                raise Broken(NOTHING_REPEATED, message)
        world.met["restore that lost messages"] += bool(sent_since)


def _is_unfinished(world):
    with world.database.read() as db:
        return bool(restoring.unfinished(db, world.now))


def check_retries(world):
    with world.database.read() as db:
        entries = [entry.facts | entry.personal for entry in ledger.read(db)]
    for entry in entries:
        if entry["event"] == "message.failed" and entry["reason"] == OUTAGE:
            of_use_until = min(until for text, until in world.provider.refused if text == entry["text"])
            if datetime.fromisoformat(entry["at"]) < of_use_until - timedelta(seconds=1):
                raise Broken(TRIED_TO_THE_END, entry)


def _downtime(random, cast):
    client = random.choice(cast)
    yield steps.Texts(client, random.choice(clients.REQUESTS))
    yield from (steps.Answers(client, 0) for _ in range(random.choice([0, 1, 2])))
    body = random.choice([*clients.STOPS, *clients.STOPS, *clients.ASIDES[:10]])
    yield GoesDown(random.choice([3 * _MINUTE, 9 * _MINUTE, _HOUR, 26 * _HOUR]), client, body)


def _outage(random, cast):
    yield ProviderGoesDown(random.choice([2 * _MINUTE, 20 * _MINUTE, 2 * _HOUR]), hides_log=random.random() < 0.5)
    yield random.choice(
        [steps.StaffChangeClass(random.randrange(4)), steps.Texts(random.choice(cast), random.choice(clients.REQUESTS))]
    )
    yield steps.Waits(random.choice([3 * _MINUTE, 25 * _MINUTE]))


def _freeze(random, cast):
    yield steps.ProviderFails((FROZEN,)) if random.random() < 0.5 else Freezes(random.choice([8, 15, 45]))
    yield steps.Texts(random.choice(cast), random.choice(clients.REQUESTS))


def _restore(random, cast):
    client = random.choice(cast)
    yield steps.Texts(client, random.choice(clients.REQUESTS))
    yield BacksUp()
    for scene in random.choices(list(stories.SCENES), list(stories.SCENES.values()), k=random.randint(1, 6)):
        yield from scene(random, cast)
    yield Restores()


def _fault(random):
    return random.choice([*[stories.fault(random)] * 5, Freezes(random.choice([8, 15, 45]))])


_SCENES = stories.SCENES | {_downtime: 14, _outage: 10, _freeze: 8, _restore: 8}

make_story = partial(stories.make_story, scenes=30, kinds=_SCENES, fault=_fault)
