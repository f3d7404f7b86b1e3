"""Checking that a sentence or a condition is well formed, and names only what a flow can know."""

import dataclasses
import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any

from jinja2 import TemplateSyntaxError, meta, nodes

from bot.business.phrase import Phrase
from bot.engine.conversation import ALWAYS_KNOWN
from bot.messaging.wording import SANDBOX
from bot.suggestions import did_you_mean
from bot.workspace.declarations import ACTIONS, EVENTS

_FROM_QUESTIONS = ("choice", "choices", "reply")
_FORBIDDEN = (nodes.Call, nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Macro)
_IN_SINGLE_BRACES = re.compile(r"\{\s*((\w+)[\w.]*(?:\s*\|[^{}]*)?)\s*\}")


@lru_cache(maxsize=4096)
def _parsed(text: str) -> nodes.Template:
    return SANDBOX.parse(text)


@lru_cache(maxsize=4096)
def values_in(text: str) -> frozenset[str]:
    return frozenset(meta.find_undeclared_variables(_parsed(text)) if "{" in text else ())


def values_tested_in(text: str) -> set[str]:
    """Those that the text allows to be missing: it asks whether they are there, or gives a default."""
    tested: list[nodes.Node | None] = []
    for node in _parsed(text).find_all(nodes.Node):
        if isinstance(node, nodes.If | nodes.CondExpr):
            tested.append(node.test)
        elif isinstance(node, nodes.And | nodes.Or):
            tested.append(node.left)
        elif isinstance(node, nodes.Not | nodes.Test) or (isinstance(node, nodes.Filter) and node.name == "default"):
            tested.append(node.node)
    for each in tested:
        if isinstance(each, nodes.And | nodes.Or):
            tested += [each.left, each.right]
    return {each.name for each in tested if isinstance(each, nodes.Name)}


def attributes_of(kind: Any) -> list[str] | None:
    if not dataclasses.is_dataclass(kind):
        return None
    properties = [name for name in dir(kind) if isinstance(getattr(kind, name), property)]
    return sorted({*(field.name for field in dataclasses.fields(kind)), *properties})


class Placeholders:
    def __init__(self, questions: Collection[str], saved: Iterable[str] = ()) -> None:
        self._questions = questions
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
            tree = _parsed(text)
            for used in tree.find_all(nodes.Filter):
                if used.name not in SANDBOX.filters:
                    yield f"'{used.name}' is not a filter. {did_you_mean(used.name, SANDBOX.filters)}"
                    return
            names = values_in(text)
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
        for question in _answers_used(tree):
            if question not in self._questions:
                hint = did_you_mean(question, self._questions, otherwise="Add it there")
                yield f"'{question}' is not listed under 'questions:' in business.yaml. {hint}"
        for words in tree.find_all(nodes.TemplateData):
            for inside, name in _IN_SINGLE_BRACES.findall(words.data):
                if name in self._known:
                    yield f"clients would see these single braces as they stand. Write {{{{ {inside.strip()} }}}}"


def _answers_used(tree: nodes.Template) -> Iterator[str]:
    for access in tree.find_all((nodes.Getattr, nodes.Getitem)):
        match access:
            case nodes.Getattr(node=nodes.Getattr(node=nodes.Name(name="client"), attr="answers")):
                yield access.attr
            case nodes.Getitem(node=nodes.Getattr(node=nodes.Name(name="client"), attr="answers"), arg=nodes.Const()):
                yield str(access.arg.as_const())
