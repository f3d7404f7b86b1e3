"""Dates, times, lengths and money, as a reader of each language and country writes them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton, format_time
from babel.numbers import format_currency
from babel.units import format_unit

from bot.business.phrase import Money
from bot.business.spelling import Span


@dataclass(frozen=True, slots=True)
class Weekdays:
    """Consecutive days of the week. Monday is 0."""

    first: int
    last: int


Formattable = datetime | date | time | timedelta | Money | Span | Weekdays


@cache
def locale_for(language: str, country: str) -> str:
    name = language.replace("-", "_")
    try:
        return str(Locale.parse(name if "_" in name else f"{name}_{country}"))
    except UnknownLocaleError:
        return name


@lru_cache(maxsize=4096)
def written(value: Formattable, locale: str) -> str:
    """A datetime is given as the reader's wall clock, with no zone."""
    match value:
        case datetime():
            return f"{written(value.date(), locale)}, {written(value.time(), locale)}"
        case date():
            return format_skeleton("MMMEd", datetime.combine(value, time()), locale=locale)
        case time():
            return format_time(value, "short", locale=locale)
        case timedelta():
            unit = next(
                (unit for unit in ("day", "hour", "minute") if not value % timedelta(**{f"{unit}s": 1})), "second"
            )
            return format_unit(value // timedelta(**{f"{unit}s": 1}), f"duration-{unit}", locale=locale)
        case Span():
            return f"{written(value.opens, locale)}-{written(value.closes, locale)}"
        case Weekdays():
            names = Locale.parse(locale).days["format"]["abbreviated"]
            return "-".join(names[day] for day in dict.fromkeys([value.first, value.last]))
        case Money():
            whole = value.amount == int(value.amount)
            pattern = Locale.parse(locale).currency_formats["standard"].pattern.replace(".00", "") if whole else None
            return format_currency(value.amount, value.currency, pattern, locale=locale, currency_digits=not whole)


def weekday(day: date, locale: str) -> str:
    return format_date(day, "EEEE", locale=locale)
