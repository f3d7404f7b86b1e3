"""Turn the slots of one date phrase into dates."""

import calendar
from datetime import date, timedelta
from typing import Literal, NamedTuple

from dateutil.easter import easter

from nlu.automaton import Slots
from nlu.clock import split_range
from nlu.symbols import WEEKDAY_CODES

DAY_SETS = {"weekend": (6, 7), "weekdays": (1, 2, 3, 4, 5)}
LONGEST_RANGE = 31
DAY = timedelta(days=1)
# The first and last weekday, or day of the month, of each part.
WEEK_PARTS = {"start": (1, 2), "middle": (2, 4), "end": (4, 7)}
MONTH_PARTS = {"start": (1, 10), "middle": (11, 20), "end": (21, 31)}
OPEN_ENDED_DAYS = 14  # How far "after Easter" and "the 3rd or later" reach.

Dates = tuple[date, ...]


class Days(NamedTuple):
    dates: Dates = ()
    problem: Literal["impossible", "contradictory"] | None = None


def resolve_dates(slots: Slots, today: date, *, month_first: bool) -> Days:
    if "through" in dict(slots):
        return _range(*split_range(slots), today, month_first)
    slots = tuple(("day" if name.startswith("day_over_") else name, value) for name, value in slots)
    found = dict(slots)
    if "holiday" in found:
        return or_impossible(_by_holiday(found, today))
    if "week_of_month" in found or "part" in found:
        return or_impossible(_part_of_period(found, today))
    if found.keys() & {"day", "ordinal", "day_or_month"}:
        day = _calendar_date(slots, today, month_first)
        if day is None:
            return Days(problem="impossible")
        other_day = "days_ahead" in found and day != today + timedelta(int(found["days_ahead"]))
        if other_day or int(found.get("weekday", 0)) not in (0, day.isoweekday()):
            return Days(problem="contradictory")
        return Days(_open_ended(day, found.get("bound"), today))
    if "month" in found or "months_ahead" in found:
        return Days(tuple(day for day in _whole_month(today, _months_ahead(found, today)) if day >= today))
    return _counted_from_today(found, today, ends_with_weekday=bool(slots) and slots[-1][0] == "weekday")


def _counted_from_today(found: dict[str, str], today: date, *, ends_with_weekday: bool) -> Days:
    weekday = int(found.get("weekday", 0))
    weekdays = (weekday,) if weekday else DAY_SETS.get(found.get("day_set", ""), ())
    if "weeks_later" in found:  # "Tuesday week", "tomorrow week"
        day = _coming(today + DAY, weekdays)[0] if weekday else today + timedelta(int(found.get("days_ahead", 0)))
        return Days((day + timedelta(weeks=int(found["weeks_later"])),))
    if "calendar_unit" in found:
        count, unit = int(found.get("count", 1)), found["calendar_unit"]
        if ends_with_weekday:  # "A week from friday" counts from that day, "friday in a week" from today.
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


def days_between(first: date, last: date) -> Dates:
    return tuple(first + timedelta(days) for days in range(min((last - first).days + 1, LONGEST_RANGE)))


def is_in_week_of_month(day: date, week: int) -> bool:
    """Whether the day is the first, second... of its weekday in its month. Weeks below zero count from the end."""
    days_left = calendar.monthrange(day.year, day.month)[1] - day.day
    return week in ((day.day - 1) // 7 + 1, -(days_left // 7 + 1))


def or_impossible(dates: Dates) -> Days:
    return Days(dates) if dates else Days(problem="impossible")


def _open_ended(day: date, bound: str | None, today: date) -> Dates:
    if bound == "after":
        return days_between(day, day + DAY * (OPEN_ENDED_DAYS - 1))
    if bound == "until" and day >= today:
        return days_between(max(today, day - DAY * (OPEN_ENDED_DAYS - 1)), day)
    return (day,)


def _part_of_period(found: dict[str, str], today: date) -> Dates:
    """What is left of a part of a week or month. Once it is over, "the month" is the next, and "March" a year on."""
    if "part" in found and "weeks_ahead" in found:
        first, last = WEEK_PARTS[found["part"]]
        anchor, weekdays = today + timedelta(weeks=int(found["weeks_ahead"])), tuple(range(first, last + 1))
        return _in_week(anchor, weekdays, today) or _coming(today, weekdays)
    ahead = _months_ahead(found, today)
    days = _part_of_month(found, _whole_month(today, ahead))
    if days and days[-1] < today and "months_ahead" not in found:
        days = _part_of_month(found, _whole_month(today, ahead + (12 if "month" in found else 1)))
    return tuple(day for day in days if day >= today) or days


def _part_of_month(found: dict[str, str], month: Dates) -> Dates:
    if "part" in found:
        first, last = MONTH_PARTS[found["part"]]
        return month[first - 1 : last]
    days = (day for day in month if is_in_week_of_month(day, int(found["week_of_month"])))
    weekdays = (int(found["weekday"]),) if "weekday" in found else range(1, 8)
    return tuple(day for day in days if day.isoweekday() in weekdays)


def _by_holiday(found: dict[str, str], today: date) -> Dates:
    """Last year's holiday is tried too, since "the week after Christmas" runs into January."""
    for year in range(today.year - 1, today.year + 2):
        for holiday in _holiday(found["holiday"], year):
            if days := tuple(day for day in _counted_from(holiday, found) if day >= today):
                return days
    return ()


def _holiday(rule: str, year: int) -> Dates:
    """Empty in a year that lacks the day."""
    if rule.startswith("easter"):
        return (easter(year) + timedelta(int(rule.removeprefix("easter"))),)
    month, day, *week = rule.split("-")
    days = _whole_month(date(year, int(month), 1), 0)
    if not week:
        return days[int(day) - 1 : int(day)]
    alike = [each for each in days if WEEKDAY_CODES[each.weekday()] == day]
    return (alike[-1 if week == ["last"] else int(week[0]) - 1],)


def _counted_from(holiday: date, found: dict[str, str]) -> list[date]:
    """The holiday itself, or the days that the phrase counts from it."""
    if "side" not in found:
        return [holiday + timedelta(int(found.get("days_beside", 0)))]
    step = -1 if found["side"] == "before" else 1
    days = [holiday + DAY * step * distance for distance in range(1, OPEN_ENDED_DAYS + 1)]
    unit = found.get("calendar_unit")
    if weekday := found.get("weekday"):
        return [day for day in days[:7] if day.isoweekday() == int(weekday)]
    if day_set := found.get("day_set"):
        return sorted(day for day in days[:7] if day.isoweekday() in DAY_SETS[day_set])
    if unit == "week" and "count" not in found:
        return sorted(days[:7])
    return [later(holiday, step * int(found.get("count", 1)), unit)] if unit else sorted(days)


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

    if not month:
        offsets = [int(found["months_ahead"])] if "months_ahead" in found else range(3)
        months = [_month_after(today, ahead) for ahead in offsets]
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


def _months_ahead(found: dict[str, str], today: date) -> int:
    return int(found.get("months_ahead") or (int(found.get("month", today.month)) - today.month) % 12)


def _whole_month(today: date, ahead: int) -> Dates:
    first, following = (date(*_month_after(today, months), 1) for months in (ahead, ahead + 1))
    return days_between(first, following - DAY)


def later(day: date, count: int, unit: str) -> date:
    if unit == "month":
        year, month = _month_after(day, count)
        return date(year, month, min(day.day, calendar.monthrange(year, month)[1]))
    return day + timedelta(count * {"week": 7, "day": 1}.get(unit, 0))


def _in_week(anchor: date, weekdays: tuple[int, ...], today: date) -> Dates:
    days = (anchor + timedelta(weekday - anchor.isoweekday()) for weekday in weekdays)
    return tuple(day for day in days if day >= today)


def _coming(first: date, weekdays: tuple[int, ...]) -> Dates:
    return tuple(sorted(first + timedelta((weekday - first.isoweekday()) % 7) for weekday in weekdays))
