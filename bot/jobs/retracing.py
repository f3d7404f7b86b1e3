"""Going again through what passed between a business and its clients after a backup was taken.

Timers ring at the times when Twilio sent something, so they say what they said then, and it is not sent a second time.
Texts are recorded and passed to staff, and only their consent is acted on, since a Y could charge a card twice.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.business.settings import Business
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import ERRANDS, Act, Errand, Timer
from bot.jobs.sending import Delivery
from bot.jobs.twilio_log import Received, Sent, unrecorded_sends, unrecorded_texts
from bot.messaging import outbox
from bot.messaging.outbox import Message
from bot.messaging.problems import IN_DOUBT
from bot.messaging.thread import Thread
from bot.office.office import Office
from storage import bookings, contacts, jobs
from storage.jobs import Job

REASON = "the database was restored from a backup"

# Twilio's times are in whole seconds, and its clock is not ours.
_MARGIN = timedelta(seconds=2)
_BEGUN_BEFORE = timedelta(minutes=10)  # A text may have reached Twilio before the backup, and us after it.


def retrace(office: Office, desk: Desk, since: datetime) -> None:
    """Raises Undelivered, and can then be run again."""
    traffic: list[Received | Sent] = [
        *unrecorded_texts(office, desk, since - _BEGUN_BEFORE),
        *unrecorded_sends(office, desk, since - _BEGUN_BEFORE),
    ]
    last_sent = {each.address: each.at for each in sorted(traffic, key=_time_of) if isinstance(each, Sent)}
    for each in sorted(traffic, key=_time_of):
        if isinstance(each, Received):
            was_answered = each.address in last_sent and each.at <= last_sent[each.address]
            office.turn_at(desk, each.address, Act(partial(_end_questions, was_answered)), each.at)
            office.turn_at(desk, each.address, replace(each.text, was_missed=True, was_answered=was_answered), each.at)
        else:
            _ring_timers(office, desk, each.address, each.at + _MARGIN)
            office.turn_at(desk, each.address, Act(partial(_note_as_sent, office, each)), each.at)
    with office.database.read() as db:
        retraced = [
            contact.id
            for contact in contacts.each(db)
            if contact.business == desk.business.id and "retraced_to" in contact.tally
        ]
        deciding = bookings.holders(db, desk.business.id)
    for contact in deciding:
        office.turn_for(desk, contact, Act(_end_holds))
    for contact in retraced:
        office.turn_for(desk, contact, Act(_withhold_the_overtaken))


def _time_of(message: Received | Sent) -> datetime:
    return message.at


def _ring_timers(office: Office, desk: Desk, address: str, now: datetime) -> None:
    with office.database.read() as db:
        contact = contacts.find(db, desk.business.id, address)
        due = jobs.due_for(db, contact.id, ERRANDS, now) if contact else []
    for job in due:
        office.turn_at(desk, address, Errand(job), now)
    office.turn_at(desk, address, Timer(), now)


def _end_questions(was_answered: bool, conversation: Conversation) -> None:
    """The text may have answered any of them. So none may take another yes, or give up a seat for want of an answer."""
    for run in [run for run in conversation.runs if run.is_at_question]:
        conversation.end(run, why=REASON)
    if was_answered:
        put_in_doubt(conversation.thread, "the database was restored, and what came of their texts may be missing")


def put_in_doubt(thread: Thread, reason: str) -> None:
    """Until staff have dealt with the thread, the client's texts go to them. The bot might charge them twice."""
    if IN_DOUBT not in thread.contact.tally and thread.contact.address not in _staff_addresses(thread.home):
        thread.contact.tally[IN_DOUBT] = True
        thread.tell_staff(reason)


def _staff_addresses(business: Business) -> set[str]:
    return {business.address_of(each) for each in business.alerts}


def _end_holds(conversation: Conversation) -> None:
    """Twilio's log does not show a yes that was given in Slack, and a second one could charge a card again."""
    for run in [run for run in conversation.runs if "hold" in run.values]:
        conversation.end(run, why=REASON)


def _waiting(thread: Thread) -> list[Job]:
    return [job for kind in (outbox.SEND, outbox.DEFERRED) for job in jobs.lock_for(thread.db, thread.contact.id, kind)]


def _note_as_sent(office: Office, sent: Sent, conversation: Conversation) -> None:
    thread, tally = conversation.thread, conversation.contact.tally
    tally["retraced_to"] = max((sent.at + _MARGIN).timestamp(), tally.get("retraced_to", 0))
    if job := next((job for job in _waiting(thread) if job.payload["text"] == sent.body), None):
        Delivery(office, conversation.desk, job, thread.contact.id).record_as_sent(sent.id, thread)
    else:
        facts = {"sender": "unknown", "channel": sent.channel, "kind": "service", "restored": True}
        facts |= {"language": thread.home.language_for(thread.contact.language), "version": conversation.desk.version}
        thread.record("message.sent", source=sent.id, personal={"text": sent.body}, **facts)
        put_in_doubt(thread, "the database was restored, and what they were told may be missing from it")


def _withhold_the_overtaken(conversation: Conversation) -> None:
    """A message that was ready before the last one that went has gone in other words, or was found to be needless."""
    thread, retraced_to = conversation.thread, conversation.contact.tally.pop("retraced_to")
    for job in reversed(_waiting(thread)):
        message = Message(**job.payload)
        if message.worded <= retraced_to:
            outbox.close(thread, job)
            message.record(thread, "message.withheld", reason=REASON)
            if message.kind == "notice" and not message.notices:
                thread.tell_staff(f"check that they know of the change to their booking, because {REASON}")
