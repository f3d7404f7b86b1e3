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

    def runs_on(self, day: date) -> bool:
        return self.day in (day, day.weekday())
