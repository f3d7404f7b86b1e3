"""A YAML file that remembers its lines. Every value is the text that was typed: `no`, `18:30` and `0123` included."""

import re
from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any, NoReturn, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from bot.workspace.faults import Fault, Where, WorkspaceError
from bot.workspace.model_faults import explained
from bot.workspace.syntax_faults import DEEPEST, QUOTE_IT, READ_OF_A_LINE, TOO_DEEP, cut_at_a_comma, syntax_fault

Model = TypeVar("Model", bound=BaseModel)

_MOST_NODES = 100_000
_MOST_CHARACTERS = 500_000


class Document:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self._text_lines = text.splitlines()
        self._lines: dict[Where, int] = {}
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # Each one's value, nodes and characters.
        self._nodes = self._characters = 0
        self._bare_ends: dict[Where, Any] = {}  # Where each unquoted value ends.
        try:
            events: Iterator[Any] = iter(yaml.parse(text, Loader=yaml.CBaseLoader))
            starts = [event for event in (next(events), next(events)) if isinstance(event, yaml.DocumentStartEvent)]
            self.data = (self._node(next(events), events, ()) if starts else None) or {}
            for event in events:
                if isinstance(event, yaml.NodeEvent) and getattr(event, "value", True):
                    self._stop(event, "there is more after '---'. Keep one document in a file")
        except yaml.MarkedYAMLError as error:
            raise WorkspaceError([syntax_fault(file, self._text_lines, error)]) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            message = "there is an invisible control character here. Retype the line"
            raise WorkspaceError([Fault(file, line, message)]) from None

    def _stop(self, event: Any, message: str) -> NoReturn:
        raise WorkspaceError([Fault(self.file, event.start_mark.line + 1, message)])

    def _node(self, event: Any, events: Iterator[Any], where: Where) -> Any:
        nodes_before, characters_before = self._nodes, self._characters
        self._lines.setdefault(where, event.start_mark.line + 1)
        if len(where) > DEEPEST:
            self._stop(event, TOO_DEEP)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._stop(event, f"'*{event.anchor}' refers to no earlier '&{event.anchor}'. {QUOTE_IT}")
            value, nodes, characters = self._anchors[event.anchor]
            self._count(event, nodes, characters)
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
            if not event.style:
                self._bare_ends[where] = event.end_mark
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._node(item, events, (*where, len(value))))
        else:
            value = self._mapping(events, where, in_braces=event.flow_style)
        self._count(event, 1, len(getattr(event, "value", "")))
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._nodes - nodes_before, self._characters - characters_before
        return value

    def _count(self, event: Any, nodes: int, characters: int) -> None:
        """An alias counts at its full size, since whatever reads the file goes through its contents again."""
        self._nodes += nodes
        self._characters += characters
        if self._nodes > _MOST_NODES:
            self._stop(event, f"the file expands past the limit of {_MOST_NODES:,} values. Make it smaller")
        if self._characters > _MOST_CHARACTERS:
            self._stop(event, f"the file expands past the limit of {_MOST_CHARACTERS:,} characters. Make it smaller")

    def _mapping(self, events: Iterator[Any], where: Where, *, in_braces: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                self._stop(key, f"text that starts with a brace is read as a section. {QUOTE_IT}")
            self._count(key, 0, len(key.value))
            if in_braces:
                self._refuse_if_colonless(key, mapping)
            here = (*where, key.value)
            if key.value in mapping:
                self._stop(key, f"'{key.value}' is already given on line {self._lines[here]}. Remove one of them")
            self._lines[here] = key.start_mark.line + 1 if key.start_mark else 1
            mapping[key.value] = self._node(next(events), events, here)
        merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
        return merged | mapping

    def _refuse_if_colonless(self, key: Any, before: dict[str, Any]) -> None:
        """In braces, YAML reads `price: 160,50` as a price of 160, and then a key named 50 that has no colon."""
        if self._rest_of_line(key.end_mark).lstrip().startswith(":"):
            return
        if re.match(r"[^\W\d]+:\S", key.value):
            self._stop(key, f"'{key.value}' needs a space after its ':'")
        name, value = next(reversed(before.items()), ("", None))
        if isinstance(value, str):
            self._stop(key, cut_at_a_comma(name, value, self._text_lines[key.start_mark.line], key.start_mark.column))

    def _rest_of_line(self, mark: Any) -> str:
        line = self._text_lines[mark.line] if mark.line < len(self._text_lines) else ""
        return line[mark.column : mark.column + READ_OF_A_LINE]

    def at(self, *where: str | int) -> Any:
        """The value as it is written."""
        return reduce(getitem, where, self.data)

    def line_of(self, where: Where) -> int:
        """For a value that is not written, the line of the section that it would be in."""
        while where and where not in self._lines:
            where = where[:-1]
        return self._lines.get(where, 1)

    def fault(self, where: Where, message: str) -> Fault:
        return Fault(self.file, self.line_of(where), message)

    def comments(self) -> Iterator[tuple[Where, str]]:
        """Each unquoted value that a comment follows, and the rest of its line."""
        for where, end in self._bare_ends.items():
            if (rest := self._rest_of_line(end)).lstrip().startswith("#"):
                yield where, rest

    def read_as(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as invalid:
            raise WorkspaceError(self.fault(*each) for each in explained(invalid, model, self._lines)) from None
