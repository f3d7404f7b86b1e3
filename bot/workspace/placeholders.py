"""Checking that a sentence or a condition is well formed, and names only what a flow can know."""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any

from jinja2 import TemplateSyntaxError, meta, nodes

from bot.booking.actions import ACTIONS, EVENTS
from bot.business.phrase import Phrase
from bot.engine.conversation import ALWAYS_KNOWN
from bot.messaging.wording import SANDBOX
from bot.suggestions import did_you_mean

_FROM_QUESTIONS = ("choice", "choices", "reply")
_FORBIDDEN = (nodes.Call, nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Macro)


def attributes_of(kind: Any) -> list[str] | None:
    if not dataclasses.is_dataclass(kind):
        return None
    properties = [name for name in dir(kind) if isinstance(getattr(kind, name), property)]
    return sorted({*(field.name for field in dataclasses.fields(kind)), *properties})


class Placeholders:
    def __init__(self, saved: Iterable[str] = ()) -> None:
        self._known: dict[str, Any] = {}
        for values in (*EVENTS.values(), *(action.provides for action in ACTIONS.values())):
            self._known |= values
        self._known |= dict.fromkeys([*_FROM_QUESTIONS, *saved]) | ALWAYS_KNOWN

    def in_sentence(self, sentence: Phrase) -> Iterator[str]:
        for text in sentence.texts.values():
            yield from self.in_text(text)

    def in_expression(self, expression: str) -> Iterator[str]:
        if "{{" in expression or "}}" in expression:
            yield "this takes no braces. Write it like: client.name"
        else:
            yield from self.in_text("{{ " + expression + " }}")

    def in_text(self, text: str) -> Iterator[str]:
        try:
            tree = SANDBOX.parse(text)
            for used in tree.find_all(nodes.Filter):
                if used.name not in SANDBOX.filters:
                    yield f"'{used.name}' is not a filter. {did_you_mean(used.name, SANDBOX.filters)}"
                    return
            names = meta.find_undeclared_variables(tree)
        except (TemplateSyntaxError, RecursionError) as error:
            yield f"this cannot be read ({error}). Close each {{{{ with }}}}, and each {{% if %}} with {{% endif %}}"
            return
        if tree.find(_FORBIDDEN):  # type: ignore[arg-type]
            yield "wording cannot call functions or load files. Use a value or a filter"
        for name in sorted(names - self._known.keys()):
            hint = did_you_mean(name, self._known, otherwise="Use one that an action provides, or that a step saves")
            yield f"'{name}' is not a known value. {hint}"
        for access in tree.find_all(nodes.Getattr):
            owner = access.node.name if isinstance(access.node, nodes.Name) and access.node.name in names else None
            known = attributes_of(self._known.get(owner or ""))
            if access.attr.startswith("_") or (known and access.attr not in known):
                yield f"'{owner or 'this'}' has no '{access.attr}'. {did_you_mean(access.attr, known or ())}"
