"""Telling the staff who are on duty that a thread needs a person, or that the business has a problem."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.business.addresses import BY_PHONE, channel_of
from bot.business.settings import Alerted, Business
from bot.engine import events
from bot.engine.actions import Event
from bot.engine.inputs import Act, turn_job
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.messaging import hours
from bot.messaging.problems import WARN_STAFF
from bot.messaging.transaction import ALERT_STAFF, ContactTransaction
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import contacts, jobs, ledger, problems
from storage.contacts import Contact
from storage.jobs import Job

# Someone who has had this many alerts within this time gets the rest as one, when that time has passed again.
_MOST_ALERTS, _GATHERED_FOR = 5, timedelta(minutes=5)
_SEND_GATHERED = "send_gathered_alerts"


@provider_job(ALERT_STAFF)
def alert_staff(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    business, now, escalated = tenant.business, runtime.clock(), job.payload.get("escalated", False)
    with runtime.database.read() as db:
        client = contacts.get(db, job.contact or "")
    others = [each for each in business.alerts if business.address_of(each) != client.address]
    people = [each for each in others if each.escalation == escalated] or others
    if not client.needs_person or (escalated and client.handoff_until is None):
        finish(runtime, tenant, job)
        return
    values = {"reason": job.payload["reason"], "escalated": escalated} | _about(tenant, client)
    urgent = job.payload["urgent"]
    alert = _Alert(f"{job.id} {escalated}", Event(events.STAFF_ALERTED, client.id, values), urgent)
    if _tell_or_put_off(runtime, tenant, job, people, alert):
        if job.payload["is_handoff"] and not escalated:
            again = replace(job, due=now + business.escalate_after, payload=job.payload | {"escalated": True})
            runtime.database.write(lambda db: jobs.save(db, again))
        else:
            finish(runtime, tenant, job)


@provider_job(WARN_STAFF)
def warn_staff(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    business, name = tenant.business, job.payload["name"]
    with runtime.database.read() as db:
        still_open = {each.name: each for each in problems.open_for(db, [business.id], runtime.clock())}
    people = [each for each in business.alerts if not each.escalation] or business.alerts
    alert = _Alert(job.id, _warning(tenant, still_open[name].description)) if name in still_open else None
    if alert is None or _tell_or_put_off(runtime, tenant, job, people, alert):
        finish(runtime, tenant, job)


def _tell_or_put_off(runtime: Runtime, tenant: Tenant, job: Job, people: list[Alerted], alert: "_Alert") -> bool:
    """Alerts those who are on duty. If nobody is, it puts the job off until someone will be, and gives False."""
    business, now = tenant.business, runtime.clock()
    starts = [(_on_duty_from(business, each, now), each) for each in people]
    told = [each for start, each in starts if start == now] or (people if alert.urgent else [])
    for each in told:
        runtime.turn_at(tenant, business.address_of(each), alert)
    if not told and (first := min((start for start, _ in starts if start), default=None)):
        runtime.database.write(lambda db: jobs.save(db, replace(job, due=first)))
        return False
    return True


def _on_duty_from(business: Business, alerted: Alerted, now: datetime) -> datetime | None:
    """Someone with no hours of their own is alerted at any time, except by phone during quiet hours."""
    if alerted.hours:
        return hours.next_time_in(business, alerted.hours, now)
    return hours.next_service_time(business, now) if channel_of(business.address_of(alerted)) in BY_PHONE else now


def _about(tenant: Tenant, client: Contact) -> dict[str, str]:
    """Gives no name and no text, since an alert stays in another system, where an erasure cannot reach it."""
    return {"who": f"...{client.address[-4:]}", "link": f"{tenant.public_url}/console/thread/{client.id}"}


def _warning(tenant: Tenant, problem: str) -> Event:
    return Event(events.STAFF_WARNED, values={"problem": problem, "link": f"{tenant.public_url}/console/inbox/"})


@dataclass(frozen=True)
class _Alert:
    """The input for a turn of the staff member who is alerted."""

    source: str
    event: Event
    urgent: bool = False

    def is_new(self, transaction: ContactTransaction) -> bool:
        return ledger.from_source(transaction.db, transaction.contact.id, self.source) is None

    def happen(self, turn: Turn) -> None:
        self.recover(turn)
        Act(self._say_or_gather).happen(turn)

    def recover(self, turn: Turn) -> None:
        turn.record(events.STAFF_ALERTED, source=self.source, about=self.event.subject)

    def _say_or_gather(self, turn: Turn) -> None:
        """Urgent alerts, other alerts and warnings are counted apart, so that a flood of one kind hides no other."""
        tally, now = turn.contact.tally, turn.now.timestamp()
        kind = "urgent" if self.urgent else self.event.name
        # Those that were gathered count too, so a flood stays gathered for as long as it lasts.
        lately = [at for at in tally.get("alerts", {}).get(kind, ()) if now - at < _GATHERED_FOR.total_seconds()]
        tally.setdefault("alerts", {})[kind] = [*lately[1 - _MOST_ALERTS :], now]
        if len(lately) < _MOST_ALERTS:
            turn.emit(self.event)
            return
        tally["alerts_gathered"] = tally.get("alerts_gathered", 0) + 1
        if tally["alerts_gathered"] == 1:
            turn.transaction.add_job(_SEND_GATHERED, turn.now + _GATHERED_FOR)


@turn_job(_SEND_GATHERED)
def send_gathered_alerts(turn: Turn) -> None:
    if count := turn.contact.tally.pop("alerts_gathered", 0):
        turn.emit(_warning(turn.tenant, f"Alerts came too fast to send singly. More in the inbox: {count}."))
