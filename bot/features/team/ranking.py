"""Choosing the times that suit a group best. Moments here are seconds since 1970, which no clock change disturbs."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from bot.business.spelling import Span, Week

Stretch = tuple[int, int]

HOUR = 3600
OUTSIDE = 2.0  # The least awkwardness of a time outside working hours. Within them, the most is 1.
_DAY_OFF = 12.0
_EDGE = HOUR  # The first and last hour of a day's work are a little awkward.
_ABSENCE = 3.0
_OFF_THE_HALF_HOUR = 0.3
# Variety is worth a little awkwardness: whoever can't do one time may well be away all morning, or all day.
_SAME_DAY, _CLOSE_BY = 0.8, 0.4


class Strain(NamedTuple):
    """How a time sits in one person's day."""

    awkwardness: float
    side: Literal["early", "late"] | None = None

    @property
    def is_outside(self) -> bool:
        return self.awkwardness >= OUTSIDE


class _Shift(NamedTuple):
    opens: int
    closes: int
    is_first: bool
    is_last: bool
    is_day_off: bool


class WorkingTime:
    """A person's working hours between two moments. A day off has the usual hours, at a price."""

    def __init__(self, zone: ZoneInfo, week: Week, earliest: int, latest: int) -> None:
        first, last = (datetime.fromtimestamp(moment, zone).date() for moment in (earliest, latest))
        usual = next(spans for spans in week if spans)
        self._shifts: list[_Shift] = []
        for day in (first + timedelta(days=ahead) for ahead in range(-2, (last - first).days + 3)):
            stretches = merged(stretch_on(day, span, zone) for span in week[day.weekday()] or usual)
            for stretch in stretches:
                ends = stretch == stretches[0], stretch == stretches[-1]
                self._shifts.append(_Shift(*stretch, *ends, not week[day.weekday()]))
        self._openings = [shift.opens for shift in self._shifts]

    def strain(self, start: int, finish: int) -> Strain:
        at = bisect_right(self._openings, start)
        shift, following = self._shifts[at - 1], self._shifts[at]
        over, ahead = finish - shift.closes, following.opens - start
        if over > ahead:
            return Strain(_beyond(ahead) + _DAY_OFF * following.is_day_off, "early")
        if over > 0:
            return Strain(_beyond(over) + _DAY_OFF * shift.is_day_off, "late")
        if shift.is_day_off:
            return Strain(_DAY_OFF)
        if shift.is_first and start - shift.opens < _EDGE:
            return Strain(1 - (start - shift.opens) / _EDGE, "early")
        if shift.is_last and -over < _EDGE:
            return Strain(1 + over / _EDGE, "late")
        return Strain(0)


def stretch_on(day: date, span: Span, zone: ZoneInfo) -> Stretch:
    closing_day = day + timedelta(days=span.closes <= span.opens)
    opens, closes = datetime.combine(day, span.opens, zone), datetime.combine(closing_day, span.closes, zone)
    return int(opens.timestamp()), int(closes.timestamp())


def _beyond(seconds: int) -> float:
    """It grows ever faster, so that an hour each for two people beats two hours for one."""
    hours = seconds / HOUR
    return OUTSIDE + hours + hours * hours


def merged(stretches: Iterable[Sequence[int]]) -> list[Stretch]:
    joined: list[Stretch] = []
    for start, end in sorted(map(tuple, stretches)):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


@dataclass(frozen=True, kw_only=True)
class Attendee:
    working_time: WorkingTime
    busy: Sequence[Stretch] = ()  # In order, and not overlapping.
    required: bool = True
    burden: float = 0  # The awkwardness of their last few meetings.

    @cached_property
    def _starts(self) -> list[int]:
        return [start for start, _ in self.busy]

    def is_free(self, start: int, finish: int) -> bool:
        before = bisect_left(self._starts, finish)
        return not before or self.busy[before - 1][1] <= start


class Ranked(NamedTuple):
    start: int
    cost: float
    fits: bool  # Enough people are both free and at work.
    strains: tuple[Strain | None, ...]  # For each attendee. None: they are busy.


def best_times(
    attendees: Sequence[Attendee],
    starts: Iterable[int],
    *,
    length: int,
    buffer: int,
    quorum: int,
    zone: ZoneInfo,
    passed: Collection[int] = (),
) -> list[Ranked]:
    """Gives up to three times, best first. They are outside working hours only if there is none within them."""
    required = [attendee for attendee in attendees if attendee.required]
    possible = [
        ranked
        for start in starts
        if all(abs(start - other) >= length for other in passed)
        and all(attendee.is_free(start - buffer, start + length + buffer) for attendee in required)
        and (ranked := _ranked(attendees, start, length, buffer, quorum, zone))
    ]
    left = [ranked for ranked in possible if ranked.fits] or possible
    chosen: list[Ranked] = []
    while left and len(chosen) < 3:
        others = {start: _day(start, zone) for start in (*passed, *(each.start for each in chosen))}
        chosen.append(min(left, key=lambda ranked: (_cost_beside(ranked, others, zone), ranked.start)))
        left = [ranked for ranked in left if abs(ranked.start - chosen[-1].start) >= length]
    return chosen


def _ranked(
    attendees: Sequence[Attendee], start: int, length: int, buffer: int, quorum: int, zone: ZoneInfo
) -> Ranked | None:
    finish, strains = start + length, list[Strain | None]()
    cost = _OFF_THE_HALF_HOUR if datetime.fromtimestamp(start, zone).minute % 30 else 0.0
    free = at_work = 0
    required_are_at_work = True
    for attendee in attendees:
        if not (attendee.required or attendee.is_free(start - buffer, finish + buffer)):
            strains.append(None)
            cost += _ABSENCE
            continue
        strain = attendee.working_time.strain(start, finish)
        strains.append(strain)
        # Whoever bore the last awkward times counts for more, up to three times as much.
        cost += strain.awkwardness * (3 - 2 / (1 + attendee.burden))
        free += 1
        if strain.awkwardness < OUTSIDE:
            at_work += 1
        elif attendee.required:
            required_are_at_work = False
    return Ranked(start, cost, required_are_at_work and at_work >= quorum, tuple(strains)) if free >= quorum else None


def _day(moment: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def _cost_beside(ranked: Ranked, others: Mapping[int, date], zone: ZoneInfo) -> float:
    day = _day(ranked.start, zone) if others else None
    gaps = [abs(start - ranked.start) for start, its_day in others.items() if its_day == day]
    return round(ranked.cost + (_SAME_DAY + _CLOSE_BY * (min(gaps) < 2 * HOUR) if gaps else 0), 6)
