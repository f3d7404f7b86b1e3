"""Telling the staff who are on duty that a thread needs a person, or that the business has a problem."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.business.addresses import BY_PHONE, channel_of
from bot.business.settings import Alerted, Business
from bot.engine import events
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act, errand
from bot.jobs.calls import call, finish
from bot.messaging import hours
from bot.messaging.problems import WARN_STAFF
from bot.messaging.thread import ALERT_STAFF, Thread
from bot.office.office import Office
from storage import contacts, jobs, ledger, problems
from storage.contacts import Contact
from storage.jobs import Job

# Someone who has had this many alerts within this time gets the rest as one, when that time has passed again.
_MOST_ALERTS, _GATHERED_FOR = 5, timedelta(minutes=5)


@call(ALERT_STAFF)
def alert_staff(office: Office, desk: Desk, job: Job) -> None:
    business, now, escalated = desk.business, office.clock(), job.payload.get("escalated", False)
    with office.database.read() as db:
        client = contacts.get(db, job.contact or "")
    others = [each for each in business.alerts if business.address_of(each) != client.address]
    people = [each for each in others if each.escalation == escalated] or others
    if not client.needs_person or (escalated and client.handoff_until is None):
        finish(office, desk, job)
        return
    values = {"reason": job.payload["reason"], "escalated": escalated} | _about(desk, client)
    urgent = job.payload["urgent"]
    alert = _Alert(f"{job.id} {escalated}", Event(events.STAFF_ALERTED, client.id, values), urgent)
    if _tell_or_put_off(office, desk, job, people, alert):
        if job.payload["is_handoff"] and not escalated:
            again = replace(job, due=now + business.escalate_after, payload=job.payload | {"escalated": True})
            office.database.write(lambda db: jobs.save(db, again))
        else:
            finish(office, desk, job)


@call(WARN_STAFF)
def warn_staff(office: Office, desk: Desk, job: Job) -> None:
    business, name = desk.business, job.payload["name"]
    with office.database.read() as db:
        problem = next(
            (each for each in problems.open_for(db, [business.id], office.clock()) if each.name == name), None
        )
    people = [each for each in business.alerts if not each.escalation] or business.alerts
    if not problem or _tell_or_put_off(office, desk, job, people, _Alert(job.id, _warning(desk, problem.description))):
        finish(office, desk, job)


def _tell_or_put_off(office: Office, desk: Desk, job: Job, people: list[Alerted], alert: "_Alert") -> bool:
    """Alert those who are on duty. False if nobody is, and the job has been put off until the first of them will be."""
    business, now = desk.business, office.clock()
    starts = [(_on_duty_from(business, each, now), each) for each in people]
    told = [each for start, each in starts if start == now] or (people if alert.urgent else [])
    for each in told:
        office.turn_at(desk, business.address_of(each), alert)
    if not told and (first := min((start for start, _ in starts if start), default=None)):
        office.database.write(lambda db: jobs.save(db, replace(job, due=first)))
        return False
    return True


def _on_duty_from(business: Business, alerted: Alerted, now: datetime) -> datetime | None:
    """With no hours of their own, a phone is left in peace during quiet hours, and Slack and email never are."""
    if alerted.hours:
        return hours.next_time_in(business, alerted.hours, now)
    return hours.next_service_time(business, now) if channel_of(business.address_of(alerted)) in BY_PHONE else now


def _about(desk: Desk, client: Contact) -> dict[str, str]:
    """No name and no text: an alert stays in another system, where an erasure cannot reach it."""
    return {"who": f"...{client.address[-4:]}", "link": f"{desk.public_url}/console/thread/{client.id}"}


def _warning(desk: Desk, problem: str) -> Event:
    return Event(events.STAFF_WARNED, values={"problem": problem, "link": f"{desk.public_url}/console/inbox/"})


@dataclass(frozen=True)
class _Alert:
    """A turn of the staff member who is told."""

    source: str
    event: Event
    urgent: bool = False

    def is_new(self, thread: Thread) -> bool:
        return ledger.from_source(thread.db, thread.contact.id, self.source) is None

    def happen(self, conversation: Conversation) -> None:
        self.recover(conversation)
        Act(self._say_or_gather).happen(conversation)

    def recover(self, conversation: Conversation) -> None:
        conversation.record(events.STAFF_ALERTED, source=self.source, about=self.event.subject)

    def _say_or_gather(self, conversation: Conversation) -> None:
        """Urgent alerts, other alerts and warnings are counted apart, so that a flood of one kind hides no other."""
        tally, now = conversation.contact.tally, conversation.now.timestamp()
        kind = "urgent" if self.urgent else self.event.name
        # Those that were gathered count too, so a flood stays gathered for as long as it lasts.
        lately = [at for at in tally.get("alerts", {}).get(kind, ()) if now - at < _GATHERED_FOR.total_seconds()]
        tally.setdefault("alerts", {})[kind] = [*lately[1 - _MOST_ALERTS :], now]
        if len(lately) < _MOST_ALERTS:
            conversation.emit(self.event)
            return
        tally["alerts_gathered"] = tally.get("alerts_gathered", 0) + 1
        if tally["alerts_gathered"] == 1:
            conversation.thread.add_job(_SEND_GATHERED, conversation.now + _GATHERED_FOR)


def send_gathered_alerts(conversation: Conversation) -> None:
    if count := conversation.contact.tally.pop("alerts_gathered", 0):
        conversation.emit(
            _warning(conversation.desk, f"Alerts came too fast to send singly. More in the inbox: {count}.")
        )


_SEND_GATHERED = errand(send_gathered_alerts)
