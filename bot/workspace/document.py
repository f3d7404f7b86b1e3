"""A YAML file that remembers its lines. Every value is the text that was typed: `no`, `18:30` and `0123` included."""

import re
from collections.abc import Iterator
from typing import Any, NoReturn, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.suggestions import did_you_mean
from bot.workspace.faults import Fault, WorkspaceError

Where = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

_DEEPEST = 30
_TOO_DEEP = f"this is nested past the limit of {_DEEPEST} deep. Give the inner steps names of their own"
_MOST_NODES = 100_000
_QUOTE_IT = 'Put the text in quotes, like "{{ business.name }}: hello"'
_SHAPES = {
    "string_type": "expected one value here, not a list or a section",
    "dict_type": "expected a section here: 'name: value' lines, indented beneath it",
    "model_type": "expected a section here: 'name: value' lines, indented beneath it",
    "tuple_type": "expected a list here, like [one, two]",
    "list_type": "expected a list here, with '- ' before each item",
    "int_parsing": "expected a whole number here, like 6",
    "bool_parsing": "expected yes or no here",
    "too_short": "this cannot be empty. Add at least one",
}


class Document:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self._text = text
        self._lines: dict[Where, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = 0
        self._bare_ends: dict[Where, Any] = {}
        try:
            events: Iterator[Any] = iter(yaml.parse(text, Loader=yaml.CBaseLoader))
            starts = [event for event in (next(events), next(events)) if isinstance(event, yaml.DocumentStartEvent)]
            self.data = (self._node(next(events), events, ()) if starts else None) or {}
            for event in events:
                if isinstance(event, yaml.NodeEvent) and getattr(event, "value", True):
                    self._stop(event, "there is more after '---'. Keep one document in a file")
        except yaml.MarkedYAMLError as error:
            raise WorkspaceError([self._syntax_fault(error)]) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise WorkspaceError(
                [Fault(file, line, "there is an invisible control character here. Retype the line")]
            ) from None

    def _stop(self, event: Any, message: str) -> NoReturn:
        raise WorkspaceError([Fault(self.file, event.start_mark.line + 1, message)])

    def _node(self, event: Any, events: Iterator[Any], where: Where) -> Any:
        before = self._nodes
        self._nodes += 1
        self._lines.setdefault(where, event.start_mark.line + 1)
        if len(where) > _DEEPEST:
            self._stop(event, _TOO_DEEP)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._stop(event, f"'*{event.anchor}' refers to no earlier '&{event.anchor}'. {_QUOTE_IT}")
            value, size = self._anchors[event.anchor]
            self._nodes += size
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
            if not event.style:
                self._bare_ends[where] = event.end_mark
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._node(item, events, (*where, len(value))))
        else:
            value = self._mapping(events, where)
        if self._nodes > _MOST_NODES:
            self._stop(event, f"the file expands past the limit of {_MOST_NODES:,} values. Make it smaller")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._nodes - before
        return value

    def _mapping(self, events: Iterator[Any], where: Where) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                self._stop(key, f"text that starts with a brace is read as a section. {_QUOTE_IT}")
            here = (*where, key.value)
            if key.value in mapping:
                self._stop(key, f"'{key.value}' is already given on line {self._lines[here]}. Remove one of them")
            self._lines[here] = key.start_mark.line + 1 if key.start_mark else 1
            mapping[key.value] = self._node(next(events), events, here)
        merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
        return merged | mapping

    def _syntax_fault(self, error: yaml.MarkedYAMLError) -> Fault:
        unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        number = mark.line if mark else 0
        line = [*self._text.splitlines(), "", ""][number]
        if "nesting depth" in str(error.problem):
            return Fault(self.file, number + 1, _TOO_DEEP)
        if line.startswith("```"):
            fix = "Remove the ``` lines that came with the pasted text"
        elif re.match(r" *\t", line):
            fix = "Indent with ordinary spaces, not tabs"
        elif unclosed:
            fix = "Add the ':' after the name" if "simple key" in str(error.context) else "Close its quote or bracket"
        elif re.search(r": +([\"'{\[%@`*]|\S.*:( |$))", line):
            fix = _QUOTE_IT
        else:
            fix = "Check that it lines up with the lines around it, and that each name ends in ': '"
        return Fault(self.file, number + 1, f"this line is not valid YAML ({error.problem}). {fix}")

    def fault(self, where: Where, message: str) -> Fault:
        while where and where not in self._lines:
            where = where[:-1]
        return Fault(self.file, self._lines.get(where, 1), message)

    def comments(self) -> Iterator[tuple[Where, str]]:
        """Each unquoted value that a comment follows, and the rest of its line."""
        lines = self._text.splitlines()
        for where, end in self._bare_ends.items():
            rest = lines[end.line][end.column :] if end.line < len(lines) else ""
            if rest.lstrip().startswith("#"):
                yield where, rest

    def read_as(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as invalid:
            errors = invalid.errors()
        # One mistake can look like several: a misspelt key is also a missing one, and a bad item leaves a list short.
        faults = [(error, self._explain(error, model)) for error in errors]
        hints = " ".join(message for error, message in faults if error["type"] == "extra_forbidden")
        raise WorkspaceError(
            self.fault(error["loc"], message)
            for error, message in faults
            if not (error["type"] == "missing" and f"Did you mean '{error['loc'][-1]}'" in hints)
            and not (error["type"] == "too_short" and error["input"])
        )

    def _explain(self, error: ErrorDetails, model: type[BaseModel]) -> str:
        where = error["loc"]
        key = next((part for part in reversed(where) if isinstance(part, str)), "the file")
        if error["type"] == "extra_forbidden":
            return f"'{key}' is not known here. {did_you_mean(key, _keys_at(model, where[:-1]))}"
        if error["type"] == "missing":
            return f"'{key}' is missing. Add a line '{key}: ...'" + (f" under '{where[-2]}'" if len(where) > 1 else "")
        if error["input"] is None:
            return f"{key}: this has no value. Give it one, or remove the line"
        if error["type"] == "string_pattern_mismatch":
            fix = "Use only small letters, digits and _, like gift_card"
            return f"'{error['input']}' cannot be a name here. {fix}"
        message = _SHAPES.get(
            error["type"], error["msg"].removeprefix("Value error, ").replace("Input should", "this should")
        )
        # A short form, like 'starts: 1 day before booking', is read as a key that the owner never wrote.
        written = (part for depth, part in enumerate(where, 1) if where[:depth] in self._lines)
        return f"{next((part for part in reversed([*written]) if isinstance(part, str)), key)}: {message}"


def _keys_at(model: type[BaseModel], where: Where) -> list[str]:
    def fields(section: type[BaseModel]) -> dict[str, Any]:
        return {
            field.alias or name: field.annotation for name, field in section.model_fields.items() if not field.exclude
        }

    def section_in(annotation: Any) -> type[BaseModel] | None:
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            return annotation
        return next(filter(None, map(section_in, get_args(annotation))), None)

    parts = iter(where)
    for part in parts:
        annotation = fields(model).get(str(part))
        model = section_in(annotation) or model
        if getattr(annotation, "__origin__", None) in (dict, list):
            next(parts, None)
    return list(fields(model))
