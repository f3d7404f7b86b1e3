"""Bringing a restored database into line with what has happened since its backup, before anything is sent."""

from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.business.addresses import BY_PHONE
from bot.engine import consent
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.retracing import retrace
from bot.messaging import blocking, outbox, problems
from bot.messaging.ledger_events import ledger_event
from bot.messaging.problems import RESTORED, RESTORING
from bot.messaging.thread import CALL
from bot.office.office import Office
from bot.office.payment_reconciling import reconcile_payments
from bot.records import business_chain
from storage import businesses, contacts, jobs, ledger
from storage import problems as stored_problems
from storage.database import Connection
from storage.jobs import Job
from storage.problems import Problem

DATABASE_RESTORED = ledger_event(
    "database.restored", "The database was restored from a backup of `taken`. Seals made after that no longer fit it."
)

_KEEP_STOP = CALL + "keep_stop"
_NO_CLAIM = -1
_MOST_LOST_AT_ONCE = 1000


class Stop(NamedTuple):
    """Someone whom the database that is being replaced would not write to."""

    business: str
    address: str
    opted_out_at: float | None
    is_listed: bool


def stops_in(db: Connection) -> list[Stop]:
    found = (
        Stop(
            each.business,
            each.address,
            each.tally.get("opted_out_at", 0) if each.opted_out else None,
            each.tally.get("do_not_contact", False),
        )
        for each in contacts.each(db)
        if ledger.is_person(each)
    )
    return [stop for stop in found if stop.opted_out_at is not None or stop.is_listed]


def begin(stops: list[Stop], db: Connection, taken: datetime) -> None:
    """From this commit until `finish`, no server starts."""
    there = businesses.current_versions(db)
    for business in there:
        stored_problems.add(db, Problem(business, RESTORING, "A restore has not finished.", taken, None, failing=True))
    kept = [Job(jobs.new_id(), stop.business, None, _KEEP_STOP, None, payload=stop._asdict()) for stop in stops]
    jobs.add(db, [job for job in kept if job.business in there])


def unfinished(db: Connection, now: datetime) -> dict[str, datetime]:
    """Each business that has yet to be reconciled, and when its backup was taken."""
    found = stored_problems.open_for(db, businesses.current_versions(db), now)
    return {each.business: each.since for each in found if each.name == RESTORING}


def finish(office: Office, desk: Desk, taken: datetime) -> list[str]:
    """Gives what a person must settle. It raises if a provider cannot be asked, and can then be run again."""
    business, database = desk.business, office.database
    database.write(lambda db: _skip_lost_numbers(db, business.id, office.clock() - taken))
    money = reconcile_payments(office, desk, taken)
    retrace(office, desk, taken)
    with database.read() as db:
        stops = jobs.of_kind(db, business.id, _KEEP_STOP)
    for job in stops:
        office.turn_at(desk, job.payload["address"], Act(partial(_keep_stop, job)))

    def conclude(db: Connection) -> list[str]:
        now, when = office.clock(), f"{business.local(taken):%Y-%m-%d %H:%M}"
        _doubt_other_channels(db, business.id)
        threads = ledger.in_touch_since(db, business.id, taken)
        problems.clear(db, business.id, RESTORING)
        business_chain.record(db, business, now, DATABASE_RESTORED, taken=taken)
        description = (
            f"The database was restored from a backup of {when}. Clients in touch since then: {len(threads)}. "
            "Read their threads, and make again any booking, move or cancellation that was confirmed to them. "
            "Repeat any erasure, opt-out or change to a class that staff made. "
            "The bot books nobody until this is marked as dealt with, in the console's inbox."
        )
        if threads:
            problems.report(db, business.id, RESTORED, description, now)
            return [description, *(f"Read the thread of {address}." for address in threads)]
        return [f"Repeat any erasure, opt-out or other change that staff made after {when}."]

    return [*database.write(conclude), *money]


def _skip_lost_numbers(db: Connection, business: str, lost: timedelta) -> None:
    """A message's number is in its id, which reports and mail programs go by, so no lost one is used again."""
    skipped = _MOST_LOST_AT_ONCE + int(lost.total_seconds())
    for contact in [each for each in contacts.each(db) if each.business == business and ledger.is_person(each)]:
        tally = contact.tally
        if tally.get("farewell_in") == tally.get("posted", 0):
            tally["farewell_in"] += skipped
        tally["posted"] = tally.get("posted", 0) + skipped
        contacts.save(db, contact)


def _keep_stop(job: Job, conversation: Conversation) -> None:
    stop, contact = Stop(**job.payload), conversation.contact
    jobs.remove(conversation.db, job.id)
    if stop.opted_out_at is not None and stop.opted_out_at >= contact.tally.get("opted_in_at", 0):
        consent.opt_out(conversation, source="kept through a restore", confirmed_by="an earlier message")
    if stop.is_listed:
        blocking.set_listed(conversation.thread, True)


def _doubt_other_channels(db: Connection, business: str) -> None:
    """Twilio's log does not show them, so each is settled as any call with an unknown outcome is."""
    for job in (*jobs.of_kind(db, business, outbox.SEND), *jobs.of_kind(db, business, outbox.DEFERRED)):
        if job.payload["channel"] not in (*BY_PHONE, None):
            job.payload["calling"] = _NO_CLAIM
            jobs.save(db, job)
