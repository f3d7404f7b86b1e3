"""Sending a wave of invitations, a few at a time."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.business.settings import Business
from bot.engine.actions import Event
from bot.engine.inputs import event_job
from bot.engine.tenant import Tenant
from bot.features.booking.classes import ClassSchedule
from bot.features.field.invitations import INVITED, invitation_for, seat_for
from bot.features.general import groups
from bot.messaging import hours
from bot.runtime.job_kinds import provider_job
from bot.runtime.runtime import Runtime
from storage import businesses, invited_clients, jobs
from storage.database import Connection
from storage.jobs import Job

SEND_WAVE = "call send_wave"

_SHARE_OF_SENDER = 0.5  # The rest is left for reminders and notices, which would otherwise wait hours behind a wave.
_LARGEST_BATCH = 50
_LASTS = timedelta(days=7)  # For a wave with no class to end it.


def _span(business: Business, campaign: str, wave: int) -> tuple[datetime, datetime] | None:
    settings = business.invitations.get(campaign)
    if settings is None or wave >= len(settings.waves):
        return None
    begins, ends = settings.waves[wave].at, settings.when or settings.waves[wave].at + _LASTS
    return business.moment(begins.date(), begins.time()), business.moment(ends.date(), ends.time())


def plan_waves(db: Connection, business: Business, now: datetime) -> None:
    """Doing this again is safe, since nobody is invited twice."""
    for name, campaign in business.invitations.items():
        for wave in range(len(campaign.waves)):
            span = _span(business, name, wave)
            if span and now < span[1]:
                id = f"wave {business.id} {name} {wave}".encode().hex()
                jobs.remove(db, id)
                payload = {"campaign": name, "wave": wave, "after": ""}
                jobs.add(db, [Job(id, business.id, None, SEND_WAVE, max(span[0], now), payload=payload)])


@provider_job(SEND_WAVE)
def send_wave(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    runtime.database.write(lambda db: _send_some(db, tenant.business, job, runtime.clock()))


def _send_some(db: Connection, business: Business, job: Job, now: datetime) -> None:
    """Give the next few members a turn each, and set the job to come round for more, or remove it."""
    businesses.lock(db, business.id)  # Two waves of one campaign may share members.
    campaign, wave = job.payload["campaign"], job.payload["wave"]
    span = _span(business, campaign, wave)
    opening = span and hours.next_marketing_time(business, max(span[0], now))
    if not (span and opening and opening < span[1]):
        jobs.remove(db, job.id)
    elif opening > now:
        jobs.save(db, replace(job, due=opening))
    elif invited := _invite(db, business, campaign, wave, job.payload["after"], now):
        gap = timedelta(seconds=len(invited) / (business.sends_per_second * _SHARE_OF_SENDER))
        jobs.save(db, replace(job, due=now + gap, payload=job.payload | {"after": invited[-1]}))
    else:
        jobs.remove(db, job.id)


def _invite(db: Connection, business: Business, name: str, wave: int, after: str, now: datetime) -> list[str]:
    campaign = business.invitations[name]
    if campaign.when and not seat_for(ClassSchedule(db, business, now, None), name, wave):
        return []
    most = min(max(1, int(business.sends_per_second)), _LARGEST_BATCH)
    if quota := campaign.waves[wave].invitations:
        most = min(most, max(0, quota - invited_clients.count(db, business.id, name, wave)))
    invited = invited_clients.next_to_invite(
        db, groups.selection(business, campaign.waves[wave].group, now), name, after, most
    )
    invited_clients.add(db, business.id, name, wave, invited)
    event = Event(INVITED, f"invitation {name}", {"invitation": invitation_for(business, name, wave)})
    jobs.add(db, [event_job(business.id, contact, event, now) for contact in invited])
    return invited
