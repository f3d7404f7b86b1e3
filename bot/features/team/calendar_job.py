"""Fetching calendar feeds, for a run that waits to hear who is busy."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from zoneinfo import ZoneInfo

from bot.business.spelling import as_list
from bot.channels.feeds.process import LARGEST_FEED, read_apart
from bot.channels.feeds.text import BrokenFeed
from bot.channels.public_web import Unfetched, fetch
from bot.engine import stepping
from bot.engine.actions import Outcome
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.features.team import calendars
from bot.messaging.transaction import business_for
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import contacts, preferences
from storage.jobs import Job
from storage.preferences import Preferences

_AT_ONCE = 8
# Together, less than the job's lease.
_FETCH_SECONDS = 6
_SECONDS = 18


@provider_job(calendars.READ_FEEDS)
def read_feeds(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    with runtime.database.read() as db:
        people = contacts.by_id(db, job.payload["people"])
        due = [own for own in preferences.of_each(db, people).values() if calendars.is_due(own, runtime.clock())]

    def refresh(own: Preferences) -> None:
        assert own.feed
        zone = business_for(tenant.business, people[own.contact]).timezone
        # Whoever asked is told by their own flow.
        failed = partial(calendars.note_fault, feed=own.feed, tell=own.contact != job.contact)
        try:
            busy, is_whole = _busy_times(runtime, tenant, own, zone)
            note = partial(calendars.note_busy_times, feed=own.feed, busy=busy, is_whole=is_whole)
        except Unfetched as error:
            fault = {"not_public": "not_public", "too_large": "broken"}.get(error.reason, "unreachable")
            note = partial(failed, fault=fault, detail=str(error))
        except BrokenFeed as error:
            note = partial(failed, fault="broken", detail=str(error))
        runtime.turn_for(tenant, own.contact, Act(note))

    with ThreadPoolExecutor(1 if runtime.is_practice else _AT_ONCE) as pool:
        list(pool.map(refresh, due))
    finish(runtime, tenant, job, partial(stepping.resume, run_id=job.payload["run"], outcome=Outcome("checked")))


def _busy_times(runtime: Runtime, tenant: Tenant, own: Preferences, zone: ZoneInfo) -> tuple[list[list[int]], bool]:
    if runtime.is_practice:
        if own.feed_tried and not own.feed_fault:
            return own.busy, True  # As a script's `calendar` line gave them.
        raise Unfetched("unreachable", "nothing is fetched in a rehearsal")
    assert own.feed
    began, now = time.monotonic(), runtime.clock()
    allowed = as_list((runtime.environment.get("TEXTDESK_FEED_HOSTS", tenant.business.id) or "").lower())
    feed = fetch(own.feed, most_bytes=LARGEST_FEED, seconds=_FETCH_SECONDS, allowed_hosts=allowed)
    return read_apart(feed, own.feed, zone, now, now + calendars.HORIZON, seconds=began + _SECONDS - time.monotonic())
