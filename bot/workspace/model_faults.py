"""Saying in an owner's words why pydantic refused what a file holds."""

from collections.abc import Container, Iterator
from typing import Any, get_args, get_origin

from pydantic import BaseModel, RootModel, ValidationError
from pydantic_core import ErrorDetails

from bot.suggestions import did_you_mean
from bot.workspace.faults import MOST_FAULTS, Where

_A_SECTION = "expected a section here: 'name: value' lines, indented beneath it"
_SHAPES = {
    "string_type": "expected one value here, not a list or a section",
    "dict_type": _A_SECTION,
    "model_type": _A_SECTION,
    "tuple_type": "expected a list here, like [one, two]",
    "list_type": "expected a list here, with '- ' before each item",
    "int_parsing": "expected a whole number here, like 6",
    "bool_parsing": "expected yes or no here",
    "too_short": "this cannot be empty. Add at least one",
}


def explained(
    invalid: ValidationError, model: type[BaseModel], written: Container[Where]
) -> Iterator[tuple[Where, str]]:
    """Report each mistake once. Pydantic also calls a misspelt key missing, and a list with a bad item too short."""
    messages = [(error, _explain(error, model, written)) for error in invalid.errors()[: 4 * MOST_FAULTS]]
    hints = " ".join(message for error, message in messages if error["type"] == "extra_forbidden")
    for error, message in messages:
        is_misspelt = error["type"] == "missing" and f"Did you mean '{error['loc'][-1]}'" in hints
        has_bad_items = error["type"] == "too_short" and error["input"]
        if not (is_misspelt or has_bad_items):
            yield error["loc"], message


def _explain(error: ErrorDetails, model: type[BaseModel], written: Container[Where]) -> str:
    where, kind = error["loc"], error["type"]
    keys = {where[:depth]: part for depth, part in enumerate(where, 1) if isinstance(part, str)}
    key = next(reversed(keys.values()), "the file")
    if kind == "extra_forbidden":
        return f"'{key}' is not known here. {did_you_mean(key, _keys_at(model, where[:-1]))}"
    if kind == "missing":
        return f"'{key}' is missing. Add a line '{key}: ...'" + (f" under '{where[-2]}'" if len(where) > 1 else "")
    if error["input"] is None:
        return f"{key}: this has no value. Give it one, or remove the line"
    if kind == "string_pattern_mismatch":
        return f"'{error['input']}' cannot be a name here. Use only small letters, digits and _, like gift_card"
    message = _SHAPES.get(kind) or error["msg"].removeprefix("Value error, ").replace("Input should", "this should")
    # A short form, like 'starts: 1 day before booking', is read as a key that the owner never wrote.
    own_key = next((keys[place] for place in reversed(keys) if place in written), key)
    return f"{own_key}: {message}"


def _keys_at(model: type[BaseModel], where: Where) -> list[str]:
    parts = iter(("root", *where) if issubclass(model, RootModel) else where)
    for part in parts:
        annotation = _fields(model).get(str(part))
        model = _section_in(annotation) or model
        if get_origin(annotation) in (dict, list):
            next(parts, None)
    return list(_fields(model))


def _fields(section: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in section.model_fields.items() if not field.exclude}


def _section_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)
