"""Going again through what passed between a business and its clients after a backup was taken.

Timers ring at the times when Twilio sent something, so they say what they said then, and it is not sent a second time.
Texts are recorded and passed to staff, and only their consent is acted on, since a Y could charge a card twice.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from operator import attrgetter

from bot.channels.twilio.message_log import Received, Sent, unrecorded_sends, unrecorded_texts
from bot.engine.inputs import Act, JobKind, JobTurn, Timer
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.messaging import outbox
from bot.messaging.outbox import Message
from bot.messaging.problems import IN_DOUBT
from bot.messaging.transaction import ContactTransaction
from bot.registry import declared
from bot.runtime.runtime import Runtime
from bot.runtime.sending.delivery import Delivery
from storage import bookings, contacts, jobs
from storage.jobs import Job

REASON = "the database was restored from a backup"

# Twilio's times are in whole seconds, and its clock is not ours.
_MARGIN = timedelta(seconds=2)
_BEGUN_BEFORE = timedelta(minutes=10)  # A text may have reached Twilio before the backup, and us after it.


def retrace(runtime: Runtime, tenant: Tenant, since: datetime) -> None:
    """Raises Undelivered, and can then be run again."""
    business, since = tenant.business.id, since - _BEGUN_BEFORE
    texts, sends = list(unrecorded_texts(runtime, tenant, since)), list(unrecorded_sends(runtime, tenant, since))
    traffic: list[Received | Sent] = sorted([*texts, *sends], key=attrgetter("at"))
    last_sent = {each.address: each.at for each in traffic if isinstance(each, Sent)}
    for each in traffic:
        if isinstance(each, Received):
            was_answered = each.address in last_sent and each.at <= last_sent[each.address]
            text = replace(each.text, was_missed=True, was_answered=was_answered)
            runtime.turn_at(tenant, each.address, Act(partial(_end_questions, was_answered)), each.at)
            runtime.turn_at(tenant, each.address, text, each.at)
        else:
            _run_timers(runtime, tenant, each.address, each.at + _MARGIN)
            runtime.turn_at(tenant, each.address, Act(partial(_note_as_sent, runtime, each)), each.at)
    with runtime.database.read() as db:
        retraced = [each.id for each in contacts.each(db, business) if "retraced_to" in each.tally]
        deciding = bookings.holders(db, business)
    for contact in deciding:
        runtime.turn_for(tenant, contact, Act(_end_holds))
    for contact in retraced:
        runtime.turn_for(tenant, contact, Act(_withhold_outdated_messages))


def _run_timers(runtime: Runtime, tenant: Tenant, address: str, now: datetime) -> None:
    turn_jobs = [name for name, kind in declared(JobKind).items() if kind.is_a_turn]
    with runtime.database.read() as db:
        contact = contacts.find(db, tenant.business.id, address)
        due = jobs.due_for(db, contact.id, turn_jobs, now) if contact else []
    for job in due:
        runtime.turn_at(tenant, address, JobTurn(job), now)
    runtime.turn_at(tenant, address, Timer(), now)


def _end_questions(was_answered: bool, turn: Turn) -> None:
    """The text may have answered any of them. So none may take another yes, or give up a seat for want of an answer."""
    for run in [run for run in turn.runs if run.is_at_question]:
        turn.end(run, why=REASON)
    if was_answered:
        put_in_doubt(turn.transaction, "the database was restored, and what came of their texts may be missing")


def put_in_doubt(transaction: ContactTransaction, reason: str) -> None:
    """Until staff have dealt with the thread, the client's texts go to them. The bot might charge them twice."""
    contact, business = transaction.contact, transaction.home
    if IN_DOUBT not in contact.tally and contact.address not in map(business.address_of, business.alerts):
        contact.tally[IN_DOUBT] = True
        transaction.tell_staff(reason)


def _end_holds(turn: Turn) -> None:
    """Twilio's log does not show a yes that was given in Slack, and a second one could charge a card again."""
    for run in [run for run in turn.runs if "hold" in run.values]:
        turn.end(run, why=REASON)


def _waiting(transaction: ContactTransaction) -> list[Job]:
    db, contact = transaction.db, transaction.contact.id
    return [*jobs.lock_for(db, contact, outbox.SEND), *jobs.lock_for(db, contact, outbox.DEFERRED)]


def _note_as_sent(runtime: Runtime, sent: Sent, turn: Turn) -> None:
    transaction, tally = turn.transaction, turn.contact.tally
    tally["retraced_to"] = max((sent.at + _MARGIN).timestamp(), tally.get("retraced_to", 0))
    if job := next((job for job in _waiting(transaction) if job.payload["text"] == sent.body), None):
        Delivery(runtime, turn.tenant, job, transaction.contact.id).record_as_sent(sent.id, transaction)
    else:
        facts = {"sender": "unknown", "channel": sent.channel, "kind": "service", "restored": True}
        language = transaction.home.language_for(transaction.contact.language)
        facts |= {"language": language, "version": turn.tenant.version}
        transaction.record("message.sent", source=sent.id, personal={"text": sent.body}, **facts)
        put_in_doubt(transaction, "the database was restored, and what they were told may be missing from it")


def _withhold_outdated_messages(turn: Turn) -> None:
    """A message that was ready before the last one that went has gone in other words, or was found to be needless."""
    transaction, retraced_to = turn.transaction, turn.contact.tally.pop("retraced_to")
    for job in reversed(_waiting(transaction)):
        message = Message(**job.payload)
        if message.worded <= retraced_to:
            outbox.close(transaction, job)
            message.record(transaction, "message.withheld", reason=REASON)
            if message.kind == "notice" and not message.notices:
                transaction.tell_staff(f"check that they know of the change to their booking, because {REASON}")
