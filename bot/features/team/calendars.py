"""Keeping the busy times from people's calendar feeds fresh. The fetching itself is a job, outside any turn."""

from datetime import datetime, timedelta

from bot.engine.actions import Event, Later, Outcome, action
from bot.engine.turn import Turn
from bot.features.team import events
from bot.features.team.ranking import merged
from bot.features.team.values import Plan
from storage import preferences
from storage.preferences import Preferences

READ_FEEDS = "call read_feeds"
HORIZON = timedelta(days=90)  # How far ahead feeds are read, and so how far ahead a meeting can be.

_PARTLY_READ = "partly_read"
_FRESH_FOR = timedelta(minutes=5)
_PATIENCE = timedelta(seconds=30)


def is_due(own: Preferences, now: datetime) -> bool:
    return own.feed is not None and (own.feed_tried is None or now - own.feed_tried >= _FRESH_FOR)


def has_failed(own: Preferences) -> bool:
    """Whether nothing at all could be read at the last try."""
    return own.feed_fault not in (None, _PARTLY_READ)


def was_read(own: Preferences, now: datetime) -> bool:
    """With room for the wait on other people's feeds."""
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
