"""What the sections of an owner's files are built from."""

import re
from datetime import timedelta
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale, UnknownLocaleError
from babel.numbers import is_currency
from phonenumbers import SUPPORTED_REGIONS
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator

from bot.business.spelling import Duration
from bot.refusal import Refusal


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


_FIXED_OFFSET = re.compile(r"GMT.*|GREENWICH|UTC ?[-+].*")  # One who writes Etc/GMT+5 means it.
_CITIES = {
    "America/New_York": ("EST", "EDT", "ET"),
    "America/Chicago": ("CST", "CDT", "CT"),
    "America/Denver or America/Phoenix": ("MST", "MDT", "MT"),
    "America/Los_Angeles": ("PST", "PDT", "PT"),
    "Pacific/Honolulu": ("HST",),
    "Europe/London": ("GMT", "BST"),
}


def parse_zone(written: Any) -> ZoneInfo:
    name = str(written).upper()
    city = next((city for city, short in _CITIES.items() if name in short), None)
    if city or _FIXED_OFFSET.fullmatch(name):
        raise Refusal(
            f"'{written}' does not say when your clocks change. Name your city's zone, like {city or 'Europe/Paris'}"
        )
    try:
        return ZoneInfo(str(written))
    except (KeyError, ValueError, OSError):
        raise Refusal(f"'{written}' is not a time zone. {_zone_hint(str(written))}") from None


def _zone_hint(written: str) -> str:
    """Only the same city will do. One that is merely spelt alike, as Moncton is to Boston, keeps other hours."""

    def city_in(name: str) -> str:
        return name.rpartition("/")[2].lower().removesuffix(" time").replace(" ", "_")

    zones = {city_in(name): name for name in sorted(available_timezones())}
    if close := get_close_matches(city_in(written), zones, n=1, cutoff=0.9):
        return f"Did you mean '{zones[close[0]]}'?"
    return "Name the main city that keeps your hours, like America/New_York, America/Los_Angeles or Europe/Paris"


@lru_cache(maxsize=256)
def parse_language(tag: str) -> str:
    try:
        locale = Locale.parse(tag.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise Refusal(f"'{tag}' is not a language code. Write it like en, es or pt-BR") from None
    return f"{locale.language}-{locale.territory}" if locale.territory else locale.language


def _currency(code: str) -> str:
    if not is_currency(code.upper()):
        raise Refusal(f"'{code}' is not a currency code. Write it like USD or EUR")
    return code.upper()


def _country(code: str) -> str:
    if code.upper() not in SUPPORTED_REGIONS:
        raise Refusal(f"'{code}' is not a country code. Write it like US or GB")
    return code.upper()


def _some_time(length: timedelta) -> timedelta:
    if not length:
        raise Refusal("this cannot be zero. Give a length of time, like 30 minutes")
    return length


Language = Annotated[str, AfterValidator(parse_language)]
Country = Annotated[str, AfterValidator(_country)]
Length = Annotated[Duration, AfterValidator(_some_time)]
Line = Annotated[str, Field(min_length=1)]
Zone = Annotated[ZoneInfo, PlainValidator(parse_zone)]
Currency = Annotated[str, AfterValidator(_currency)]
