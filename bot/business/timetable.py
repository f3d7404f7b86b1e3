"""A row of `schedule.csv`: a class that runs every week, or on one date."""

from dataclasses import dataclass
from datetime import date, time


@dataclass(frozen=True, slots=True)
class ClassTime:
    service: str
    day: int | date  # A weekday, with Monday as 0, or the one date.
    start: time
    capacity: int
    staff: str | None
    place: str | None
    # The term of a weekly class. Both days count.
    first: date = date.min
    last: date = date.max

    def runs_on(self, day: date) -> bool:
        return self.day in (day, day.weekday()) and self.first <= day <= self.last

    @property
    def term(self) -> tuple[date, date]:
        return (self.day, self.day) if isinstance(self.day, date) else (self.first, self.last)

    @property
    def weekday(self) -> int:
        return self.day.weekday() if isinstance(self.day, date) else self.day

    def runs_between(self, first: date, last: date) -> bool:
        first, last = max(first, self.term[0]), min(last, self.term[1])
        return (self.weekday - first.weekday()) % 7 <= (last - first).days

    def shares_a_date_with(self, other: "ClassTime") -> bool:
        return self.weekday == other.weekday and self.runs_between(*other.term)
