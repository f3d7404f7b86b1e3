"""A class cancelled, moved or given a substitute by the business, and each client's turn that follows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.engine.actions import Event, returning_actions
from bot.engine.inputs import turn_job
from bot.engine.run import Run
from bot.engine.turn import Turn
from bot.features.booking import events, reminders, seats, telling, waiting
from bot.features.booking.values import Hold, Visit
from bot.messaging.ledger_events import ledger_event
from storage import bookings, classes, jobs, waitlist
from storage.bookings import Booking
from storage.classes import Class
from storage.database import Connection
from storage.jobs import Job

_PLACE_CHANGED = ledger_event("booking.place_changed", "The class is now in another room or place.")
_BOOKING_FOLLOWS = "follow_class_with_booking"
_PLACE_FOLLOWS = "follow_class_with_place"


class Change(NamedTuple):
    row: Booking
    changed: Booking | None  # None: it is cancelled.


def change_class(db: Connection, was: Class, changed: Class, now: datetime) -> int:
    """Save a locked class, and give everyone in it or waiting for it a turn. Gives the number of its bookings."""
    classes.save(db, replace(changed, changed_by_staff=True))
    rows = [row for row in bookings.in_class(db, was.id) if row.status != "cancelled"]
    for row in {row.contact: row for row in rows}.values():
        payload = {"booking": row.id, "class_id": was.id}
        jobs.add(db, [Job(jobs.new_id(), was.business, row.contact, _BOOKING_FOLLOWS, now, payload=payload)])
    tell_the_line(db, was, now)
    return sum(row.status == "confirmed" for row in rows)


def tell_the_line(db: Connection, was: Class, now: datetime) -> list[waitlist.Place]:
    places = [each for each in waitlist.overlapping(db, was.business, was.start, was.start) if each.class_id == was.id]
    # The waitlist follows first, so that nobody else is offered a seat which it is owed at the new time.
    due = now - timedelta(seconds=1)
    for place in places:
        payload = {"place": place.id, "class_id": was.id}
        jobs.add(db, [Job(jobs.new_id(), was.business, place.contact, _PLACE_FOLLOWS, due, payload=payload)])
    return places


@turn_job(_BOOKING_FOLLOWS)
def follow_class_with_booking(turn: Turn, booking: str, class_id: int) -> None:
    """All of the client's bookings in the class follow it at once, and not only the one that is named."""
    rows = [row for row in bookings.in_class(turn.db, class_id) if row.contact == turn.contact.id]
    for row in rows:
        if row.status == "held":
            follow_with_hold(turn, row)
    apply(turn, [as_its_class(turn, row) for row in rows if row.status == "confirmed"])


def as_its_class(turn: Turn, row: Booking) -> Change:
    assert row.class_id
    class_ = classes.lock(turn.db, row.class_id, turn.now)
    if class_ is None or not class_.open:
        return Change(row, None)
    times = replace(row, start=class_.start, finish=class_.finish, busy_until=class_.finish)
    return Change(row, replace(times, staff=class_.staff, place=class_.place))


def apply(turn: Turn, changes: Sequence[Change], *, tell: bool = True) -> None:
    """Make the changes. The client hears once of those that are alike, and first of the earliest."""
    alike: dict[object, list[Change]] = defaultdict(list)
    for change in sorted(changes, key=lambda each: (each.row.start, bool(each.row.attendees))):
        if change.changed != change.row:
            alike[change.row.class_id or change.row.id, change.changed is None].append(change)
    for group in alike.values():
        (_cancel if group[0].changed is None else _rearrange)(turn, group, tell)


def _cancel(turn: Turn, group: Sequence[Change], tell: bool) -> None:
    visits = [seats.visit(turn, row) for row, _ in group]
    if tell:  # The apology comes before any word of a refund.
        unheard = [telling.withdraw_from(turn, visit) for visit in visits]
        known = [each.known if each else visit for each, visit in zip(unheard, visits, strict=True)]
        telling.tell(turn, [events.CLASS_CANCELLED], [(each, each) for each in known])
    for (row, _), visit in zip(group, visits, strict=True):
        seats.cancel(turn, row, visit, by="business")


def _rearrange(turn: Turn, group: Sequence[Change], tell: bool) -> None:
    pairs = [(seats.visit(turn, changed or row), seats.visit(turn, row)) for row, changed in group]
    is_told = tell and any(_news(*pairs[0]))
    unheard = [telling.withdraw_from(turn, was) if is_told else None for _, was in pairs]
    for row, changed in group:
        _save(turn, row, changed or row)
    told = []
    for (visit, was), earlier in zip(pairs, unheard, strict=True) if is_told else ():
        if earlier and earlier.event == events.STAFF_BOOKED:
            telling.tell(turn, [events.STAFF_BOOKED], [(visit, visit)])
        elif any(_news(visit, known := earlier.known if earlier else was)):
            told.append((visit, known))
    if told:
        telling.tell(turn, list(_news(*told[0])), told)


def _save(turn: Turn, row: Booking, changed: Booking) -> None:
    was, visit = seats.visit(turn, row), seats.visit(turn, changed)
    if visit.when != was.when:
        changed.notes = seats.notes_after_a_move(turn, row)
        reminders.schedule(turn, changed)
        seats.record(turn, events.MOVED, visit, was=was.when, by="business")
        turn.emit(events.about(events.MOVED, visit, was))
    elif visit.staff and visit.staff != was.staff:
        seats.record(turn, "booking.staff_changed", visit, was=was.staff, by="business")
    if visit.place and visit.place != was.place:
        seats.record(turn, _PLACE_CHANGED, visit, by="business")
    bookings.save(turn.db, replace(changed, revision=row.revision + 1))


def _news(visit: Visit, known: Visit) -> Iterator[str]:
    """How it differs from what the client last heard."""
    if visit.when != known.when:
        yield events.CLASS_MOVED
    if visit.staff and visit.staff != known.staff:
        yield events.CLASS_SUBSTITUTED
    if visit.place and visit.place != known.place:
        yield events.CLASS_RELOCATED


def follow_with_hold(turn: Turn, row: Booking, *, is_off: bool = False) -> None:
    """A hold takes a new teacher or room. At another time it could not be confirmed, so it is given up."""
    changed = as_its_class(turn, row).changed if row.class_id else row
    was, holder = seats.visit(turn, row), _holder_of(turn, row.id)
    if holder is None:
        return
    if is_off or changed is None or changed.start != row.start:
        turn.end(holder, why="the business changed what it held")
        telling.tell_holder(turn, events.HOLD_WITHDRAWN, was, was, holder)
    elif changed != row:
        bookings.save(turn.db, changed)
        if any(_news(visit := seats.visit(turn, changed), was)):
            telling.tell_holder(turn, events.HOLD_CHANGED, visit, was, holder)


def _holder_of(turn: Turn, booking: str) -> Run | None:
    for run in turn.runs:
        holds = [held for name in returning_actions() if isinstance(held := run.values.get(name), Hold)]
        if any(visit.id == booking for held in holds for visit in held.visits):
            return run
    return None


@turn_job(_PLACE_FOLLOWS)
def follow_class_with_place(turn: Turn, place: int, class_id: int) -> None:
    row, class_ = waitlist.get(turn.db, place), classes.lock(turn.db, class_id, turn.now)
    if row is None or class_ is None:
        return
    turn.transaction.new_jobs.append(seats.offering_job(row.business, turn.now))
    if class_.open and class_.start == row.earliest:
        return
    subject, before = events.subject_of_place(place), waiting.as_waiting(turn, row)
    earlier = telling.withdraw(turn, subject)
    known = turn.business.local(datetime.fromisoformat(earlier.last_heard["when"]) if earlier else row.earliest)
    if class_.open:
        waitlist.save(turn.db, moved := replace(row, earliest=class_.start, latest=class_.start))
        event = Event(waiting.CLASS_MOVED, subject, {"waiting": waiting.as_waiting(turn, moved), "was": known})
        news = f"is now on {telling.for_staff(turn, class_.start)}"
    else:
        seats.leave_line(turn, row, "class cancelled")
        event, news = Event(waiting.CLASS_GONE, subject, {"waiting": replace(before, when=known)}), "is cancelled"
    if not class_.open or class_.start != known:
        summary = f"{telling.for_staff(turn, before.title, known)}, which they were waiting for, {news}"
        heard: dict[str, str | None] = {"when": known.isoformat()}
        id = telling.open_notice_about(turn, event.name, subject, class_id, class_.start, summary, heard)
        telling.raise_events(turn, [event], [id], telling.unhurried(turn, class_.start))
