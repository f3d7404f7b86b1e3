"""Telling the staff who are on duty that a thread needs a person."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.business.addresses import BY_PHONE, channel_of
from bot.business.settings import Alerted, Business
from bot.engine import events
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.calls import call, finish
from bot.messaging import hours
from bot.messaging.thread import ALERT_STAFF, Thread
from bot.office.office import Office
from storage import contacts, jobs, ledger
from storage.contacts import Contact
from storage.jobs import Job


@call(ALERT_STAFF)
def alert_staff(office: Office, desk: Desk, job: Job) -> None:
    business, now, escalated = desk.business, office.clock(), job.payload.get("escalated", False)
    with office.database.read() as db:
        client = contacts.get(db, job.contact or "")
    others = [each for each in business.alerts if business.address_of(each) != client.address]
    people = [each for each in others if each.escalation == escalated] or others
    if not (people and client.needs_person) or (escalated and client.handoff_until is None):
        finish(office, desk, job)
        return
    starts = [(_on_duty_from(business, each, now), each) for each in people]
    told = [each for start, each in starts if start == now] or (people if job.payload["urgent"] else [])
    values = {"reason": job.payload["reason"], "escalated": escalated} | _about(desk, client)
    for each in told:
        alert = _Alert(f"{job.id} {escalated}", Event(events.STAFF_ALERTED, client.id, values))
        office.turn_at(desk, business.address_of(each), alert)
    if not told and (first := min((start for start, _ in starts if start), default=None)):
        office.database.write(lambda db: jobs.save(db, replace(job, due=first)))
    elif told and job.payload["is_handoff"] and not escalated:
        again = replace(job, due=now + business.escalate_after, payload=job.payload | {"escalated": True})
        office.database.write(lambda db: jobs.save(db, again))
    else:
        finish(office, desk, job)


def _on_duty_from(business: Business, alerted: Alerted, now: datetime) -> datetime | None:
    """With no hours of their own, a phone is left in peace during quiet hours, and Slack and email never are."""
    if alerted.hours:
        return hours.next_time_in(business, alerted.hours, now)
    return hours.next_service_time(business, now) if channel_of(business.address_of(alerted)) in BY_PHONE else now


def _about(desk: Desk, client: Contact) -> dict[str, str]:
    """No name and no text: an alert stays in another system, where an erasure cannot reach it."""
    return {"who": f"...{client.address[-4:]}", "link": f"{desk.public_url}/console/thread/{client.id}"}


@dataclass(frozen=True)
class _Alert:
    source: str
    event: Event

    def is_new(self, thread: Thread) -> bool:
        return ledger.from_source(thread.db, thread.contact.id, self.source) is None

    def happen(self, conversation: Conversation) -> None:
        self.recover(conversation)
        Act(lambda conversation: conversation.emit(self.event)).happen(conversation)

    def recover(self, conversation: Conversation) -> None:
        conversation.record(events.STAFF_ALERTED, source=self.source, about=self.event.subject)
