"""One-to-one appointments, within each staff member's hours. Several attendees are seen one after another."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from math import ceil

from bot.business.settings import Business
from bot.features.booking.request import Request
from bot.features.booking.schedule import Promise, Schedule
from bot.features.booking.values import Occasion, Slot, offering
from storage import bookings

Interval = tuple[datetime, datetime]

_DAY = timedelta(days=1)


def shifts(business: Business, name: str, day: date) -> list[Interval]:
    business, member = business.home, business.staff[name]
    week = member.hours or business.hours
    if week is None or business.is_closed(day) or any(day in days for days in member.away):
        return []
    return business.spans_on(week, day)


def is_on_shift(business: Business, name: str, start: datetime, finish: datetime) -> bool:
    today = business.home.local(start).date()
    working = (shift for day in (today, today - _DAY) for shift in shifts(business, name, day))
    return any(begins <= start and finish <= ends for begins, ends in working)


def busy_until(business: Business, slot: Occasion) -> datetime:
    service = business.services.get(slot.service)
    return slot.finish + (service.buffer if service and slot.class_id is None else timedelta())


def _is_free(busy: list[Interval], start: datetime, until: datetime) -> bool:
    return not any(begins < until and start < ends for begins, ends in busy)


@dataclass
class _Diary:
    """When staff are busy. It is read a shift at a time, so a search that ends early reads little."""

    schedule: Schedule
    ignoring: Sequence[str]
    promised: list[Slot] = field(default_factory=list)

    def busy(self, name: str, service: str, since: datetime, until: datetime) -> list[Interval]:
        schedule = self.schedule
        booked = bookings.busy(
            schedule.db, schedule.business.id, name, service, since, until, schedule.now, self.ignoring
        )
        return booked + [
            (slot.when, busy_until(schedule.business, slot)) for slot in self.promised if slot.staff == name
        ]


class AppointmentSchedule(Schedule):
    def slots(self, request: Request, services: Sequence[str], earliest: datetime, latest: datetime) -> Iterator[Slot]:
        diary = _Diary(self, request.leaving, self._promised_to_others(earliest, latest))
        each = (self._slots(diary, request, service, earliest, latest) for service in services)
        return heapq.merge(*each, key=lambda slot: slot.when)

    def claim(self, slot: Occasion, seats: int, *, ignoring: Sequence[str] = (), held: bool = False) -> bool:
        service = self.business.services.get(slot.service)
        if service is None or slot.staff is None or slot.staff not in service.staff:
            return False
        self.lock(slot)
        diary = _Diary(self, ignoring, [] if held else self._promised_to_others(slot.when, slot.finish))
        on_shift = is_on_shift(self.business, slot.staff, slot.when, slot.finish)
        taken = slot.when, busy_until(self.business, slot)
        return on_shift and _is_free(diary.busy(slot.staff, slot.service, *taken), *taken)

    def lock(self, slot: Occasion) -> None:
        bookings.lock_staff(self.db, self.business.id, slot.staff or "")

    def promises(self, earliest: datetime, latest: datetime) -> list[Promise]:
        diary, owed = _Diary(self, ()), []
        for place, request in self._line(earliest - _DAY, latest + _DAY, for_classes=False):
            first = max(place.earliest, self._first_offerable_start())
            slots = self._slots(diary, request, place.service, first, place.latest)
            their_clock = self.business.seen_from(request.zone).local
            if slot := next((slot for slot in slots if slot.free and request.fits(their_clock(slot.when))), None):
                owed.append(Promise(place, request, slot))
                diary.promised.append(slot)
        return owed

    def _promised_to_others(self, earliest: datetime, latest: datetime) -> list[Slot]:
        return [promise.slot for promise in self.promises(earliest, latest) if promise.place.contact != self.contact]

    def _slots(
        self, diary: _Diary, request: Request, service_id: str, earliest: datetime, latest: datetime
    ) -> Iterator[Slot]:
        """One slot for each start: with the first staff member who is free, or else marked full."""
        business, service = self.business, self.business.services[service_id]
        offered = offering(business, service_id, request.variant)
        length = offered.length * request.seats
        names = sorted(filter(request.accepts, service.staff), key=lambda name: name != request.usual_staff)
        day, last_day = business.home.local(earliest).date() - _DAY, business.home.local(latest).date()
        while day <= last_day:
            free_at = self._starts(diary, service_id, names, day, length, (earliest, latest))
            for start, free in sorted(free_at.items()):
                yield Slot(
                    service=service_id,
                    variant=offered.variant,
                    title=offered.title,
                    when=business.local(start),
                    finish=business.local(start + length),
                    staff=free or request.staff,
                    place=request.address if service.postcodes else None,
                    class_id=None,
                    price_each=offered.price,
                    free=request.seats if free else 0,
                )
            day += _DAY

    def _starts(
        self, diary: _Diary, service_id: str, names: Sequence[str], day: date, length: timedelta, within: Interval
    ) -> dict[datetime, str | None]:
        """Each start in their shifts that day, and the first of them who is free for it."""
        service = self.business.services[service_id]
        step, takes = service.starts_every, length + service.buffer
        free_at: dict[datetime, str | None] = {}
        for name in names:
            for begins, ends in shifts(self.business, name, day):
                first, last = (
                    max(0, ceil((within[0] - begins) / step)),
                    (min(ends - length, within[1]) - begins) // step,
                )
                starts = (begins + step * count for count in range(first, last + 1))
                if unfilled := [start for start in starts if not free_at.get(start)]:
                    busy = diary.busy(name, service_id, unfilled[0], unfilled[-1] + takes)
                    free_at |= {start: name if _is_free(busy, start, start + takes) else None for start in unfilled}
        return free_at
