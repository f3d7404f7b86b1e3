"""Bringing a restored database into line with what has happened since its backup, before anything is sent."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from bot.business.addresses import BY_PHONE
from bot.engine import consent
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.records import business_chain
from bot.features.restore.payment_reconciling import reconcile_payments
from bot.features.restore.retracing import put_in_doubt, retrace
from bot.messaging import blocking, outbox, problems
from bot.messaging.ledger_events import ledger_event
from bot.messaging.problems import IN_DOUBT, RESTORED, RESTORING
from bot.runtime.runtime import Runtime
from storage import blocks, businesses, contacts, jobs, ledger
from storage import problems as stored_problems
from storage.database import Connection
from storage.jobs import Job
from storage.problems import Problem

DATABASE_RESTORED = ledger_event(
    "database.restored", "The database was restored from a backup of `taken`. Seals made after that no longer fit it."
)

_KEEP_STOP = "call keep_stop"
_NO_CLAIM = -1
_MOST_LOST_AT_ONCE = 1000


class Stop(NamedTuple):
    """Someone whom the database that is being replaced would not write to."""

    business: str
    address: str
    opted_out_at: float | None
    is_listed: bool
    was_erased: bool = False


class Refusals(NamedTuple):
    """What the database that is being replaced knows of who must not be written to."""

    stops: Sequence[Stop] = ()
    erased: Collection[str] = ()  # Their ids, which is all that is left of them.
    blocks: Sequence[dict[str, Any]] = ()


def refusals_in(db: Connection) -> Refusals:
    stops, erased = [], set()
    for each in contacts.each(db):
        opted_out_at = each.tally.get("opted_out_at", 0) if each.opted_out else None
        if not ledger.is_person(each):
            erased.add(each.id)
        elif opted_out_at is not None or each.tally.get("do_not_contact"):
            stops.append(Stop(each.business, each.address, opted_out_at, each.tally.get("do_not_contact", False)))
    return Refusals(stops, erased, blocks.as_stored(db))


def begin(refusals: Refusals, now: datetime, db: Connection, taken: datetime) -> None:
    """From this commit until `finish`, no server starts."""
    there = businesses.current_versions(db)
    for business in there:
        stored_problems.add(db, Problem(business, RESTORING, "A restore has not finished.", taken, None, failing=True))
    blocks.add_as_stored(db, refusals.blocks)
    # Whether someone who has been erased since had opted out cannot be told, so they are taken to have.
    back = [each for each in contacts.each(db) if each.id in refusals.erased and ledger.is_person(each)]
    stops = [*refusals.stops, *(Stop(each.business, each.address, now.timestamp(), False, True) for each in back)]
    kept = [Job(jobs.new_id(), stop.business, None, _KEEP_STOP, None, payload=stop._asdict()) for stop in stops]
    jobs.add(db, [job for job in kept if job.business in there])


def unfinished(db: Connection, now: datetime) -> dict[str, datetime]:
    """Gives each business that has yet to be reconciled, and when its backup was taken."""
    found = stored_problems.open_for(db, businesses.current_versions(db), now)
    return {each.business: each.since for each in found if each.name == RESTORING}


def finish(runtime: Runtime, tenant: Tenant, taken: datetime) -> list[str]:
    """Gives what a person must settle. It raises if a provider cannot be asked, and can then be run again."""
    business, database = tenant.business, runtime.database
    database.write(lambda db: _skip_lost_numbers(db, business.id, runtime.clock() - taken))
    money = reconcile_payments(runtime, tenant, taken, partial(retrace, runtime, tenant, taken))
    with database.read() as db:
        stops = jobs.of_kind(db, business.id, _KEEP_STOP)
    for job in stops:
        runtime.turn_at(tenant, job.payload["address"], Act(partial(_keep_stop, job)))

    def conclude(db: Connection) -> list[str]:
        now, when = runtime.clock(), f"{business.local(taken):%Y-%m-%d %H:%M}"
        _mark_other_channels_unknown(db, business.id)
        problems.clear(db, business.id, RESTORING)
        business_chain.record(db, business, now, DATABASE_RESTORED, taken=taken)
        threads = [each.address for each in contacts.each(db, business.id) if IN_DOUBT in each.tally]
        if threads:
            description = (
                f"The database was restored from a backup of {when}. Threads to read: {len(threads)}. "
                "Make again any booking, move or cancellation that was confirmed in them, and mark each as done. "
                "Repeat any erasure, opt-out or change to a class that staff made. "
                "The bot books nobody until this is marked as dealt with, in the console's inbox."
            )
            problems.report(db, business.id, RESTORED, description, now)
        to_settle = [each.description for each in stored_problems.open_for(db, [business.id], now)]
        if not threads:
            to_settle.append(f"Repeat any erasure, opt-out or other change that staff made after {when}.")
        return to_settle + [f"Read the thread of {address}." for address in sorted(threads)]

    return list(dict.fromkeys([*database.write(conclude), *money]))


def _skip_lost_numbers(db: Connection, business: str, lost: timedelta) -> None:
    """A message's number is in its id, which reports and mail programs go by, so no lost one is used again."""
    skipped = _MOST_LOST_AT_ONCE + int(lost.total_seconds())
    for contact in list(filter(ledger.is_person, contacts.each(db, business))):
        tally = contact.tally
        if tally.get("farewell_in") == tally.get("posted", 0):
            tally["farewell_in"] += skipped
        tally["posted"] = tally.get("posted", 0) + skipped
        contacts.save(db, contact)


def _keep_stop(job: Job, turn: Turn) -> None:
    stop, contact = Stop(**job.payload), turn.contact
    jobs.remove(turn.db, job.id)
    if stop.opted_out_at is not None and stop.opted_out_at >= contact.tally.get("opted_in_at", 0):
        consent.opt_out(turn, source="kept through a restore", confirmed_by="an earlier message")
    if stop.was_erased:
        put_in_doubt(turn.transaction, "they were erased after the backup was taken, so erase them again")
    if stop.is_listed:
        blocking.set_listed(turn.transaction, True)


def _mark_other_channels_unknown(db: Connection, business: str) -> None:
    """Twilio's log does not show them, so each is settled as any call with an unknown outcome is."""
    for job in (*jobs.of_kind(db, business, outbox.SEND), *jobs.of_kind(db, business, outbox.DEFERRED)):
        if job.payload["channel"] not in (*BY_PHONE, None):
            job.payload["calling"] = _NO_CLAIM
            jobs.save(db, job)
