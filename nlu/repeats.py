"""Requests that repeat. Only "every Tuesday", with no end, is weekly; any other is spelled out as its dates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from nlu.automaton import Slots, Span
from nlu.chart import Chart, slot
from nlu.clock import split_range
from nlu.dates import DAY, is_in_week_of_month, later, resolve_dates
from nlu.meaning import When

MOST_DATES = 13
HORIZON = timedelta(days=90)
# A rhythm is enough to make a text a repeat. A limit counts only in a text that is one.
RHYTHMS = ("interval", "repeat_for")
LIMITS = ("repeat_from", "repeat_until", "repeat_through")


def is_repeating(chart: Chart) -> bool:
    return chart.has("every", "weekly", *RHYTHMS)


def read_repeat(chart: Chart, pieces: Sequence[Span], today: date, earliest: date, month_first: bool) -> When | None:
    """None if the text does not repeat, or does not say on which days."""
    if not is_repeating(chart):
        return None
    terms = _Terms()
    for role, slots in _parts(pieces):
        if role in RHYTHMS:
            terms.rules[role] = dict(slots)
        elif days := resolve_dates(slots, today, month_first=month_first).dates:
            terms.add_days(role, dict(slots), days)
        else:
            return None
    interval, period, ends = terms.interval(), terms.period, terms.ends
    if not (dates := terms.possible_dates(today, earliest, is_weekly=chart.has("weekly"))):
        return None
    if length := terms.rules.get("repeat_for"):
        ends.append(later(dates[0], int(length.get("count", 1)), length.get("calendar_unit", "week")) - DAY)
    is_every_week = (interval.get("calendar_unit", "week"), _step(interval)) == ("week", 1)
    if is_every_week and not ends and not period:
        return When(dates=tuple(day for day in dates if (day - dates[0]).days < 7), weekly=True)
    last = min([*ends, today + HORIZON])
    kept = (day for day in _at_intervals(dates, interval) if day <= last and (not period or day in period))
    return When(dates=tuple(kept)[:MOST_DATES])


class _Terms:
    """The phrases of a repeat, sorted by what each says of it."""

    def __init__(self) -> None:
        self.rules: dict[str, dict[str, str]] = {}
        self.monthly: dict[str, str] = {}
        self.weekdays: list[date] = []
        self.period: list[date] = []
        self.starts: list[date] = []
        self.ends: list[date] = []

    def add_days(self, role: str, found: dict[str, str], days: Sequence[date]) -> None:
        if role == "repeat_through" or (role == "repeat_until" and "part" in found):
            self.ends.append(days[-1])
        elif role == "repeat_until":  # "Until April" stops short of April; "until the 20th" takes the 20th in.
            self.ends.append(days[0] - DAY if len(days) > 1 else days[0])
        elif role == "date" and found.keys() & {"weekday", "day_set"}:
            self.weekdays += days
            if found.keys() == {"week_of_month", "weekday"}:  # "Every last friday of the month"
                self.monthly = found | {"calendar_unit": "month"}
        elif role == "date" and len(days) > 1 and found.get("bound") != "after":
            self.period += days
        else:
            self.starts.append(days[0])

    def interval(self) -> dict[str, str]:
        interval = self.rules.get("interval", {})
        if self.monthly:
            return self.monthly | (interval if interval.get("calendar_unit") == "month" else {})
        if self.weekdays and interval.get("calendar_unit") == "day":  # "Friday, every 15 days" is every other Friday.
            return {"count": str(max(1, round(_step(interval) / 7)))}
        return interval

    def possible_dates(self, today: date, earliest: date, *, is_weekly: bool) -> list[date]:
        is_daily = self.interval().get("calendar_unit") == "day"
        named = self.weekdays or (self.starts if is_weekly or self.interval() else [])
        wanted = {day.weekday() for day in named}
        first = max(earliest, *(min(days, default=today) for days in (self.weekdays, self.period, self.starts)))
        coming = (first + DAY * ahead for ahead in range(HORIZON.days + 1))
        return [day for day in coming if is_daily or day.weekday() in wanted]


def weeks_between(chart: Chart, pieces: Sequence[Span]) -> int | None:
    """The interval of a repeat that names no day. A month is taken as four weeks, to keep the weekday."""
    interval = next((dict(piece.slots) for piece in pieces if piece.name == "interval"), None)
    if interval is None:
        return 1 if chart.has("weekly") else None
    days = _step(interval) * {"day": 1, "month": 28}.get(interval.get("calendar_unit", ""), 7)
    return max(1, round(days / 7))


def starting_on(when: When, first: date, today: date) -> When:
    """Give its dates to a repeat that named no day, now that the first is known."""
    if not when.every_weeks:
        return when
    if when.every_weeks == 1:
        return replace(when, dates=(first,), weekly=True, every_weeks=None)
    repeats = (first + timedelta(weeks=when.every_weeks * count) for count in range(1, MOST_DATES))
    dates = (first, *(day for day in repeats if day <= today + HORIZON))
    return replace(when, dates=dates, each_date=len(dates) > 1, every_weeks=None)


def _parts(pieces: Sequence[Span]) -> Iterator[tuple[str, Slots]]:
    for piece in pieces:
        if piece.name in RHYTHMS:
            yield piece.name, piece.slots
            if weekday := slot(piece, "weekday"):  # "The next 3 mondays"
                yield "date", (("weekday", weekday),)
        elif piece.name in LIMITS:
            yield piece.name, piece.slots
        elif piece.name == "date":
            opening, closing = split_range(piece.slots)
            if closing and dict(opening).keys() == {"weekday"} != dict(closing).keys():  # "Tuesdays until April 20"
                yield from (("date", opening), ("repeat_through", closing))
            else:
                yield "date", piece.slots


def _step(interval: dict[str, str]) -> int:
    return int(interval.get("count") or interval.get("weeks_apart") or 1)


def _at_intervals(dates: Sequence[date], interval: dict[str, str]) -> list[date]:
    step, unit, first = _step(interval), interval.get("calendar_unit", "week"), dates[0]
    if unit == "month":  # On the same weekday, in the same week of the month.
        week = int(interval.get("week_of_month") or min((first.day - 1) // 7 + 1, 4))
        return [day for day in dates if is_in_week_of_month(day, week) and (day.month - first.month) % 12 % step == 0]
    return [day for day in dates if (day - first).days // (7 if unit == "week" else 1) % step == 0]
