"""Keeping the busy times from people's calendar feeds fresh. A job fetches them, outside any turn."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from bot.business.spelling import as_list
from bot.channels.feeds.process import LARGEST_FEED, read_apart
from bot.channels.feeds.text import BrokenFeed
from bot.channels.public_web import Unfetched, fetch
from bot.engine import stepping
from bot.engine.actions import Event, Later, Outcome, action
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.team import events
from bot.features.team.ranking import merged
from bot.features.team.values import Plan
from bot.messaging.transaction import business_for
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import contacts, preferences
from storage.jobs import LEASE, Job
from storage.preferences import Preferences

READ_FEEDS = "call read_feeds"
HORIZON = timedelta(days=90)  # How far ahead feeds are read, and so how far ahead a meeting can be.

_PARTLY_READ = "partly_read"
_FRESH_FOR = timedelta(minutes=5)
_PATIENCE = timedelta(seconds=30)
_AT_ONCE = 8
# The limits on fetching a feed, and on fetching and reading it, which must be less than the job's lease.
_FETCH_SECONDS = 0.3 * LEASE.total_seconds()
_SECONDS = 0.9 * LEASE.total_seconds()


def is_due(own: Preferences, now: datetime) -> bool:
    return own.feed is not None and (own.feed_tried is None or now - own.feed_tried >= _FRESH_FOR)


def has_failed(own: Preferences) -> bool:
    """Says whether nothing at all could be read at the last try."""
    return own.feed_fault not in (None, _PARTLY_READ)


def was_read(own: Preferences, now: datetime) -> bool:
    """Says whether the feed was read lately, allowing for the wait on other people's feeds."""
    return own.feed_tried is not None and not has_failed(own) and now - own.feed_tried < 2 * _FRESH_FOR


def was_wholly_read(own: Preferences, now: datetime) -> bool:
    return was_read(own, now) and own.feed_fault is None


@action("checked", "timed_out")
def check_calendars(turn: Turn, plan: Plan | None = None) -> Outcome | Later:
    """Read the calendar feeds of everyone in `plan`, or with no plan the client's own, unless they were just read."""
    people = [each.contact for each in plan.participants] if plan else [turn.contact.id]
    due = [own.contact for own in preferences.of_each(turn.db, people).values() if is_due(own, turn.now)]
    if not due:
        return Outcome("checked")
    assert turn.acting
    turn.transaction.start_job(READ_FEEDS, run=turn.acting.id, people=due)
    return Later(until=turn.now + _PATIENCE, otherwise="timed_out")


def note_busy_times(turn: Turn, feed: str, busy: list[list[int]], *, is_whole: bool = True) -> None:
    own = preferences.of(turn.db, turn.contact.id)
    if own.feed != feed:
        return
    if not is_whole and own.feed_fault != _PARTLY_READ:
        turn.record(events.FEED_FAILED, reason="an event's time cannot be read, though the rest can")
    own.busy, own.feed_tried = [list(each) for each in merged(busy)], turn.now
    own.feed_fault = None if is_whole else _PARTLY_READ
    preferences.save(turn.db, own)


def note_fault(turn: Turn, feed: str, fault: str, detail: str, *, tell: bool) -> None:
    """The busy times that were last read stay, as the best that is known. The owner hears once, until it mends."""
    own = preferences.of(turn.db, turn.contact.id)
    if own.feed != feed:
        return
    if not has_failed(own):
        turn.record(events.FEED_FAILED, reason=detail)
        if tell:
            turn.emit(Event(events.FEED_FAILED, subject="calendar"))
    own.feed_fault, own.feed_tried = fault, turn.now
    preferences.save(turn.db, own)


@provider_job(READ_FEEDS)
def read_feeds(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    with runtime.database.read() as db:
        people = contacts.by_id(db, job.payload["people"])
        due = [own for own in preferences.of_each(db, people).values() if is_due(own, runtime.clock())]

    def refresh(own: Preferences) -> None:
        assert own.feed
        zone = business_for(tenant.business, people[own.contact]).timezone
        # Whoever asked is told by their own flow.
        failed = partial(note_fault, feed=own.feed, tell=own.contact != job.contact)
        try:
            busy, is_whole = _busy_times(runtime, tenant, own, zone)
            note = partial(note_busy_times, feed=own.feed, busy=busy, is_whole=is_whole)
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
    return read_apart(feed, own.feed, zone, now, now + HORIZON, seconds=began + _SECONDS - time.monotonic())
