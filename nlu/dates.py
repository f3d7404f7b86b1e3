"""Turn the slots of one date phrase into dates."""

import calendar
from datetime import date, timedelta
from typing import Literal, NamedTuple

from nlu.automaton import Slots
from nlu.clock import split_range

DAY_SETS = {"weekend": (6, 7), "weekdays": (1, 2, 3, 4, 5)}
LONGEST_RANGE = 31


class Days(NamedTuple):
    dates: tuple[date, ...] = ()
    problem: Literal["impossible", "contradictory"] | None = None


def resolve_dates(slots: Slots, today: date, *, month_first: bool) -> Days:
    names = [name for name, _ in slots]
    if "through" in names:
        return _range(*split_range(slots), today, month_first)
    found = dict(slots)
    weekday = int(found.get("weekday", 0))
    if names[:2] == ["ordinal", "weekday"] and len(names) > 2:  # "The first friday of April"
        month = resolve_dates(slots[2:], today.replace(day=1), month_first=month_first).dates
        nth = [day for day in month if day.isoweekday() == weekday][int(found["ordinal"]) - 1 :][:1]
        return Days(tuple(nth)) if nth else Days(problem="impossible")
    if found.keys() & {"day", "ordinal", "day_or_month"}:
        day = _calendar_date(slots, today, month_first)
        if day is None:
            return Days(problem="impossible")
        other_day = "days_ahead" in found and day != today + timedelta(int(found["days_ahead"]))
        return Days(problem="contradictory") if other_day or weekday not in (0, day.isoweekday()) else Days((day,))

    if "month" in found or "months_ahead" in found:
        months_ahead = int(found.get("months_ahead") or (int(found.get("month", 0)) - today.month) % 12)
        return Days(_whole_month(today, months_ahead))

    weekdays = (weekday,) if weekday else DAY_SETS.get(found.get("day_set", ""), ())
    if "calendar_unit" in found:
        count, unit = int(found.get("count", 1)), found["calendar_unit"]
        if names[-1] == "weekday":  # "A week from friday" counts from that day, "friday in a week" from today.
            return Days((later(_coming(today, weekdays)[0], count, unit),))
        anchor = later(today + timedelta(int(found.get("days_ahead", 0))), count, unit)
        return Days(_in_week(anchor, weekdays, today) if weekdays else (anchor,))
    if "weeks_ahead" in found:
        in_week = _in_week(today + timedelta(weeks=int(found["weeks_ahead"])), weekdays or tuple(range(1, 8)), today)
        return Days(in_week or _coming(today, weekdays))
    if "days_ahead" in found:
        day = today + timedelta(int(found["days_ahead"]))
        return Days((day,)) if weekday in (0, day.isoweekday()) else Days(problem="contradictory")
    if weekday:
        ahead = 8 if "week_after" in found else 1 if "next" in found else 0
        return Days(_coming(today + timedelta(ahead), weekdays))
    if found.get("day_set") == "weekend":
        under_way = "next" in found and today.isoweekday() in weekdays
        return Days(_in_week(today + timedelta(weeks=under_way), weekdays, today))
    return Days(_coming(today, weekdays))


def days_between(first: date, last: date) -> tuple[date, ...]:
    return tuple(first + timedelta(days) for days in range(min((last - first).days + 1, LONGEST_RANGE)))


def _range(opening: Slots, closing: Slots, today: date, month_first: bool) -> Days:
    if "weekday" not in dict(opening):  # "From the 17th to the 19th of July" names its month once.
        opening = tuple(pair for pair in closing if pair[0] == "month" and "month" not in dict(opening)) + opening
    first = resolve_dates(opening, today, month_first=month_first)
    if not first.dates:
        return first
    last = resolve_dates(closing, today, month_first=month_first)
    if last.dates and last.dates[-1] < first.dates[0]:
        last = resolve_dates(closing, first.dates[0], month_first=month_first)
    return Days(days_between(first.dates[0], last.dates[-1])) if last.dates else last


def _calendar_date(slots: Slots, today: date, month_first: bool) -> date | None:
    found = dict(slots)
    if len(pair := [int(value) for name, value in slots if name == "day_or_month"]) == 2:
        month, day = pair if month_first else pair[::-1]
        if month > 12:  # 27/11 can be read only one way, whatever the locale.
            month, day = day, month
    else:
        day = int(found.get("day") or found.get("ordinal") or pair[0])
        month = int(found.get("month") or found.get("month_number") or 0)

    if not month and "months_ahead" in found:
        months = [_month_after(today, int(found["months_ahead"]))]
    elif not month:
        months = [_month_after(today, ahead) for ahead in range(3)]
    elif year := found.get("year") or found.get("short_year"):
        return _date_if_real(2000 + int(year) % 100, month, day)
    else:
        months = [(today.year, month), (today.year + 1, month)]
    real = (_date_if_real(year, month, day) for year, month in months)
    return next((each for each in real if each and each >= today), None)


def _date_if_real(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _month_after(day: date, months: int) -> tuple[int, int]:
    years, month = divmod(day.month - 1 + months, 12)
    return day.year + years, month + 1


def _whole_month(today: date, ahead: int) -> tuple[date, ...]:
    first, following = (date(*_month_after(today, months), 1) for months in (ahead, ahead + 1))
    return days_between(max(first, today), following - timedelta(1))


def later(day: date, count: int, unit: str) -> date:
    if unit == "month":
        year, month = _month_after(day, count)
        return date(year, month, min(day.day, calendar.monthrange(year, month)[1]))
    return day + timedelta(count * {"week": 7, "day": 1}.get(unit, 0))


def _in_week(anchor: date, weekdays: tuple[int, ...], today: date) -> tuple[date, ...]:
    days = (anchor + timedelta(weekday - anchor.isoweekday()) for weekday in weekdays)
    return tuple(day for day in days if day >= today)


def _coming(first: date, weekdays: tuple[int, ...]) -> tuple[date, ...]:
    return tuple(sorted(first + timedelta((weekday - first.isoweekday()) % 7) for weekday in weekdays))
