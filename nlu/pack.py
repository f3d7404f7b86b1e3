"""One file of a language pack, checked."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from nlu.patterns import Choice, is_reference, parse_pattern
from nlu.symbols import BUILT_IN, MARKERS, NO_INTENT, NUMBER_SLOTS, ROLES, SHARED_LISTS, VALUES
from nlu.tokens import fold

Location = tuple[str | int, ...]
Lines = Annotated[tuple[str, ...], BeforeValidator(lambda value: (value,) if isinstance(value, str) else value)]


@dataclass(frozen=True, slots=True)
class Rule:
    name: str  # "<list>" if patterns can refer to it, else a role or "intent.part".
    pattern: Choice
    value: str | None = None


class Intent(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    keywords: Lines = ()  # The whole message, courtesy aside.
    phrases: Lines = ()  # Anywhere in the message.
    hints: Lines = ()  # Anywhere, when no intent's phrase is found.
    unless: Lines = ()  # Voids the phrases that it overlaps, and every hint.


class Pack(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    shorthand: dict[str, Lines] = {}
    common_words: Lines = ()
    neutral_words: Lines = ()
    first_names: Lines = ()
    often_misspelled: Lines = ()
    word_endings: Lines = ()
    joining_words: Lines = ()
    inflections: dict[str, Lines] = {}
    sounds_alike: dict[str, str] = {}
    synonyms: Lines = ()
    lists: dict[str, Lines] = {}
    values: dict[str, dict[str, Lines]] = {}
    grammar: dict[str, Lines] = {}
    intents: dict[str, Intent] = {}
    word_kinds: dict[str, Lines] = {}
    examples: dict[str, Lines] = {}  # By intent: whole texts, one a line, which count as its keywords.

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(Rule(name, parse_pattern(pattern), value) for _, name, value, pattern in self._patterns())

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset(symbol for rule in self.rules for symbol in rule.pattern.symbols())

    @model_validator(mode="after")
    def _check(self) -> Self:
        faults = [*self._name_faults(), *(list(self._syntax_faults()) or self._reference_faults())]
        if faults:
            # Raised whole, so that each fault keeps its own place in the file.
            errors = [
                InitErrorDetails(type=PydanticCustomError("pack", "{fault}", {"fault": fault}), loc=where, input=self)
                for where, fault in faults
            ]
            raise ValidationError.from_exception_data("Pack", errors)
        return self

    def _patterns(self) -> Iterator[tuple[Location, str, str | None, str]]:
        groups: list[tuple[Location, str, str | None, Lines]] = []
        for name, patterns in self.lists.items():
            groups.append((("lists", name), f"<{name}>", "" if name in MARKERS else None, patterns))
        for name, table in self.values.items():
            groups += [(("values", name, value), f"<{name}>", value, patterns) for value, patterns in table.items()]
        groups += [(("grammar", role), role, None, patterns) for role, patterns in self.grammar.items()]
        for name, intent in self.intents.items():
            groups += [(("intents", name, part), f"{name}.{part}", None, patterns) for part, patterns in intent]
        for name, texts in self.examples.items():
            whole_texts = tuple(filter(None, map(fold, "\n".join(texts).splitlines())))
            groups.append((("examples", name), f"{name}.keywords", None, () if name == NO_INTENT else whole_texts))
        for where, name, value, patterns in groups:
            for index, pattern in enumerate(patterns):
                yield (*where, index), name, value, pattern

    def _name_faults(self) -> Iterator[tuple[Location, str]]:
        for role in sorted(self.grammar.keys() - ROLES):
            yield ("grammar", role), f"'{role}' is not a grammar rule{_suggest(role, ROLES)}"
        for name in sorted(self.lists.keys() & {*BUILT_IN, *NUMBER_SLOTS, *VALUES}):
            yield ("lists", name), f"<{name}> is built in; give this list another name"
        for name, table in self.values.items():
            if name not in VALUES:
                yield ("values", name), f"'{name}' is not a table of values{_suggest(name, frozenset(VALUES))}"
            elif allowed := VALUES[name]:
                advice = f"use one of {', '.join(allowed)}" if isinstance(allowed, tuple) else "use a number in range"
                advice = "write it like 12-25, easter-2 or 11-thu-4" if name == "holiday" else advice
                for value in table:
                    if value not in allowed:
                        yield ("values", name, value), f"'{value}' is not a possible {name}; {advice}"
        for meaning in self.shorthand:
            if not fold(meaning):
                yield ("shorthand", meaning), "write the full words first, then their short forms: 'tomorrow: tmrw tmr'"

    def _syntax_faults(self) -> Iterator[tuple[Location, str]]:
        try:
            _ = self.rules
        except ValueError:
            for where, _name, _value, pattern in self._patterns():
                try:
                    parse_pattern(pattern)
                except ValueError as error:
                    yield where, f"in the pattern '{pattern}', {error}"

    def _reference_faults(self) -> Iterator[tuple[Location, str]]:
        known = frozenset(f"<{name}>" for name in (*BUILT_IN, *NUMBER_SLOTS, *VALUES, *SHARED_LISTS, *self.lists))
        uses: TopologicalSorter[str] = TopologicalSorter()
        places: dict[str, Location] = {}
        for (where, *_), rule in zip(self._patterns(), self.rules, strict=True):
            references = set(filter(is_reference, rule.pattern.symbols()))
            uses.add(rule.name, *references)
            places[rule.name] = where[:2]
            for name in sorted(references - known):
                yield where, f"{name} is not defined; add it under 'lists:' in this file{_suggest(name, known)}"
        try:
            uses.prepare()
        except CycleError as error:
            circle = error.args[1]
            yield places[circle[0]], f"a list cannot contain itself: {' uses '.join(reversed(circle))}"


def _suggest(name: str, known: frozenset[str]) -> str:
    return "".join(f" (did you mean {close}?)" for close in difflib.get_close_matches(name, sorted(known), n=1))
