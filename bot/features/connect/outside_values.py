"""Values that other systems give to flows, and flows' values as other systems get them."""

import dataclasses
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any

from jinja2 import Undefined
from pydantic import Field, PlainValidator, WithJsonSchema

from bot.business.phrase import Money, Phrase
from bot.business.settings import Business
from bot.refusal import Refusal

WRITE_A_TIME = "Write a time with its offset, like 2027-03-10T18:00:00-05:00"

_LONGEST_TEXT = 1000
_LONGEST_LIST = 100
_TIME = re.compile(r"2[01]\d\d-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)", re.ASCII | re.IGNORECASE)
_MEANT_AS_A_TIME = re.compile(r"\d{4}-\d\d-\d\dT\S+")
_SIMPLE = [{"type": "string", "maxLength": _LONGEST_TEXT}, {"type": "number"}, {"type": "boolean"}]
_LIST = {"type": "array", "items": {"anyOf": _SIMPLE}, "maxItems": _LONGEST_LIST}
# Whoever has a booking's id or link can cancel it.
_SECRET_FIELDS = ("id", "link")


def read_time(text: str) -> datetime | None:
    """Reads a time only if it has an offset, and is in this century or the next."""
    with suppress(ValueError):
        return datetime.fromisoformat(text.upper()) if _TIME.fullmatch(text) else None
    return None


def _is_simple(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= _LONGEST_TEXT and "\0" not in value
    return math.isfinite(value) if isinstance(value, float) else isinstance(value, int) and abs(value) < 2**63


def _checked(value: Any) -> Any:
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, str) and _MEANT_AS_A_TIME.fullmatch(item) and not read_time(item) for item in items):
        raise Refusal(WRITE_A_TIME)
    if value is None or (len(items) <= _LONGEST_LIST and all(map(_is_simple, items))):
        return value
    raise Refusal(
        f"Give text of up to {_LONGEST_TEXT:,} characters, a number, true or false, or a list of up to {_LONGEST_LIST}"
    )


_Value = Annotated[Any, PlainValidator(_checked), WithJsonSchema({"anyOf": [*_SIMPLE, _LIST, {"type": "null"}]})]
OutsideValues = Annotated[
    dict[Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,63}$")], _Value], Field(max_length=50)
]


def for_flows(business: Business, value: Any) -> Any:
    """Text that is a time becomes one, so that it is worded in the reader's language and can be waited for."""
    if isinstance(value, list):
        return [for_flows(business, item) for item in value]
    moment = read_time(value) if isinstance(value, str) else None
    return business.local(moment) if moment else value


def for_others(value: Any) -> Any:
    """Gives a run's value as plain JSON."""
    match value:
        case Undefined():
            return None
        case Phrase():
            return str(value)
        case Money():
            return {"amount": value.minor, "currency": value.currency}
        case date() | time():
            return value.isoformat()
        case timedelta():
            return value.total_seconds()
        case list() | tuple():
            return [for_others(item) for item in value]
        case Mapping():
            return {name: for_others(item) for name, item in value.items()}
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
        secret = _SECRET_FIELDS if "link" in names else ()
        return {name: for_others(getattr(value, name)) for name in names if name not in secret}
    return value
