"""Filling a sentence's placeholders, and working out a flow's conditions, in Jinja's sandbox."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import lru_cache
from itertools import pairwise
from typing import Any, ClassVar, Literal

from babel import Locale
from babel.lists import format_list
from jinja2 import Template, Undefined, nodes, pass_context
from jinja2.filters import sync_do_join
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.messaging import formats
from bot.messaging.phrases import ReadyPhrase, as_credits, later_dates
from bot.messaging.translations import Translator
from bot.messaging.wording_budget import Budget
from bot.messaging.wording_costs import BUDGET, PAYING_FILTERS, VOICE, add_payments, parts_of

_LINE_WITH_ONLY_A_TAG = re.compile(r"(?m)^[ \t]*(\{%[^%\n]*%\})[ \t]*\n")
_DOUBLED_STOP = re.compile(r"(?<=\w)\.\.(?!\S)")  # Where "6:00 p.m." ends a sentence.
_LISTS = (list, tuple)

# What each costs, in the budget's operations.
_A_SENTENCE = 10
_AN_ITEM_OF_A_LIST = 10
_A_DATE_OR_AMOUNT = 10  # Most have been written before, and are remembered.
_A_CALL_TO_BABEL = 40
_COMPILING_A_PART = 25


@dataclass(slots=True)
class Voice:
    """How a business speaks to a reader of one language."""

    business: Business
    translator: Translator
    language: str
    budget: Budget | None = None  # A turn's. With none, each sentence or value has one to itself.

    @property
    def locale(self) -> str:
        return formats.locale_for(self.language, self.business.country)

    def say(self, sentence: Phrase, values: Mapping[str, Any]) -> str:
        text, language = self.translator.find(sentence, self.language, self.business)
        budget = self.budget or Budget()
        if "{" not in text:
            budget.spend(_A_SENTENCE, len(text))
            return text
        is_ready = language == self.language and budget is self.budget
        voice = self if is_ready else Voice(self.business, self.translator, language, budget)
        compiled = template(text)
        pieces = list(compiled.template.root_render_func(compiled.context_for(values, budget, voice)))
        budget.spend(0, sum(map(len, pieces)))
        said = (_closed_up(pieces) if "" in pieces else "".join(pieces)).strip()
        return _DOUBLED_STOP.sub(".", said) if ".." in said else said

    def show(self, value: Any, values: Mapping[str, Any]) -> str:
        if isinstance(value, Phrase):
            return self.say(value, values)
        if isinstance(value, ReadyPhrase):
            known = {**values, **value.values} if value.values else values
            return "".join([piece if isinstance(piece, str) else self.show(piece, known) for piece in value.pieces])
        budget = self.budget or Budget()
        if isinstance(value, datetime):
            budget.spend(2 * _A_DATE_OR_AMOUNT)
            local = value.astimezone(self.business.timezone)
            return formats.written(datetime.combine(local, time(local.hour, local.minute)), self.locale)
        if isinstance(value, time):  # Seconds are not shown, and would keep its wording from being remembered.
            value = time(value.hour, value.minute)
        if isinstance(value, formats.Formattable):
            budget.spend(_A_DATE_OR_AMOUNT)
            return formats.written(value, self.locale)
        match value:
            case str():
                return value
            case None:
                return ""
            case Undefined():
                return str(value._fail_with_undefined_error())
            case list() | tuple():
                return self.list_of(value, "standard", values)
        budget.spend_on(value)
        return str(value)

    def list_of(self, items: Sequence[Any], style: Literal["standard", "or"], values: Mapping[str, Any]) -> str:
        if self.budget is None:
            return replace(self, budget=Budget()).list_of(items, style, values)
        self.budget.spend(_A_CALL_TO_BABEL + _AN_ITEM_OF_A_LIST * len(items))
        shown = [self.show(item, values) for item in items]
        self.budget.spend(0, sum(map(len, shown)))
        return format_list(shown, style, locale=self.locale)


def _closed_up(pieces: Sequence[str]) -> str:
    """Where a value is empty, "Thanks, {{ client.name }}!" becomes "Thanks!"."""
    said = pieces[0]
    for before, piece in pairwise(pieces):
        if not before and said.endswith(" ") and piece.startswith((" ", ".", ",", "!", "?")):
            said = said[:-1].removesuffix(",")
        said += piece
    return said


@pass_context
def _show(context: Context, value: Any) -> str:
    return value if isinstance(value, str) else context.parent[VOICE].show(value, context.parent)


def _locale_for_babel(context: Context) -> str:
    context.parent[BUDGET].spend(_A_CALL_TO_BABEL)
    voice: Voice = context.parent[VOICE]
    return voice.locale


@pass_context
def _either(context: Context, items: list[Any]) -> str:
    voice: Voice = context.parent[VOICE]
    return voice.list_of(items, "or", context.parent)


@pass_context
def _plural(context: Context, count: int, *, other: str, **forms: str) -> str:
    return f"{count} {forms.get(Locale.parse(_locale_for_babel(context)).plural_form(count), other)}"


@pass_context
def _weekday(context: Context, day: date) -> str:
    return formats.weekday(day, _locale_for_babel(context))


@pass_context
def _with_article(context: Context, clock: time, *, one: str, other: str) -> str:
    """For languages in which the word before a time agrees with its hour, as the reader's clock shows it."""
    shown = _show(context, clock)
    return f"{one if re.match(r'0?1[^0-9]', shown) else other} {shown}"


@pass_context
def _join(context: Context, items: Any, d: Any = "", attribute: str | int | None = None) -> str:
    """Jinja's, once each repeat of the separator and each look-up is paid for."""
    look_ups = 0 if attribute is None else 1 + str(attribute).count(".")
    context.parent[BUDGET].spend(len(items) * (1 + 2 * look_ups), len(items) * len(str(d)))
    return sync_do_join(context.eval_ctx, items, d, attribute)


@pass_context
def _trim(context: Context, value: Any, chars: str | None = None) -> str:
    """Each character that is trimmed is looked for among all of `chars`."""
    context.parent[BUDGET].spend(len(str(value)) * len(chars or "") // 1000)
    return str(value).strip(chars)


def _numbers_only(*operands: Any) -> None:
    """To Python, `*` repeats text and `%` formats it, to any length."""
    if not all(isinstance(each, int | float) for each in operands):
        raise ValueError("only numbers can be multiplied or divided")


def _dividing(test: Any) -> Callable[..., bool]:
    def on_numbers(value: Any, *args: Any, **kwargs: Any) -> bool:
        _numbers_only(value)
        return bool(test(value, *args, **kwargs))

    return on_numbers


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's own check, which goes only by the type and the name, so it is made once for each pair."""
        if (verdict := self._verdicts.get((type(obj), attr))) is None:
            verdict = self._verdicts[type(obj), attr] = super().is_safe_attribute(obj, attr, value)
        return verdict

    def is_safe_callable(self, obj: Any) -> bool:
        return False

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            raise ValueError("wording cannot raise to a power")
        _numbers_only(left, right)
        return super().call_binop(context, operator, left, right)


# Jinja's optimizer would work out whatever is constant while it compiles, where no budget counts.
SANDBOX = _Sandbox(finalize=_show, optimized=False)
SANDBOX.globals.clear()
_KEPT_FILTERS = "capitalize default first last length lower title upper"
FILTERS = {name: SANDBOX.filters[name] for name in _KEPT_FILTERS.split()}
FILTERS |= {"either": _either, "plural": _plural, "weekday": _weekday, "with_article": _with_article}
FILTERS |= {"join": _join, "trim": _trim, "as_credits": as_credits, "later_dates": later_dates}
SANDBOX.filters = FILTERS | PAYING_FILTERS
SANDBOX.tests |= {name: _dividing(SANDBOX.tests[name]) for name in ("odd", "even", "divisibleby")}


@dataclass(frozen=True, slots=True, eq=False)
class Compiled:
    template: Template
    parts: int

    @classmethod
    def of(cls, tree: nodes.Template) -> "Compiled":
        add_payments(tree)
        tree.set_environment(SANDBOX)
        return cls(SANDBOX.from_string(tree), parts_of(tree))

    def pay(self, budget: Budget) -> None:
        """Each turn pays for compiling, even if an earlier one did it, so that a restart changes no outcome."""
        if self not in budget.used:
            budget.used.add(self)
            budget.spend(self.parts * _COMPILING_A_PART)
        budget.spend(_A_SENTENCE + self.parts)

    def context_for(self, values: Mapping[str, Any], budget: Budget, voice: Voice | None = None) -> Context:
        self.pay(budget)
        return Context(SANDBOX, {**values, BUDGET: budget, VOICE: voice}, None, {})


@lru_cache(maxsize=8192)
def template(text: str) -> Compiled:
    return Compiled.of(SANDBOX.parse(_LINE_WITH_ONLY_A_TAG.sub(r"\1", text)))


@lru_cache(maxsize=8192)
def expression(text: str) -> Compiled:
    """A template that leaves the expression's value in `result`."""
    parser = Parser(SANDBOX, text, state="variable")
    value = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail("there is more after the expression")
    return Compiled.of(nodes.Template([nodes.Assign(nodes.Name("result", "store"), value, lineno=1)], lineno=1))


def evaluate(text: str, values: Mapping[str, Any], budget: Budget, voice: Voice | None = None) -> Any:
    """With a voice, a ready-made phrase is put into words, so that the result can be stored."""
    compiled = expression(text)
    context = compiled.context_for(values, budget, voice)
    for _ in compiled.template.root_render_func(context):
        pass
    result = context.vars["result"]
    if isinstance(result, _LISTS):  # A question will go through it, to match an answer.
        budget.spend(_AN_ITEM_OF_A_LIST * len(result))
    elif voice and isinstance(result, ReadyPhrase):
        return voice.show(result, values)
    return None if isinstance(result, Undefined) else result
