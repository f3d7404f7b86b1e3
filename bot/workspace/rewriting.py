"""Changing one value in an owner's YAML. Only its own characters are replaced, so comments and layout stay."""

import json
import re
import textwrap
from contextlib import suppress
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from bot.refusal import Refusal
from bot.workspace.document import Document
from bot.workspace.faults import WorkspaceError

Keys = tuple[str, ...]

_ALIAS = re.compile(r"\*\S*")


def data_of(text: str) -> Any:
    return Document("", text).data


def value_at(data: Any, keys: Keys) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def with_value(text: str, keys: Keys, value: Any) -> str:
    """The value is text, or a list or mapping of such. None removes the key. Raises Refusal if it cannot be done."""
    before = data_of(text)
    wanted = _changed(before, keys, value)
    text = text.removesuffix("\n") + "\n"
    with suppress(WorkspaceError):
        rewritten = _Rewriter(text).rewrite(before, wanted)
        if data_of(rewritten) == wanted:
            return rewritten
    raise Refusal(f"'{keys[-1]}' is shared with another setting through & and *, so change it in business.yaml")


def _changed(data: Any, keys: Keys, value: Any) -> Any:
    if not keys:
        return value
    # A section may be written as a list of bare names.
    section = dict.fromkeys(data) if isinstance(data, list) else dict(data) if isinstance(data, dict) else {}
    if value is None and len(keys) == 1:
        section.pop(keys[0], None)
    elif value is not None or isinstance(section.get(keys[0]), dict | list):
        section[keys[0]] = _changed(section.get(keys[0]), keys[1:], value)
    return section


class _Rewriter:
    def __init__(self, text: str) -> None:
        self._text = text
        self._splices: list[tuple[int, int, str]] = []

    def rewrite(self, before: dict[str, Any], wanted: dict[str, Any]) -> str:
        root = yaml.compose(self._text, yaml.CBaseLoader)
        assert isinstance(root, MappingNode)
        if root.flow_style:
            self._splice(root.start_mark.index, root.end_mark.index, _inline(wanted))
        else:
            self._mapping(root, before, wanted)
        text = self._text
        # Work from the end, so that earlier positions stay valid. Two splices at one position keep their order.
        for start, end, new in sorted(self._splices, key=lambda splice: splice[:2])[::-1]:
            text = text[:start] + new + text[end:]
        return text

    def _splice(self, start: int, end: int, new: str) -> None:
        self._splices.append((start, end, new))

    def _mapping(self, node: MappingNode, before: dict[str, Any], wanted: dict[str, Any]) -> None:
        written = {key.value: (key, value) for key, value in node.value}
        for name, (key, value) in written.items():
            if name in before and name not in wanted:
                self._splice(self._line_start(key), self._line_end(self._end(value, key)), "")
            elif name in before and before[name] != wanted[name]:
                self._entry(key, value, before[name], wanted[name])
        added = {
            name: value for name, value in wanted.items() if name not in written and before.get(name, ...) != value
        }
        key, value = node.value[-1]
        at = self._line_end(self._end(value, key))
        self._splice(at, at, _block(added, key.start_mark.column))

    def _entry(self, key: Node, node: Node, before: Any, wanted: Any) -> None:
        is_block = (
            not isinstance(node, ScalarNode) and not getattr(node, "flow_style", True) and not _is_alias(node, key)
        )
        if is_block and wanted and isinstance(node, MappingNode) and isinstance(wanted, dict):
            return self._mapping(node, before, wanted)
        if is_block and wanted and isinstance(node, SequenceNode) and isinstance(wanted, list):
            return self._sequence(node, before, wanted)
        colon, end = self._text.index(":", key.end_mark.index) + 1, self._end(node, key)
        if isinstance(wanted, dict) and wanted and not (before and isinstance(before, dict)):
            self._splice(colon, end, "")
            self._splice(self._line_end(end), self._line_end(end), _block(wanted, key.start_mark.column + 2))
        else:
            gap = self._text[colon : node.start_mark.index]
            self._splice(colon, end, (gap if gap and not gap.strip(" ") else " ") + _inline(wanted))
        return None

    def _sequence(self, node: SequenceNode, before: list[Any], wanted: list[Any]) -> None:
        """Items that stay keep their lines, as far as they stay in order."""
        rest, first = list(wanted), node.value[0]
        for item, was in zip(node.value, before, strict=True):
            if rest and rest[0] == was:
                rest.pop(0)
            else:
                self._splice(self._line_start(item), self._line_end(self._end(item)), "")
        dash, at = self._text[self._line_start(first) : first.start_mark.index], self._line_end(self._end(node))
        self._splice(at, at, "".join(f"{dash}{_inline(item)}\n" for item in rest))

    def _end(self, node: Node, key: Node | None = None) -> int:
        """Just past its last character. A block's own mark lies beyond the comments that follow it."""
        if key and _is_alias(node, key):
            alias = _ALIAS.search(self._text, key.end_mark.index)
            return alias.end() if alias else int(key.end_mark.index)
        if isinstance(node, ScalarNode) or getattr(node, "flow_style", True):
            return len(self._text[: node.end_mark.index].rstrip())
        last = node.value[-1]
        return self._end(last[1], last[0]) if isinstance(node, MappingNode) else self._end(last)

    def _line_start(self, node: Node) -> int:
        return self._text.rfind("\n", 0, node.start_mark.index) + 1

    def _line_end(self, index: int) -> int:
        return self._text.index("\n", index) + 1


def _is_alias(node: Node, key: Node) -> bool:
    """An alias is given the node of its anchor, which stands earlier."""
    return bool(node.start_mark.index < key.start_mark.index)


def _block(section: dict[str, Any], indent: int) -> str:
    lines = ""
    for name, value in section.items():
        nested = isinstance(value, dict) and value
        rest = "\n" + _block(value, indent + 2) if nested else f" {_inline(value)}".rstrip() + "\n"
        lines += f"{' ' * indent}{_inline(name, in_brackets=True)}:{rest}"
    return lines


def as_typed(sentence: str, *, indent: int, in_brackets: bool = False) -> str:
    """A sentence as an owner would type it: on its own lines if it has several, and in quotes only where YAML needs."""
    if "\n" in sentence and not in_brackets:
        return "|\n" + textwrap.indent(sentence, " " * indent)
    return _inline(sentence, in_brackets=in_brackets)


def _inline(value: Any, *, in_brackets: bool = False) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(_inline(item, in_brackets=True) for item in value) + "]"
    if isinstance(value, dict):
        pairs = (f"{_inline(key, in_brackets=True)}: {_inline(each, in_brackets=True)}" for key, each in value.items())
        return "{" + ", ".join(pairs) + "}"
    if value is None:
        return ""
    with suppress(WorkspaceError):
        if data_of(f"a: [{value}]" if in_brackets else f"a: {value}") == {"a": [value] if in_brackets else value}:
            return str(value)
    # YAML reads JSON's quoting, but takes some characters for line breaks unless they are escaped.
    quoted = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", quoted)
