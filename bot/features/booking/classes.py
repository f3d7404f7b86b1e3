"""Classes with seats."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from bot.features.booking.request import Request
from bot.features.booking.schedule import Promise, Schedule
from bot.features.booking.values import Occasion, Slot, offering
from storage import classes
from storage.classes import Class
from storage.waitlist import Place


class ClassSchedule(Schedule):
    def slots(self, request: Request, services: Sequence[str], earliest: datetime, latest: datetime) -> Iterator[Slot]:
        rows = classes.between(self.db, self.business.id, services, earliest, latest, self.now)
        line = self._line(earliest, latest, for_classes=True) if any(row.has_line for row in rows) else []
        for row in sorted(rows, key=lambda row: (row.start, row.id)):
            if request.accepts(row.staff, row.place or "") and self._runs(row):
                yield self.slot(row, request.variant, self._free_to_contact(row, line))

    def claim(self, slot: Occasion, seats: int, *, ignoring: Sequence[str] = (), held: bool = False) -> bool:
        assert slot.class_id
        row = classes.lock(self.db, slot.class_id, self.now, ignoring[0] if held else "")
        if row is None or row.start != slot.when or not self._runs(row):
            return False
        line = self._line(row.start, row.start, for_classes=True) if row.has_line and not held else []
        return self._free_to_contact(row, line) >= seats

    def lock(self, slot: Occasion) -> None:
        assert slot.class_id
        classes.lock_row(self.db, slot.class_id)

    def promises(self, earliest: datetime, latest: datetime) -> list[Promise]:
        line = self._line(earliest, latest, for_classes=True)
        services = sorted({place.service for place, _ in line})
        rows = classes.between(self.db, self.business.id, services, earliest, latest, self.now) if line else []
        return [promise for row in rows if self._runs(row) for promise in self._owed(row, line)]

    def slot(self, row: Class, variant: str | None, free: int) -> Slot:
        offered = offering(self.business, row.service, variant)
        return Slot(
            service=row.service,
            variant=offered.variant,
            title=offered.title,
            when=self.business.local(row.start),
            finish=self.business.local(row.finish),
            staff=row.staff,
            place=row.place,
            class_id=row.id,
            price_each=offered.price,
            free=free,
            capacity=row.capacity,
        )

    def _runs(self, row: Class) -> bool:
        is_on = row.open and not row.called_off and not self.business.is_away(row.staff, row.start)
        return is_on and not self.business.is_closed(self.business.home.local(row.start).date())

    def _free_to_contact(self, row: Class, line: list[tuple[Place, Request]]) -> int:
        owed = [promise for promise in self._owed(row, line) if promise.place.contact != self.contact]
        return max(0, row.capacity - row.taken - sum(promise.request.seats for promise in owed))

    def _owed(self, row: Class, line: list[tuple[Place, Request]]) -> list[Promise]:
        free, owed = row.capacity - row.taken, []
        for place, request in line:
            if place.class_id == row.id and request.seats <= free and row.start >= self._first_offerable_start():
                owed.append(Promise(place, request, self.slot(row, request.variant, free)))
                free -= request.seats
        return owed
