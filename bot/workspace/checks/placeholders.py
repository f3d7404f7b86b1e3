"""Checking that a sentence or a condition is well formed, and names only what a flow can know."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

from jinja2 import TemplateSyntaxError, nodes
from rapidfuzz import fuzz, process

from bot.business.phrase import Phrase
from bot.messaging.wording import FILTERS, SANDBOX, template
from bot.suggestions import did_you_mean
from bot.workspace.checks.kinds import ANYTHING, Kinds, attributes_of, declared_values, items_of
from bot.workspace.checks.template_limits import LONGEST, excesses_in

_FROM_QUESTIONS = ("choice", "choices", "reply")
_IN_SINGLE_BRACES = re.compile(r"\{\s*((\w+)[\w.]*(?:\s*\|[^{}]*)?)\s*\}")
_TAG = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}")
_DEEPEST = 40
_MUCH_ALIKE = 65
_TOLERANT = ("default", "later_dates")  # These filters accept a value that is missing.


@lru_cache(maxsize=4096)
def parsed(text: str) -> nodes.Template:
    return SANDBOX.parse(text)


@lru_cache(maxsize=4096)
def values_in(text: str) -> frozenset[str]:
    return frozenset(_free_names(parsed(text), frozenset()) if "{" in text else ())


def words_in(text: str) -> str:
    """The text without its placeholders and conditions."""
    return _TAG.sub(" ", text)


def most_alike(text: str, others: Iterable[str]) -> str | None:
    """The one that the text could be an edit of."""
    nearest = process.extractOne(text, list(others), scorer=fuzz.ratio, processor=words_in, score_cutoff=_MUCH_ALIKE)
    return nearest[0] if nearest else None


def _free_names(node: nodes.Node, bound: frozenset[str]) -> Iterator[str]:
    if isinstance(node, nodes.Name) and node.name not in bound:
        yield node.name
    inside = bound | _bound_by(node) if isinstance(node, nodes.For) else bound
    for child in node.iter_child_nodes():
        yield from _free_names(child, bound if child is getattr(node, "iter", None) else inside)


def _bound_by(loop: nodes.For) -> set[str]:
    targets = [loop.target, *loop.target.find_all(nodes.Name)]
    return {"loop", *(target.name for target in targets if isinstance(target, nodes.Name))}


def values_tested_in(text: str) -> set[str]:
    """The values that the text allows to be missing: it asks whether they are there, or gives a default."""
    tested: list[nodes.Node | None] = []
    for node in parsed(text).find_all(nodes.Node):
        if isinstance(node, nodes.If | nodes.CondExpr):
            tested.append(node.test)
        elif isinstance(node, nodes.And | nodes.Or):
            tested.append(node.left)
        elif isinstance(node, nodes.Not | nodes.Test) or (isinstance(node, nodes.Filter) and node.name in _TOLERANT):
            tested.append(node.node)
    for each in tested:
        if isinstance(each, nodes.And | nodes.Or):
            tested += [each.left, each.right]
    return {each.name for each in tested if isinstance(each, nodes.Name)}


@lru_cache(maxsize=4096)
def fault_of_form(text: str) -> str | None:
    if len(text) > LONGEST:
        return f"this is over the limit of {LONGEST:,} characters. Make it shorter"
    if "{" not in text:
        return None
    try:
        tree = parsed(text)
        if _depth(tree) > _DEEPEST:
            return f"this is nested past the limit of {_DEEPEST} deep. Make it simpler"
    except (TemplateSyntaxError, RecursionError, ValueError) as error:
        cause = str(error).partition(". ")[0]  # What follows is about Jinja's parser.
        return f"this cannot be read ({cause}). Close each {{{{ with }}}}, and each {{% if %}} with {{% endif %}}"
    for used in tree.find_all((nodes.Filter, nodes.Test)):
        kind, known = ("filter", FILTERS) if isinstance(used, nodes.Filter) else ("test", SANDBOX.tests)
        if used.name not in known:
            return f"'{used.name}' is not a {kind}. {did_you_mean(used.name, known)}"
    if excess := next(excesses_in(tree), None):
        return excess
    try:
        template(text)
    except (TemplateSyntaxError, SyntaxError, ValueError) as error:
        return f"this cannot be used ({error}). Write it more simply"
    return None


def _depth(node: nodes.Node) -> int:
    return 1 + max(map(_depth, node.iter_child_nodes()), default=0)


class Placeholders:
    def __init__(self, questions: Collection[str], saved: Iterable[str] = ()) -> None:
        self._questions = questions
        self._known = declared_values() | dict.fromkeys([*_FROM_QUESTIONS, *saved], ANYTHING)

    def in_sentence(self, sentence: Phrase, *, each_of: str | None = None) -> Iterator[tuple[str, str]]:
        """Gives each fault with the language that has it. `each_of` is the list that `choice` is an item of."""
        known = self._known
        if each_of and not any(self.in_expression(each_of)):
            output = parsed(f"{{{{ {each_of} }}}}").find(nodes.Output)
            known = known | {"choice": items_of(_kinds(output.nodes[0], known) if output else ANYTHING)}
        for language, text in sentence.texts.items():
            yield from ((language, fault) for fault in self._in(text, known))

    def in_expression(self, expression: str) -> Iterator[str]:
        if "{{" in expression or "}}" in expression:
            yield "this takes no braces. Write it like: client.name"
        elif faults := list(self.in_text("{{ " + expression + " }}")):
            yield from faults
        elif fault_of_form(f"{{{{ ({expression}) }}}}"):
            yield "this cannot be read. Write it like: client.name"

    def in_text(self, text: str) -> Iterator[str]:
        return self._in(text, self._known)

    def _in(self, text: str, known: Mapping[str, Kinds]) -> Iterator[str]:
        if fault := fault_of_form(text):
            yield fault
        elif "{" in text:
            yield from self._unknown_in(text, known)

    def _unknown_in(self, text: str, known: Mapping[str, Kinds]) -> Iterator[str]:
        tree = parsed(text)
        for name in sorted(values_in(text) - known.keys()):
            hint = did_you_mean(name, known, otherwise="Use one that an action provides, or that a step saves")
            yield f"'{name}' is not a known value. {hint}"
        yield from _unknown_attributes(tree, known)
        for question in _answers_used(tree):
            if question not in self._questions:
                hint = did_you_mean(question, self._questions, otherwise="Add it there")
                yield f"'{question}' is not listed under 'questions:' in business.yaml. {hint}"
        for words in tree.find_all(nodes.TemplateData):
            for inside, name in _IN_SINGLE_BRACES.findall(words.data):
                if name in known:
                    yield f"clients would see these single braces as they stand. Write {{{{ {inside.strip()} }}}}"


def _kinds(node: nodes.Node, known: Mapping[str, Kinds]) -> Kinds:
    match node:
        case nodes.Name():
            return known.get(node.name, ANYTHING)
        case nodes.Getattr():
            return (attributes_of(_kinds(node.node, known)) or {}).get(node.attr, ANYTHING)
        case nodes.Getitem(node=items, arg=nodes.Const(value=int())):
            return items_of(_kinds(items, known))
    return ANYTHING


def _unknown_attributes(node: nodes.Node, known: Mapping[str, Kinds]) -> Iterator[str]:
    match node:
        case nodes.Getattr(node=owner, attr=name) | nodes.Getitem(node=owner, arg=nodes.Const(value=str(name))):
            attributes = attributes_of(_kinds(owner, known))
            if attributes is not None and name not in attributes:
                called = getattr(owner, "name", None) or getattr(owner, "attr", "this")
                yield f"'{called}' has no '{name}'. {did_you_mean(name, attributes)}"
    inside = known
    if isinstance(node, nodes.For):
        item = {node.target.name: items_of(_kinds(node.iter, known))} if isinstance(node.target, nodes.Name) else {}
        inside = {**known, **dict.fromkeys(_bound_by(node), ANYTHING), **item}
    for child in node.iter_child_nodes():
        yield from _unknown_attributes(child, known if child is getattr(node, "iter", None) else inside)


def _answers_used(tree: nodes.Template) -> Iterator[str]:
    for access in tree.find_all((nodes.Getattr, nodes.Getitem)):
        match access:
            case nodes.Getattr(node=nodes.Getattr(node=nodes.Name(name="client"), attr="answers")):
                yield access.attr
            case nodes.Getitem(node=nodes.Getattr(node=nodes.Name(name="client"), attr="answers"), arg=nodes.Const()):
                yield str(access.arg.as_const())
