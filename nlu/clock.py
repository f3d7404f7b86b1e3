"""Turn the slots of one time phrase into clock readings and windows. Times here are minutes after midnight."""

from collections.abc import Iterable
from datetime import time
from typing import NamedTuple

from nlu.automaton import Slots

HOUR = 60
HALF_DAY = 12 * HOUR
DAY = 24 * HOUR
LAST = DAY - 1
LEEWAY = 30

Stretch = tuple[int, int]  # Both ends included.


class Daypart(NamedTuple):
    window: Stretch
    # Where the twelve hours begin that a clock time can mean: "4 in the evening" is 16:00, though outside the window.
    dial_from: int


DAYPARTS = {
    "early": Daypart((5 * HOUR, 9 * HOUR - 1), 0),
    "morning": Daypart((5 * HOUR, 12 * HOUR - 1), 0),
    "noon": Daypart((12 * HOUR, 13 * HOUR - 1), 6 * HOUR),
    "afternoon": Daypart((12 * HOUR, 17 * HOUR - 1), 11 * HOUR + 30),
    "long_afternoon": Daypart((12 * HOUR, 21 * HOUR - 1), 11 * HOUR + 30),  # The Spanish "tarde" lasts until dinner.
    "second_half": Daypart((HALF_DAY, LAST), HALF_DAY),
    "after_work": Daypart((17 * HOUR, 21 * HOUR - 1), HALF_DAY),
    "evening": Daypart((17 * HOUR, 22 * HOUR - 1), HALF_DAY),
    "night": Daypart((17 * HOUR, LAST), 16 * HOUR),
}


class Hours(NamedTuple):
    opens: int
    closes: int

    def include(self, minute: int) -> bool:
        if self.opens < self.closes:
            return self.opens <= minute < self.closes
        return minute >= self.opens or minute < self.closes


class Times(NamedTuple):
    readings: tuple[int, ...] = ()
    stretches: tuple[Stretch, ...] = ()


def resolve_clock(slots: Slots, daypart: str | None, hours: Hours) -> Times:
    found = dict(slots)
    readings = _readings(found, daypart, hours)
    if not readings:
        return Times()
    match found.get("bound"):
        case "after":
            return Times(readings[-1:], ((readings[-1], LAST),))
        case "before" | "until" as bound:
            # Nobody asks for a time before the doors have been open an hour.
            limit = next((each for each in readings if each > hours.opens + HOUR), readings[-1])
            return Times((limit,), ((0, (limit - (bound == "before")) % DAY),))
        case "around":
            return Times(readings, tuple(map(around, readings)))
    return Times(readings, tuple(map(starting_at, readings)))


def resolve_range(slots: Slots, daypart: str | None, hours: Hours) -> Times:
    """The shortest stretch that the two ends can mean, so that in "5-7pm" the first borrows the second's "pm"."""
    opening, closing = split_range(slots)
    firsts, lasts = _readings(dict(opening), None, hours), _readings(dict(closing), daypart, hours)
    pairs = [(first, last or LAST) for first in firsts for last in lasts if first < (last or LAST)]
    if not pairs:
        pairs = [(first, last + HALF_DAY) for first in firsts for last in lasts if first < last + HALF_DAY < DAY]
    shortest = min((last - first for first, last in pairs), default=0)
    stretches = tuple((first, last) for first, last in pairs if last - first == shortest)
    return Times(tuple(first for first, _ in stretches), stretches)


def split_range(slots: Slots) -> tuple[Slots, Slots]:
    middle = next((at for at, (name, _) in enumerate(slots) if name == "through"), len(slots))
    return slots[:middle], slots[middle + 1 :]


def daypart_stretch(daypart: str, bound: str | None) -> Stretch:
    first, last = DAYPARTS[daypart].window
    if bound == "after":
        return (last + 1 if daypart == "noon" else first), LAST
    return (0, first - 1) if bound in ("before", "until") else (first, last)


def starting_at(minute: int) -> Stretch:
    return minute, min(LAST, minute + (14 if minute % HOUR else 59))


def around(minute: int) -> Stretch:
    return max(0, minute - LEEWAY), min(LAST, minute + LEEWAY)


def without(stretches: Iterable[Stretch], unwanted: Iterable[Stretch]) -> list[Stretch]:
    left = list(stretches)
    for low, high in unwanted:
        halves = (half for first, last in left for half in ((first, min(last, low - 1)), (max(first, high + 1), last)))
        left = [(first, last) for first, last in halves if first <= last]
    return left


def minute_of(moment: time) -> int:
    return moment.hour * HOUR + moment.minute


def time_of(minute: int) -> time:
    return time(*divmod(minute, HOUR))


def _readings(found: dict[str, str], daypart: str | None, hours: Hours) -> tuple[int, ...]:
    minutes = sum(int(found.get(name, 0)) for name in ("minute", "round_minute", "minutes_past", "offset"))
    minutes -= int(found.get("minutes_to", 0))
    written = found.get("hour", "")
    if compact := found.get("compact_time") or found.get("quarter_time"):
        written, minutes = compact[:-2], int(compact[-2:])
    if not written:
        return ((int(found["named_hour"]) * HOUR + minutes) % DAY,) if "named_hour" in found else ()
    exact = (int(written) * HOUR + minutes) % DAY
    if not 1 <= int(written) <= 12:
        return (exact,)

    morning = exact % HALF_DAY
    meridiem, daypart = found.get("meridiem"), found.get("daypart", daypart)
    if meridiem == "pm" and int(written) == 12:  # "Ten to 12 pm" is still in the morning.
        return (exact,)
    if meridiem in ("am", "pm"):
        return (morning + HALF_DAY * (meridiem == "pm"),)
    if daypart:
        return (morning if morning >= DAYPARTS[daypart].dial_from else morning + HALF_DAY,)
    if written.startswith("0") or (meridiem == "24h" and hours.include(exact)):
        return (exact,)
    both = (morning, morning + HALF_DAY)
    return tuple(filter(hours.include, both)) or both
