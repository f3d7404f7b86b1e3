"""Finding the slots that answer a request: those asked for or, failing that, the nearest."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import groupby, islice

from bot.business.settings import Business
from bot.engine.turn import Turn
from bot.features.booking.appointments import AppointmentSchedule
from bot.features.booking.classes import ClassSchedule
from bot.features.booking.request import Request
from bot.features.booking.schedule import Schedule
from bot.features.booking.values import Occasion, Slot
from nlu import When, Window
from storage import bookings
from storage.bookings import Booking

PAGE = 3

_NEARBY = timedelta(hours=48)
_DAY = timedelta(days=1)
_INSTANT = timedelta(microseconds=1)
_SPREAD = timedelta(hours=2)


def schedule_for(turn: Turn, slot: Occasion) -> Schedule:
    return _schedule(turn, is_class=slot.class_id is not None)


def _schedule(turn: Turn, *, is_class: bool) -> Schedule:
    kind = ClassSchedule if is_class else AppointmentSchedule
    return kind(turn.db, turn.business, turn.now, turn.contact.id)


def already_booked(turn: Turn, request: Request, slots: Sequence[Occasion]) -> dict[tuple[datetime, str], Booking]:
    """The client's bookings that the request would only repeat, by start and service.

    Asking for more seats, or for other people, is a new booking.
    """
    starts = [slot.when for slot in slots]
    return {
        (row.start, row.service): row
        for row in bookings.confirmed_for(turn.db, turn.contact.id, min(starts), max(starts))
        if row.id != request.moving and row.seats >= request.seats and not request.adds_seats
        if set(request.attendees) <= set(row.attendees) and bool(request.attendees) == bool(row.attendees)
    }


def is_already_booked(turn: Turn, request: Request, slot: Occasion) -> bool:
    return (slot.when, slot.service) in already_booked(turn, request, [slot])


def candidates(business: Business, request: Request) -> dict[str, float]:
    """The services that the request could mean, each with its score."""
    scores = request.services or dict.fromkeys(business.services, 1.0)
    found = {id: score for id, score in scores.items() if id in business.services}
    found = {id: score for id, score in found.items() if id not in request.excluded_services}
    if request.variant and not request.services:
        found = {id: score for id, score in found.items() if request.variant in business.services[id].variants} or found
    return found


@dataclass
class Search:
    turn: Turn
    request: Request
    suits: Callable[[Slot], bool] | None = None  # Whether a free slot will do, where more depends on it.

    def __post_init__(self) -> None:
        self.business, now = self.turn.business, self.turn.now
        self.services = candidates(self.business, self.request)
        self.earliest = max(now + self.business.lead_time + _INSTANT, self.request.not_before or now)
        last_day = self.business.home.local(now + self.business.book_within).date()
        self.horizon = self.business.home.moment(last_day + _DAY) - _INSTANT
        self.moving = bookings.get(self.turn.db, self.request.moving) if self.request.moving else None

    def slots(self, services: Sequence[str], earliest: datetime, latest: datetime) -> Iterator[Slot]:
        earliest, latest = max(earliest, self.earliest), min(latest, self.horizon)
        each = []
        for is_class in (True, False):
            of_kind = [id for id in services if is_class != bool(self.business.services[id].staff)]
            if of_kind and earliest <= latest:
                each.append(_schedule(self.turn, is_class=is_class).slots(self.request, of_kind, earliest, latest))
        return (slot for slot in heapq.merge(*each, key=lambda slot: slot.when) if not self._is_current(slot))

    def _is_current(self, slot: Slot) -> bool:
        old = self.moving
        if old is None or (old.start, old.class_id, old.service) != (slot.when, slot.class_id, slot.service):
            return False
        return old.variant == slot.variant and self.request.staff in (None, old.staff)

    def span(self) -> tuple[datetime, datetime]:
        when = self.request.when
        if not when.dates:
            return self.earliest, self.turn.now + self.business.suggest_within
        first = min((window.first for window in when.windows), default=time.min)
        last = max((window.last for window in when.windows), default=time.max)
        return self.business.moment(min(when.dates), first), self.business.moment(max(when.dates), last)

    def asked_for(self) -> Iterator[Slot]:
        """The slots that fit, full or not: the best-matching services first, and then the soonest."""
        ranked = sorted(self.services, key=lambda id: -self.services[id])
        for _, tier in groupby(ranked, key=lambda id: self.services[id]):
            fitting: Iterable[Slot] = (s for s in self.slots(list(tier), *self.span()) if self.request.fits(s.when))
            if self.request.when.times and not (self.request.when.own_windows and len(self.request.when.dates) > 1):
                fitting = list(fitting)
                # Of the times "around 2", two o'clock itself is offered first.
                fitting.sort(key=lambda slot: (slot.day, slot.when.time() not in self.request.when.times))
                exact = [slot for slot in fitting if self.request.names_exactly(slot.when)]
                # A full class has a line of its own, but an appointment a little later will do.
                fitting = exact if any(slot.class_id or self.has_room(slot) for slot in exact) else fitting
            yield from fitting

    def has_room(self, slot: Slot) -> bool:
        return slot.free >= self.request.seats and (self.suits is None or self.suits(slot))

    def page(self, slots: Iterable[Slot]) -> list[Slot]:
        """The next options to show, and one beyond if there are more."""
        fresh = (slot for slot in self._spread(filter(self.has_room, slots)) if slot.key not in self.request.shown)
        return list(islice(fresh, PAGE + 1))

    def _spread(self, slots: Iterable[Slot]) -> Iterator[Slot]:
        """Appointments a quarter of an hour apart are no real choice, so leave out those near one already taken."""
        taken: list[Slot] = []
        for slot in slots:
            gap = max(slot.finish - slot.when, _SPREAD / 4 if self.request.when.windows else _SPREAD)
            if slot.class_id or not any(o.service == slot.service and abs(o.when - slot.when) < gap for o in taken):
                taken.append(slot)
                yield slot

    def alternatives(self) -> list[Slot]:
        """The nearest within 48 hours, or else the next available. Other staff and places are a last resort."""
        when, best = self.request.when, max(self.services.values(), default=0)
        services = [id for id, score in self.services.items() if score == best]
        found: list[Slot] = []

        def allowed(earliest: datetime, latest: datetime) -> Iterator[Slot]:
            return (slot for slot in self.slots(services, earliest, latest) if slot.day not in when.excluded_dates)

        target = min(max(self._target(), self.earliest), self.horizon)
        if when.dates:
            found = self.page(sorted(allowed(target - _NEARBY, target + _NEARBY), key=lambda s: abs(s.when - target)))
        found = found or self.page(allowed(target, self.horizon)) or self.page(allowed(self.earliest, target))
        if not found and not self.request.shown and (self.request.staff or self.request.place):
            return replace(self, request=replace(self.request, staff=None, place=None)).alternatives()
        return [*sorted(found[:PAGE], key=lambda slot: slot.when), *found[PAGE:]]

    def _target(self) -> datetime:
        when = self.request.when
        if not when.dates:
            return self.earliest
        return self.business.moment(when.dates[0], when.windows[-1].first if when.windows else time(12))

    def obstacle(self) -> str:
        """Why nothing could have been booked at the time asked for, as an outcome of `find_times`."""
        when = self.request.when
        if not when.dates:
            return "nothing_then"
        last = self.business.moment(max(when.dates), max((window.last for window in when.windows), default=time.max))
        named = self.business.moment(max(when.dates), max(when.times)) if when.times else last
        if self.span()[0] > self.horizon:
            return "too_far"
        if last < self.turn.now or (last - named < timedelta(hours=1) and named <= self.turn.now):
            return "past"
        if all(self._is_closed(day) for day in when.dates):
            return "closed"
        return "too_soon" if min(named, last) < self.earliest else "nothing_then"

    def _is_closed(self, day: date) -> bool:
        return self.business.is_closed(day) or (
            self.business.hours is not None and not self.business.hours[day.weekday()]
        )

    def dates_wanted(self) -> list[date]:
        dates, last = self.request.when.dates, self.business.local(self.horizon).date()
        if not self.request.when.weekly:
            return sorted(dates)
        weeks = range(self.business.book_within.days // 7 + 2)
        repeats = {day + timedelta(weeks=week) for day in dates for week in weeks}
        return sorted(day for day in repeats if day <= last and day not in self.request.when.excluded_dates)

    def on(self, *days: date) -> "Search":
        return Search(self.turn, replace(self.request, when=replace(self.request.when, dates=days)))

    def like(self, chosen: Occasion, days: Sequence[date]) -> dict[date, Slot]:
        """For each of these days, the free slot that repeats the chosen one: at its time, or the only one that fits."""
        request = replace(self.request, services={chosen.service: 1.0}, variant=chosen.variant)
        home, windows = self.business.home, request.when.windows
        # The timetable repeats on the business's clock, which may change apart from the client's.
        clock = home.local(chosen.when).time()
        seen_as = {self.business.local(home.moment(day, clock)).time() for day in days}
        outside = [at for at in seen_as if windows and not any(each.first <= at <= each.last for each in windows)]
        own = dict(request.when.own_windows)
        windows = (*windows, *(Window(at, at) for at in outside), *(each for day in own.values() for each in day))
        when = When(dates=tuple(days), windows=windows, own_windows=request.when.own_windows)
        found = {}
        for day, group in groupby(Search(self.turn, replace(request, when=when)).asked_for(), lambda s: s.day):
            slots = list(group)
            is_its_weekday = self.request.when.weekly and day.weekday() == chosen.day.weekday()
            if is_its_weekday or (len(slots) > 1 and day not in own):
                slots = [slot for slot in slots if home.local(slot.when).time() == clock]
            if slot := next(filter(self.has_room, slots), None):
                found[day] = slot
        return found
