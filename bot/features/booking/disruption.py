"""Whose bookings an edit to the schedule cancels or changes, and the turn in which each client is told."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any, Literal

from bot.business.settings import Business
from bot.engine.actions import Event, event
from bot.engine.inputs import turn_job
from bot.engine.turn import Turn
from bot.features.booking import class_changes, seats, telling
from bot.features.booking.appointments import is_on_shift
from bot.features.booking.class_changes import Change
from bot.features.booking.timetable import Changed
from bot.features.booking.values import Visit
from storage import bookings, jobs, rosters
from storage.bookings import Booking
from storage.database import Connection
from storage.jobs import Job

LATER_DATES = event("class.later_dates_changed", booking=Visit, dates=list[date], cancelled=bool)

# By then every process has the new version, so a hold has either been confirmed on the old one or never will be.
ALL_CAUGHT_UP = timedelta(seconds=5)
_MOST_IN_ONE_MESSAGE = 4
_FOLLOW_EDIT = "follow_edit"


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
            yield from (Effect(row, "cancelled", why) for row in booked if row.status != "cancelled")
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
    """Give each booking a job. A regular hears of the first date in full, and of the later weeks in one sentence."""
    weekly: dict[object, list[Effect]] = defaultdict(list)
    for effect in sorted(effects, key=lambda effect: effect.booking.start):
        row = effect.booking
        slot = f"{business.local(row.start):%a %H:%M}"
        weekly[row.contact, row.service, slot, effect.fate, effect.detail, effect.is_news or row.id].append(effect)
    for alike in weekly.values():
        days = {effect.booking.id: business.local(effect.booking.start).date().isoformat() for effect in alike}
        later = {id: day for id, day in days.items() if day != days[alike[0].booking.id]}
        for effect in alike:
            row = effect.booking
            payload = {
                "booking": row.id,
                "was": row.start.timestamp(),
                "start": effect.start and effect.start.timestamp(),
                "cancel": effect.fate == "cancelled",
                "tell": row.id not in later,
                "later": sorted(set(later.values())) if effect is alike[0] else [],
                "later_bookings": list(later) if effect is alike[0] else [],
            }
            due = now if row.status == "confirmed" else now + ALL_CAUGHT_UP
            jobs.add(db, [Job(jobs.new_id(), business.id, row.contact, _FOLLOW_EDIT, due, payload=payload)])


@dataclass(frozen=True)
class _Planned:
    """What an edit does to one booking, as its job has it."""

    booking: str
    was: float
    start: float | None
    cancel: bool
    tell: bool
    later: Sequence[str]
    later_bookings: Sequence[str] = ()


@turn_job(_FOLLOW_EDIT)
def follow_edit(turn: Turn, **payload: Any) -> None:
    """The jobs of the client's other bookings are done in this turn too, so that they get one message."""
    planned = _Planned(**payload)
    row = bookings.get(turn.db, planned.booking)
    if row and row.status == "held":
        class_changes.follow_with_hold(turn, row, is_off=planned.cancel)
    elif row and row.status == "confirmed":
        together = [(planned, row), *(_take_other_jobs(turn, row.id) if planned.tell else ())]
        class_changes.apply(turn, [_change(turn, *each) for each in together], tell=planned.tell)
        for each in together:
            _tell_of_later_weeks(turn, *each)


def _take_other_jobs(turn: Turn, besides: str) -> list[tuple[_Planned, Booking]]:
    taken: dict[str, tuple[_Planned, Booking]] = {}
    for job in jobs.lock_for(turn.db, turn.contact.id, _FOLLOW_EDIT):
        planned = _Planned(**job.payload)
        is_wanted = planned.tell and planned.booking not in (besides, *taken) and len(taken) < _MOST_IN_ONE_MESSAGE - 1
        if is_wanted and (row := bookings.get_confirmed(turn.db, planned.booking)):
            jobs.remove(turn.db, job.id)
            taken[row.id] = planned, row
    return list(taken.values())


def _change(turn: Turn, planned: _Planned, row: Booking) -> Change:
    is_as_it_was = row.start.timestamp() == planned.was
    if planned.cancel and is_as_it_was:
        return Change(row, None)
    if row.class_id:
        return class_changes.as_its_class(turn, row)
    by = timedelta(seconds=planned.start - planned.was if planned.start and is_as_it_was else 0)
    return Change(row, replace(row, start=row.start + by, finish=row.finish + by, busy_until=row.busy_until + by))


def _tell_of_later_weeks(turn: Turn, planned: _Planned, row: Booking) -> None:
    if not planned.later:
        return
    rows = filter(None, (bookings.get(turn.db, id) for id in planned.later_bookings))
    visits, news = (
        [seats.visit(turn, each) for each in rows],
        "is cancelled" if planned.cancel else "has changed",
    )
    ids = [telling.open_notice(turn, LATER_DATES, visit, visit, news) for visit in visits]
    dates = [date.fromisoformat(day) for day in planned.later]
    values = {"booking": seats.visit(turn, row), "dates": dates, "cancelled": planned.cancel}
    telling.raise_events(turn, [Event(LATER_DATES, row.id, values)], ids, *(each.when for each in visits))
