"""The one way to tell a client that the business has changed their booking, their hold or their place in line."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.business.phrase import Phrase
from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, EventKind
from bot.engine.run import Run
from bot.engine.turn import Turn
from bot.features.booking import events
from bot.features.booking.values import Visit
from bot.messaging.wording import Voice
from bot.registry import declared
from storage import notices
from storage.notices import Notice

_WORTH_TELLING_FOR = timedelta(minutes=30)  # Even if the time that it is about has come.


class Unheard(NamedTuple):
    """An earlier notice that was still waiting to go."""

    event: str
    known: Visit  # The booking as the client last heard of it.


def withdraw(turn: Turn, subject: str) -> Notice | None:
    """Call this before a change. It drops the notice of the last one, and gives it if it had yet to go."""
    earlier = notices.take(turn.db, turn.contact.id, subject)
    if earlier is None or earlier.state != "waiting":
        return None
    for run in [run for run in turn.runs if earlier.id in run.notices]:
        turn.end(run, why="it was changed again")
    return earlier


def withdraw_from(turn: Turn, visit: Visit) -> Unheard | None:
    if (earlier := withdraw(turn, visit.id)) is None:
        return None
    heard = earlier.last_heard
    when = turn.business.local(datetime.fromisoformat(heard["when"]))
    return Unheard(earlier.event, replace(visit, when=when, staff=heard["staff"], place=heard["place"]))


def for_staff(turn: Turn, *values: Phrase | datetime) -> str:
    """A title or a time, as the console writes it."""
    business = turn.business.home
    voice = Voice(business, turn.tenant.dialogue.translator, "en")
    return " ".join(voice.show(business.local(each) if isinstance(each, datetime) else each, {}) for each in values)


def open_notice(turn: Turn, event: str, visit: Visit, known: Visit, news: str) -> str:
    """`news` ends a sentence for staff that begins with the booking as the client knows it. Gives the notice's id."""
    summary = f"{for_staff(turn, known.title, known.when)} {news}"
    heard = {"when": known.when.isoformat(), "staff": known.staff, "place": known.place}
    return open_notice_about(turn, event, visit.id, visit.class_id, visit.when, summary, heard)


def open_notice_about(
    turn: Turn,
    event: str,
    subject: str,
    class_id: int | None,
    start: datetime,
    summary: str,
    heard: dict[str, str | None],
) -> str:
    db, contact, now = turn.db, turn.contact, turn.now
    notices.take(db, contact.id, subject)
    notice = Notice(secrets.token_hex(8), contact.business, contact.id, subject, class_id, start, now, event, summary)
    notices.add(db, replace(notice, last_heard=heard))
    return notice.id


def raise_events(
    turn: Turn,
    raised: Sequence[Event],
    ids: Sequence[str],
    *starts: datetime,
    following: Run | None = None,
) -> None:
    """Start the flows that give those notices. They have until the first of `starts` that is still ahead."""
    now = turn.now
    use_by = max(min((start for start in starts if start > now), default=now), now + _WORTH_TELLING_FOR)
    for event in raised:
        turn.emit(replace(event, foresees={events.STARTED: use_by}, notices=tuple(ids)), following=following)
    if not any(turn.tenant.dialogue.started_by(event.name) for event in raised):
        notices.set_state(turn.db, ids, "dealt with", reason="the flow that would tell them is switched off")


def tell(turn: Turn, names: Sequence[str], changes: Sequence[tuple[Visit, Visit]]) -> None:
    """Raise those events once for bookings that have changed alike. A change is what stands, and what they knew."""
    (visit, known), visits = changes[0], [each for each, _ in changes]
    news = _news_for_staff(turn, names[0], visit, known)
    ids = [open_notice(turn, names[0], each, was, news) for each, was in changes]
    if names[0] == events.CLASS_CANCELLED:  # So that what is offered instead is for all of them.
        attendees = tuple(name for each in visits for name in each.attendees)
        visit = replace(visit, seats=sum(each.seats for each in visits), attendees=attendees)
    given = {"booking": visit, "bookings": visits, "was": known}
    raised = [Event(name, visit.id, {key: given[key] for key in declared(EventKind)[name].values}) for name in names]
    raise_events(turn, raised, ids, visit.when, known.when)


def tell_holder(turn: Turn, name: str, visit: Visit, known: Visit, holder: Run) -> None:
    """Someone who is deciding about a hold just now hears at once, at any hour."""
    id = open_notice(turn, name, visit, known, _news_for_staff(turn, name, visit, known))
    event = Event(
        name, visit.id, {"booking": visit} | ({"was": known} if "was" in declared(EventKind)[name].values else {})
    )
    following = None if turn.transaction.with_staff else holder
    raise_events(turn, [event], [id], unhurried(turn, visit.when), following=following)


def unhurried(turn: ActionContext, start: datetime) -> datetime:
    """A use-by time for someone who has no booking. They will not turn up, so they are never woken to be told."""
    return max(start, turn.now + timedelta(days=1))


def _news_for_staff(turn: Turn, event: str, visit: Visit, known: Visit) -> str:
    if event in _NEWS:
        return _NEWS[event]
    news = [f"on {for_staff(turn, visit.when)}"] if visit.when != known.when else []
    news += [f"with {visit.staff}"] if visit.staff and visit.staff != known.staff else []
    news += [f"in {visit.place}"] if visit.class_id and visit.place and visit.place != known.place else []
    return f"is now {' '.join(news)}" if news else "has changed"


_NEWS = {
    events.STAFF_BOOKED: "is booked",
    events.STAFF_CANCELLED: "is cancelled",
    events.CLASS_CANCELLED: "is cancelled",
    events.HOLD_WITHDRAWN: "is no longer held for them",
}
