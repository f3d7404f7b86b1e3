"""What a class must not clash with, however it came onto the schedule."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.business.settings import Business
from bot.features.booking.values import title_of
from nlu import fold
from storage import absences, classes, rosters
from storage.bookings import Booking
from storage.classes import Class
from storage.database import Connection

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Snapshot:
    """A business's classes and appointments as they stood at one moment."""

    business: Business
    classes: Sequence[Class]
    appointments: Sequence[Booking]
    absences: Sequence[absences.Absence]

    @classmethod
    def read(cls, db: Connection, business: Business, now: datetime) -> "Snapshot":
        running = [row for row in classes.ahead(db, business.id, now - _DAY) if row.open and row.finish > now]
        booked = rosters.appointments_after(db, business.id, now)
        return cls(business, running, booked, absences.ending_after(db, business.id, now))


def new_concerns(before: Snapshot, after: Snapshot) -> list[str]:
    """A sentence for each rule that an added or changed class breaks, unless it was broken so in some week already."""
    were = {_as_scheduled(row) for row in before.classes}
    changed = [row for row in after.classes if _as_scheduled(row) not in were]
    found: dict[tuple[str, ...], str] = {}
    for key, sentence in _concerns(after, changed):
        found.setdefault(key, sentence)
    known = {key for key, _ in _concerns(before, before.classes)} if found else set()
    return [sentence for key, sentence in found.items() if key not in known]


def _as_scheduled(row: Class) -> tuple[object, ...]:
    return row.id, row.service, row.start, row.finish, row.staff, row.place


def _concerns(schedule: Snapshot, wanted: Sequence[Class]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each comes with a key that is the same in every week, and the same from either side of a clash."""
    business, by_day = schedule.business, defaultdict[object, list[Class | Booking]](list)
    everything: list[Class | Booking] = [*schedule.classes, *schedule.appointments]
    for each in everything if wanted else ():
        for day in {business.local(each.start).date(), business.local(each.finish).date()}:
            by_day[day].append(each)
    for row in sorted(wanted, key=lambda row: row.start):
        name = _name(business, row)
        if not is_in_opening_hours(business, row.start, row.finish):
            yield ("hours", _weekly(business, row)), f"{name} is outside the opening hours"
        if is_absent(business, schedule.absences, row):
            yield ("absent", name, str(row.staff)), f"{name} is with {row.staff}, who is absent then"
        days = {business.local(row.start).date(), business.local(row.finish).date()}
        for other in (each for day in days for each in by_day[day]):
            if other is not row and other.start < row.finish and row.start < other.finish:
                for kind, how in _clashes(row, other, _name(business, other)):
                    yield (kind, *sorted((_weekly(business, row), _weekly(business, other)))), f"{name} {how}"


def _clashes(row: Class, other: Class | Booking, others_name: str) -> Iterator[tuple[str, str]]:
    is_class = isinstance(other, Class)
    if is_class and (row.service, row.start) == (other.service, other.start) and not _differ(row.place, other.place):
        yield "twice", "would be on the schedule twice"
        return
    if _match(row.staff, other.staff):
        yield f"staff {row.staff}", f"is with {row.staff}, who has {others_name}"
    if is_class and _match(row.place, other.place):
        yield f"room {row.place}", f"is in {row.place}, and so is {others_name}"


def _match(one: str | None, other: str | None) -> bool:
    return bool(one and other and fold(one) == fold(other))


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and fold(one) != fold(other))


def _name(business: Business, row: Class | Booking) -> str:
    return f"{title_of(business, row.service, None)} on {business.local(row.start):%a %Y-%m-%d at %H:%M}"


def _weekly(business: Business, row: Class | Booking) -> str:
    return f"{row.service} {business.local(row.start):%a %H:%M}"


def is_in_opening_hours(business: Business, start: datetime, finish: datetime) -> bool:
    if business.hours is None:
        return True
    today = business.local(start).date()
    spans = (span for day in (today, today - _DAY) for span in business.spans_on(business.hours, day))
    return any(opens <= start and finish <= closes for opens, closes in spans)


def is_absent(business: Business, known: Sequence[absences.Absence], row: Class | Booking) -> bool:
    """Whether whoever is to take the class or the appointment is away, or has been marked absent for any of it."""
    marked = (each for each in known if each.service is None and _match(each.staff, row.staff))
    return business.is_away(row.staff, row.start) or any(
        each.start < row.finish and row.start < each.finish for each in marked
    )


def needs_cover(db: Connection, business: Business, row: Booking) -> bool:
    return bool(row.staff) and is_absent(business, absences.ending_after(db, business.id, row.start), row)
