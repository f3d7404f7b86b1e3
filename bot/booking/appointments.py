"""One-to-one appointments, within each staff member's hours. Several attendees are seen one after another."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from bot.booking.request import Request
from bot.booking.schedule import Promise, Schedule
from bot.booking.values import Occasion, Slot, offering
from bot.business.settings import Business, Service
from storage import bookings, classes

Interval = tuple[datetime, datetime]
Diary = dict[str, list[Interval]]  # When each staff member is busy.

_DAY = timedelta(days=1)


def shifts(business: Business, name: str, day: date) -> list[Interval]:
    member = business.staff[name]
    week = member.hours or business.hours
    if week is None or business.is_closed(day) or any(day in days for days in member.away):
        return []
    return [
        (business.moment(day, span.opens), business.moment(day + _DAY * (span.closes <= span.opens), span.closes))
        for span in week[day.weekday()]
    ]


def busy_until(business: Business, slot: Occasion) -> datetime:
    service = business.services.get(slot.service)
    return slot.finish + (service.buffer if service and slot.class_id is None else timedelta())


def _is_free(busy: list[Interval], start: datetime, until: datetime) -> bool:
    return not any(begins < until and start < ends for begins, ends in busy)


class AppointmentSchedule(Schedule):
    def slots(self, request: Request, services: Sequence[str], earliest: datetime, latest: datetime) -> Iterator[Slot]:
        diary = self._diary_for_contact(earliest, latest, request.leaving)
        each = (self._slots(diary, request, service, earliest, latest) for service in services)
        return heapq.merge(*each, key=lambda slot: slot.when)

    def claim(self, slot: Occasion, seats: int, *, ignoring: Sequence[str] = (), held: bool = False) -> bool:
        if slot.staff not in self.business.staff:
            return False
        self.lock(slot)
        diary = (self._diary if held else self._diary_for_contact)(slot.when, slot.finish, ignoring)
        working = [shift for day in (slot.day - _DAY, slot.day) for shift in shifts(self.business, slot.staff, day)]
        on_shift = any(begins <= slot.when and slot.finish <= ends for begins, ends in working)
        return on_shift and _is_free(diary[slot.staff], slot.when, busy_until(self.business, slot))

    def lock(self, slot: Occasion) -> None:
        bookings.lock_staff(self.db, self.business.id, slot.staff or "")

    def promises(self, earliest: datetime, latest: datetime) -> list[Promise]:
        line = self._line(earliest - _DAY, latest + _DAY, for_classes=False)
        if not line:
            return []
        diary = self._diary(min(place.earliest for place, _ in line), max(place.latest for place, _ in line), ())
        owed = []
        for place, request in line:
            first = max(place.earliest, self._first_offerable_start())
            slots = self._slots(diary, request, place.service, first, place.latest)
            if slot := next((slot for slot in slots if slot.free and request.fits(slot.when)), None):
                owed.append(Promise(place, request, slot))
                diary[slot.staff or ""].append((slot.when, busy_until(self.business, slot)))
        return owed

    def _diary(self, earliest: datetime, latest: datetime, ignoring: Sequence[str]) -> Diary:
        diary: Diary = defaultdict(list)
        business, names, since, until = (
            self.business.id,
            list(self.business.staff),
            earliest - 2 * _DAY,
            latest + 2 * _DAY,
        )
        for booking in bookings.appointments(self.db, business, names, since, until, self.now):
            if booking.id not in ignoring:
                diary[booking.staff or ""].append((booking.start, booking.busy_until))
        for taught in classes.taught_by(self.db, business, names, since, until):
            diary[taught.staff or ""].append((taught.start, taught.finish))
        return diary

    def _diary_for_contact(self, earliest: datetime, latest: datetime, ignoring: Sequence[str]) -> Diary:
        diary = self._diary(earliest, latest, ignoring)
        for promise in self.promises(earliest, latest):
            if promise.place.contact != self.contact:
                diary[promise.slot.staff or ""].append((promise.slot.when, busy_until(self.business, promise.slot)))
        return diary

    def _slots(
        self, diary: Diary, request: Request, service_id: str, earliest: datetime, latest: datetime
    ) -> Iterator[Slot]:
        """One slot for each start: with the first staff member who is free, or else marked full."""
        business, service = self.business, self.business.services[service_id]
        offered = offering(business, service_id, request.variant)
        length = offered.length * request.seats
        names = [name for name in service.staff if request.accepts(name)]
        day, last_day = business.local(earliest).date() - _DAY, business.local(latest).date()
        while day <= last_day:
            for start, free in sorted(self._free_staff(diary, service, names, day, length).items()):
                if not earliest <= start <= latest:
                    continue
                yield Slot(
                    service=service_id,
                    variant=offered.variant,
                    title=offered.title,
                    when=business.local(start),
                    finish=business.local(start + length),
                    staff=free[0] if free else request.staff,
                    place=request.address if service.postcodes else None,
                    class_id=None,
                    price_each=offered.price,
                    free=request.seats if free else 0,
                )
            day += _DAY

    def _free_staff(
        self, diary: Diary, service: Service, names: list[str], day: date, length: timedelta
    ) -> dict[datetime, list[str]]:
        """Each start in that day's shifts, and who is free for it."""
        free_at: dict[datetime, list[str]] = {}
        for name in names:
            for start, ends in shifts(self.business, name, day):
                busy = [
                    (since, until) for since, until in diary[name] if since < ends + service.buffer and until > start
                ]
                while start + length <= ends:
                    free = free_at.setdefault(start, [])
                    if _is_free(busy, start, start + length + service.buffer):
                        free.append(name)
                    start += service.starts_every
        return free_at
