"""Whose bookings an edit to the schedule cancels or changes, and the turn in which each client is told."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal

from bot.booking import class_changes, seats
from bot.booking.appointments import is_on_shift
from bot.booking.timetable import Changed
from bot.booking.values import Visit
from bot.business.settings import Business
from bot.engine.actions import Event, event
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from storage import bookings, classes, jobs, rosters
from storage.bookings import Booking
from storage.database import Connection
from storage.jobs import Job

LATER_DATES = event("class.later_dates_changed", booking=Visit, dates=list[date], cancelled=bool)

# By then every process has the new version, so a hold has either been confirmed on the old one or never will be.
ALL_CAUGHT_UP = timedelta(seconds=5)


@dataclass(frozen=True)
class Effect:
    booking: Booking
    fate: Literal["cancelled", "moved", "changed", "adjusted"]  # What is only adjusted is not worth a message.
    detail: str = ""  # For the owner.
    start: datetime | None = None  # Where an appointment moves to. A class's booking follows its class.

    @property
    def is_news(self) -> bool:
        return self.booking.status == "confirmed" and self.fate != "adjusted"


def effects_on_classes(db: Connection, business: Business, changes: Sequence[Changed]) -> Iterator[Effect]:
    for change in changes:
        booked = bookings.in_class(db, change.was.id)
        if not change.new.open:
            why = _why_not_held(business, change.was.service, change.was.start) or "the class has left the timetable"
            yield from (Effect(row, "cancelled", why) for row in booked if row.status == "confirmed")
            continue
        room = change.new.capacity
        is_smaller = room < min(change.was.capacity, change.was.taken)
        for row in rosters.in_order_made(db, booked) if is_smaller else booked:
            if is_smaller and row.status == "confirmed":
                if row.seats > room:
                    yield Effect(row, "cancelled", f"the capacity is now {change.new.capacity}")
                    continue
                room -= row.seats
            if effect := _effect_of(business, change, row):
                yield effect


def _effect_of(business: Business, change: Changed, row: Booking) -> Effect | None:
    was, new = change
    news = [f"now with {new.staff}"] if new.staff and new.staff != was.staff else []
    news += [f"now in {new.place}"] if new.place and new.place != was.place else []
    if new.start != was.start:
        return Effect(row, "moved", ", ".join([f"to {business.local(new.start):%H:%M}", *news]))
    if news:
        return Effect(row, "changed", ", ".join(news))
    return Effect(row, "adjusted") if (new.staff, new.place, new.finish) != (was.staff, was.place, was.finish) else None


def effects_on_appointments(db: Connection, before: Business, after: Business, now: datetime) -> Iterator[Effect]:
    """One that was already outside someone's hours, as an imported one may be, is not this edit's doing."""
    for row in rosters.appointments_after(db, after.id, now):
        # With another time zone, it keeps its time on the clock, as a class does.
        local = before.local(row.start)
        start = after.moment(local.date(), local.time()) if before.timezone != after.timezone else row.start
        why = _why_not_given(after, row, start)
        if why and why != _why_not_given(before, row, row.start):
            yield Effect(row, "cancelled", why)
        elif start != row.start:
            yield Effect(row, "moved", f"to {local:%H:%M} in {after.timezone}", start)


def _why_not_held(business: Business, service: str, start: datetime) -> str | None:
    if service not in business.services:
        return "the service is removed"
    return "that day is closed" if business.is_closed(business.local(start).date()) else None


def _why_not_given(business: Business, row: Booking, start: datetime) -> str | None:
    if why := _why_not_held(business, row.service, start):
        return why
    if row.staff is None or row.staff not in business.services[row.service].staff:
        return f"{row.staff} no longer gives this service"
    day, finish = business.local(start).date(), start + (row.finish - row.start)
    if any(day in days for days in business.staff[row.staff].away):
        return f"{row.staff} is away"
    if not is_on_shift(business, row.staff, start, finish):
        return f"it is outside {row.staff}'s hours"
    return None


def carry_out(db: Connection, business: Business, effects: Sequence[Effect], now: datetime) -> None:
    """Give each booking a turn. A regular hears of the first date in full, and of the later weeks in one sentence."""
    weekly: dict[object, list[Effect]] = defaultdict(list)
    for effect in sorted(effects, key=lambda effect: effect.booking.start):
        row = effect.booking
        slot = f"{business.local(row.start):%a %H:%M}"
        weekly[row.contact, row.service, slot, effect.fate, effect.detail, effect.is_news or row.id].append(effect)
    for alike in weekly.values():
        days = [business.local(effect.booking.start).date().isoformat() for effect in alike]
        for effect, day in zip(alike, days, strict=True):
            row = effect.booking
            payload = {
                "booking": row.id,
                "was": row.start.timestamp(),
                "start": effect.start and effect.start.timestamp(),
                "cancel": effect.fate == "cancelled",
                "tell": day == days[0],
                "later": sorted(set(days))[1:] if effect is alike[0] else [],
            }
            due = now if row.status == "confirmed" else now + ALL_CAUGHT_UP
            jobs.add(db, [Job(jobs.new_id(), business.id, row.contact, _FOLLOW_EDIT, due, payload=payload)])


def follow_edit(
    conversation: Conversation,
    booking: str,
    was: float,
    start: float | None,
    cancel: bool,
    tell: bool,
    later: list[str],
) -> None:
    row = bookings.get(conversation.db, booking)
    if row is None:
        return
    visit = seats.visit(conversation, row)
    is_as_it_was = row.start.timestamp() == was
    if row.status != "confirmed":
        _adjust_hold(conversation, row)
    elif cancel and is_as_it_was:
        class_changes.cancel_with_apology(conversation, row, tell=tell)
    elif row.class_id:
        class_changes.follow_class(conversation, row, tell=tell)
    elif start and is_as_it_was:
        by = timedelta(seconds=start - was)
        moved = replace(row, start=row.start + by, finish=row.finish + by, busy_until=row.busy_until + by)
        class_changes.rearrange(conversation, row, moved, tell=tell)
    if later:
        values = {"booking": visit, "dates": [date.fromisoformat(day) for day in later], "cancelled": cancel}
        conversation.emit(Event(LATER_DATES, row.id, values))


def _adjust_hold(conversation: Conversation, row: Booking) -> None:
    """Its confirmation then gives the new teacher and room. At another time it cannot be confirmed at all."""
    class_ = classes.lock(conversation.db, row.class_id, conversation.now) if row.class_id else None
    if class_ and class_.start == row.start and row.status == "held":
        adjusted = replace(row, staff=class_.staff, place=class_.place, finish=class_.finish, busy_until=class_.finish)
        bookings.save(conversation.db, adjusted)


_FOLLOW_EDIT = errand(follow_edit)
