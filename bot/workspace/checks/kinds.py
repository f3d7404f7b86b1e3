"""The types that a value can have, as actions and events declare them, and so what can be asked of it."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from bot.business.phrase import Phrase
from bot.engine.actions import Action, EventKind
from bot.engine.turn import ALWAYS_KNOWN
from bot.messaging.phrases import ReadyPhrase
from bot.registry import declared

Kinds = frozenset[Any]
ANYTHING: Kinds = frozenset([Any])

_DAY = dict.fromkeys(("year", "month", "day"), int)
_CLOCK = dict.fromkeys(("hour", "minute", "second"), int)
_PLAIN: dict[Any, dict[str, Any]] = {date: _DAY, time: _CLOCK, datetime: _DAY | _CLOCK, str: {}, int: {}, bool: {}}
_PLAIN |= {timedelta: {"days": int, "seconds": int}, Phrase: {}, ReadyPhrase: {}}


def kinds_of(annotation: Any) -> Kinds:
    if get_origin(annotation) in (Union, UnionType):
        return frozenset(get_args(annotation)) - {NoneType}
    return ANYTHING if annotation in (None, object) else frozenset([annotation])


def _kinds_by_name(declarations: Iterable[Mapping[str, Any]]) -> dict[str, Kinds]:
    found: dict[str, Kinds] = defaultdict(frozenset)
    for annotations in declarations:
        for name, annotation in annotations.items():
            found[name] |= kinds_of(annotation)
    return dict(found)


def declared_values() -> dict[str, Kinds]:
    from_events = [event.values for event in declared(EventKind).values()]
    from_actions = [action.provides for action in declared(Action).values()]
    return _kinds_by_name([ALWAYS_KNOWN, *from_events, *from_actions])


@cache
def _attributes(kind: Any) -> dict[str, Any] | None:
    if kind in _PLAIN:
        return _PLAIN[kind]
    if get_origin(kind) in (list, tuple):
        return {}
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        return None
    hints = get_type_hints(kind)
    found = {field.name: hints[field.name] for field in dataclasses.fields(kind)}
    getters = {name: member.fget for name in dir(kind) if isinstance(member := getattr(kind, name), property)}
    found |= {name: get_type_hints(getter).get("return") for name, getter in getters.items()}
    return {name: annotation for name, annotation in found.items() if not name.startswith("_")}


@cache
def attributes_of(kinds: Kinds) -> dict[str, Kinds] | None:
    """The attributes that any of the kinds has. None if a kind does not declare its attributes."""
    attributes = [_attributes(kind) for kind in kinds]
    return None if None in attributes else _kinds_by_name(filter(None, attributes))


def ready_phrases() -> set[str]:
    """The names of the attributes that are ready-made phrases, or lists of them."""
    owners = [each for kinds in declared_values().values() for kind in kinds for each in (kind, *get_args(kind))]
    attributes = [each for owner in owners for each in (attributes_of(kinds_of(owner)) or {}).items()]
    return {name for name, kinds in attributes if ReadyPhrase in kinds | items_of(kinds)}


def items_of(kinds: Iterable[Any]) -> Kinds:
    lists = [kind for kind in kinds if get_origin(kind) in (list, tuple, Sequence) or _attributes(kind) is None]
    items = (get_args(kind)[0] if get_origin(kind) in (list, tuple, Sequence) else None for kind in lists)
    return frozenset().union(*map(kinds_of, items)) or ANYTHING
