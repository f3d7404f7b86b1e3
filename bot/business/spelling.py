"""Durations, times, days and prices as owners write them. Each error says how to write the value instead."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from typing import Annotated, Any

from babel import Locale, UnknownLocaleError
from babel.dates import get_day_names, get_month_names
from babel.numbers import get_currency_symbol
from dateutil import parser as dateparser
from pydantic import BeforeValidator, PlainValidator

from bot.refusal import Refusal
from nlu import fold

_UNITS = {"seconds": "s sec secs second", "minutes": "m min mins minute", "hours": "h hr hrs hour"}
_UNITS |= {"days": "d day", "weeks": "w wk wks week"}
_UNIT_NAMED = {name: unit for unit, names in _UNITS.items() for name in [unit, *names.split()]}
_AMOUNT = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?|an?\b) ?([a-z]*)(?:,? ?(?:and )?)")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d\d)(?::00)?|h)? ?(?:([ap])\.? ?m?\.?)?")
_RANGE = re.compile(r"\s*[–—]\s*|\s+(?:to|-)\s+")
_ISO_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T]0?0:00(?::00)?)?")
_DAY_TO_DAY = re.compile(r"(\d\d?)(?:st|nd|rd|th|\.)? ?(?:[-–—]|to) ?(\d\d?)(?:st|nd|rd|th)?")
_PRICE = re.compile(r"(\d{1,3}(?:[, ]\d{3})+|\d{1,9})(?:\.(\d\d?))?|(\d{1,3}(?:[. ]\d{3})+|\d{1,9}),(\d\d?)")
_MARK = re.compile(r"[A-Z]+|[$€£¥]")
_LANGUAGES = ("en", "es", "fr", "pt", "de")
_DAY_GROUPS = {"daily": range(7), "every day": range(7), "weekdays": range(5), "weekends": range(5, 7)}


def _text(written: Any, example: str) -> str:
    if not isinstance(written, str):
        raise Refusal(f"expected one value here, like {example}")
    return " ".join(written.split())


def parse_duration(written: Any) -> timedelta:
    text = _text(written, "10 minutes").lower()
    if text in ("0", "none"):
        return timedelta()
    parts = _AMOUNT.findall(text)
    if len(parts) == 2 and _UNIT_NAMED.get(parts[0][1]) == "hours" and not parts[1][1]:
        parts[1] = (parts[1][0], "minutes")
    if not parts or _AMOUNT.sub("", text) or any(unit not in _UNIT_NAMED for _, unit in parts):
        raise Refusal(f"'{written}' is not a length of time. Give a number and its unit, like 10 minutes or 2 hours")
    total = timedelta()
    for amount, unit in parts:
        total += timedelta(**{_UNIT_NAMED[unit]: 1 if amount.isalpha() else float(amount.replace(",", "."))})
    if total > timedelta(weeks=520):
        raise Refusal(f"'{written}' is over ten years. Give a shorter time")
    return total


def parse_clock(written: Any) -> time:
    found = _CLOCK.fullmatch(_text(written, "18:30").lower())
    if found and not found[0].isdigit():
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and half and 1 <= hour <= 12:
            return time(hour % 12 + (12 if half == "p" else 0), minute)
        if minute < 60 and not half and hour < 24:
            return time(hour, minute)
        if (hour, minute, half) == (24, 0, None):
            return time()
    raise Refusal(f"'{written}' is not a time of day. Write it like 18:30 or 6:30 PM")


@dataclass(frozen=True, slots=True)
class Span:
    """A part of the day. One that closes before it opens runs past midnight."""

    opens: time
    closes: time

    def __contains__(self, moment: time) -> bool:
        if self.opens < self.closes:
            return self.opens <= moment < self.closes
        return moment >= self.opens or moment < self.closes


def parse_span(written: Any) -> Span:
    ends = _RANGE.sub("-", _text(written, "09:00-17:00")).split("-")
    if len(ends) != 2:
        raise Refusal(f"'{written}' is not a range of times. Write it like 09:00-17:00")
    return Span(parse_clock(ends[0]), parse_clock(ends[1]))


def parse_night(written: Any) -> Span:
    """Reads a span that usually begins in the evening, and refuses a bare 9:00, which may well mean 9 PM."""
    span = parse_span(written)
    bare = re.match(r"(?i)\s*([1-9]|1[0-2])(?:[:.]\d\d)+\s*(?:[-–—]|to)", written)
    is_24_hour = re.search(r"\b0\d[:.]\d\d", written)
    if bare and (len(bare[1]) == 1 or (span.closes < span.opens and not is_24_hour)):
        raise Refusal(f"'{written}' could begin in the morning or the evening. Write it like 21:00-08:00 or 9pm-8am")
    return span


@cache
def _weekday_names(*languages: str) -> list[tuple[str, int]]:
    return [(fold(name), day) for language in languages for day, name in get_day_names(locale=language).items()]


@lru_cache(maxsize=256)
def _weekday(text: str) -> int | None:
    word = fold(text).removeprefix("every ")
    # English first, so that "do" and "mo" are not weighed against every language.
    for languages in (["en"], _LANGUAGES):
        days = {day for name, day in _weekday_names(*languages) if name.startswith((word, word.removesuffix("s")))}
        if len(word) > 1 and len(days) == 1:
            return days.pop()
    return None


def parse_weekdays(written: Any) -> tuple[int, ...]:
    """Monday is 0. Takes "thu", "Mon-Fri", "tue, thu" and "weekends"."""
    days: list[int] = []
    for part in re.split(r"[,;/&+]| and ", _text(written, "Monday").lower()):
        if whole := _DAY_GROUPS.get(part.strip()):
            days += whole
        elif (day := _weekday(part)) is not None:
            days.append(day)
        else:
            first, _, last = _RANGE.sub("-", part).partition("-")
            start, end = _weekday(first), _weekday(last)
            if start is None or end is None:
                raise Refusal(f"'{written}' is not a day of the week. Write it like Monday, Mon-Fri or Tue/Thu")
            days += [(start + step) % 7 for step in range((end - start) % 7 + 1)]
    return tuple(dict.fromkeys(days))


@cache
def _month_numbers() -> dict[str, int]:
    names = (get_month_names(width, locale=language) for width in ("wide", "abbreviated") for language in _LANGUAGES)
    return {fold(name): month for by_month in names for month, name in by_month.items()}


def _in_english(word: re.Match[str]) -> str:
    month = _month_numbers().get(fold(word[0]))
    return get_month_names(locale="en")[month] if month else "" if word[0] in ("de", "er") else word[0]


def _shape(text: str) -> str:
    """Gives an M for each month's name, and a D for each number that could be a day: "December 24-26" is MDD."""
    words = re.findall(r"\d+(?::\d+)*|[^\W\d]+", text)
    return "".join(
        "D" * (word.isdigit() and len(word) <= 2) or "M" * (fold(word) in _month_numbers()) for word in words
    )


def parse_date(written: Any, *, year: int | None = None) -> date:
    """`year` is for a date written without one; if there is none to give, such a date is refused."""
    text = _text(written, "2027-03-20")
    iso = _ISO_DATE.fullmatch(text)
    if year and (day_and_month := re.fullmatch(r"(\d\d?)[/.](\d\d?)\.?", text)):
        text = f"{day_and_month[1]}/{day_and_month[2]}/{year}"
    if _shape(text) in ("MDD", "DDM"):  # One of the days would be taken for a year.
        raise Refusal(f"'{written}' could be more than one date. Write each in full, like 2027-03-20")
    text = re.sub(r"[^\W\d]+", _in_english, text)
    # Whatever the text leaves open shows as a difference between these readings.
    guesses = [(False, datetime(year or 2000, 1, 1)), (True, datetime(year or 2004, 3, 3))]
    try:
        if iso:
            return date(*map(int, iso.groups()))
        readings = {dateparser.parse(text, dayfirst=order, default=rest).date() for order, rest in guesses}
    except (ValueError, OverflowError):
        raise Refusal(f"'{written}' is not a date. Write it like 2027-03-20") from None
    if len(readings) > 1:
        raise Refusal(f"'{written}' could be more than one date. Write it year first, like 2027-03-20")
    return readings.pop()


_EVERY_YEAR = 1904


@dataclass(frozen=True, slots=True)
class Days:
    """Dates from `first` to `last`. Written without a year, they come round every year."""

    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        if self.first.year == _EVERY_YEAR:
            day = day.replace(year=_EVERY_YEAR)
        if self.first <= self.last:
            return self.first <= day <= self.last
        return day >= self.first or day <= self.last


def _is_weekly(text: str) -> bool:
    try:
        return not re.search(r"\d", text) and bool(parse_weekdays(text))
    except ValueError:
        return False


def _ends_of(text: str) -> list[str]:
    shape, days = _shape(text), _DAY_TO_DAY.search(text)
    if shape in ("MDD", "DDM") and days and int(days[1]) < int(days[2]):
        return [text.replace(days[0], day) for day in days.groups()]
    ends = _RANGE.split(text, maxsplit=1)
    return text.split("-", 1) if len(ends) == 1 and shape in ("MDMD", "DMDM") else ends


def parse_days(written: Any) -> Days:
    text = _text(written, "2027-12-25")
    if _is_weekly(text):
        raise Refusal(f"this takes dates, like 2027-12-25. For every week, leave {written} out of 'hours:'")
    ends = [parse_date(end, year=_EVERY_YEAR) for end in _ends_of(text)]
    first, last = ends[0], ends[-1]
    if (first.year == _EVERY_YEAR) != (last.year == _EVERY_YEAR):
        raise Refusal(f"'{written}' gives a year for only one end. Give it for both, or for neither")
    if first > last and first.year != _EVERY_YEAR:
        raise Refusal(f"'{written}' ends before it begins. Put the earlier date first")
    return Days(first, last)


Week = tuple[tuple[Span, ...], ...]  # The open parts of each day, from Monday.


def parse_week(written: Any) -> Week:
    if isinstance(written, str) and re.match(r"\s*[^\W\d].*\d", written):
        raise Refusal("give the days lines of their own beneath this, indented, like 'Mon-Fri: 09:00-17:00'")
    week: list[tuple[Span, ...]] = [()] * 7
    for days, hours in (written if isinstance(written, dict) else {"daily": written}).items():
        parts = hours if isinstance(hours, list) else _text(hours, "09:00-17:00").split(",")
        spans = tuple(parse_span(part) for part in parts if str(part).strip().lower() not in ("closed", "off"))
        for part in parts:
            if re.search(r"[-–—o] ?[1-9][:.]\d\d\s*$", str(part)) and (span := parse_span(part)).closes < span.opens:
                raise Refusal(f"'{part}' ends before it begins. Write it like 09:00-17:00, or 9am-5pm")
        for day in parse_weekdays(days):
            week[day] = spans
    return tuple(week)


def parse_price(written: Any) -> Decimal:
    text = _text(written, "20 or 32.50")
    if text.lower() == "free":
        return Decimal(0)
    found = _PRICE.fullmatch(re.sub(r"^[A-Z]{0,3}[$€£¥]? ?| ?[$€£¥]?[A-Z]{0,3}$", "", text))
    if not found:
        raise Refusal(f"'{written}' is not a clear price. Write it like 20, 32.50 or 1200")
    return Decimal(re.sub(r"\D", "", found[1] or found[3]) + "." + (found[2] or found[4] or "0"))


def could_be_in(price: str, currency: str) -> bool:
    """Gives False if the price has another currency's symbol or code."""
    marks = _MARK.findall("" if price.strip().lower() == "free" else price)
    if not marks:
        return True
    own = _MARK.findall(get_currency_symbol(currency, "en"))
    # English writes ARS for what is $ at home. A currency's code begins with its country's.
    with suppress(ValueError, UnknownLocaleError):
        own += _MARK.findall(get_currency_symbol(currency, Locale.parse(f"und_{currency[:2]}")).upper())
    return all(mark in own or currency.startswith(mark) for mark in marks)


def as_list(written: Any) -> Any:
    """Lets an owner leave the brackets off a list."""
    if isinstance(written, str):
        return [item.strip() for item in written.split(",") if item.strip()]
    return written


def one_or_more(written: Any) -> Any:
    return written if isinstance(written, list) else [written]


def with_their_years(written: Any) -> list[Any]:
    """Splits a list of dates, and rejoins any like "March 20, 2027" that its commas have split."""
    dates: list[Any] = []
    for item in one_or_more(as_list(written)):
        begins_with_year = isinstance(item, str) and re.fullmatch(r"\d{4}", _RANGE.split(item)[0])
        if begins_with_year and dates and not re.search(r"\d{4}", _RANGE.split(str(dates[-1]))[-1]):
            dates[-1] = f"{dates[-1]}, {item}"
        else:
            dates.append(item)
    return dates


Duration = Annotated[timedelta, PlainValidator(parse_duration)]
WrittenNight = Annotated[Span, PlainValidator(parse_night)]
WrittenDays = Annotated[tuple[Annotated[Days, PlainValidator(parse_days)], ...], BeforeValidator(with_their_years)]
WrittenWeek = Annotated[Week, PlainValidator(parse_week)]
Price = Annotated[Decimal, PlainValidator(parse_price)]
Words = Annotated[tuple[str, ...], BeforeValidator(as_list)]
