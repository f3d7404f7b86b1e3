"""Filling a sentence's placeholders, and working out a flow's conditions, in Jinja's sandbox."""

import re
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any

from babel import Locale
from babel.lists import format_list
from jinja2 import Template, Undefined, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.messaging import formats
from bot.messaging.translations import Translator

_LINE_WITH_ONLY_A_TAG = re.compile(r"(?m)^[ \t]*(\{%[^%\n]*%\})[ \t]*\n")
_DOUBLED_STOP = re.compile(r"(?<=\w)\.\.(?!\S)")  # Where "6:00 p.m." ends a sentence.


@dataclass(frozen=True, slots=True)
class Voice:
    """How a business speaks to a reader of one language."""

    business: Business
    translator: Translator
    language: str

    @property
    def locale(self) -> str:
        return formats.locale_for(self.language, self.business.country)

    def say(self, sentence: Phrase, values: Mapping[str, Any]) -> str:
        text, language = self.translator.find(sentence, self.language, self.business)
        if "{" not in text:
            return text
        voice = self if language == self.language else Voice(self.business, self.translator, language)
        return _DOUBLED_STOP.sub(".", template(text).render(values, _voice=voice).strip())

    def show(self, value: Any, values: Mapping[str, Any]) -> str:
        match value:
            case str():
                return value
            case Phrase():
                return self.say(value, values)
            case None:
                return ""
            case Undefined():
                return str(value._fail_with_undefined_error())
            case list() | tuple():
                return format_list([self.show(item, values) for item in value], locale=self.locale)
            case datetime():
                return formats.written(self.business.local(value).replace(tzinfo=None), self.locale)
        return formats.written(value, self.locale) if isinstance(value, formats.Formattable) else str(value)


@pass_context
def _show(context: Context, value: Any) -> str:
    voice: Voice = context["_voice"]
    return voice.show(value, context.parent)


@pass_context
def _either(context: Context, items: list[Any]) -> str:
    return format_list([_show(context, item) for item in items], "or", locale=context["_voice"].locale)


@pass_context
def _plural(context: Context, count: int, *, other: str, **forms: str) -> str:
    return f"{count} {forms.get(Locale.parse(context['_voice'].locale).plural_form(count), other)}"


@pass_context
def _weekday(context: Context, day: date) -> str:
    return formats.weekday(day, context["_voice"].locale)


@pass_context
def _with_article(context: Context, clock: time, *, one: str, other: str) -> str:
    """For languages in which the word before a time agrees with its hour, as the reader's clock shows it."""
    shown = _show(context, clock)
    return f"{one if re.match(r'0?1[^0-9]', shown) else other} {shown}"


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """None at all: not `range`, and not the chain of them that every render would copy."""
        return {}

    def is_safe_callable(self, obj: Any) -> bool:
        return False

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's own test is slow, and mostly guards against calls. What is left is private names and frames."""
        return not attr.startswith(("_", "gi_", "cr_", "ag_"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not all(isinstance(side, int | float) for side in (left, right)):
            raise ValueError("only numbers can be multiplied or divided")
        return super().call_binop(context, operator, left, right)


SANDBOX = _Sandbox(finalize=_show)
SANDBOX.globals.clear()
_KEPT_FILTERS = "capitalize default first join last length lower title trim upper"
SANDBOX.filters = {name: SANDBOX.filters[name] for name in _KEPT_FILTERS.split()}
SANDBOX.filters |= {"either": _either, "plural": _plural, "weekday": _weekday, "with_article": _with_article}


@lru_cache(maxsize=8192)
def template(text: str) -> Template:
    return SANDBOX.from_string(_LINE_WITH_ONLY_A_TAG.sub(r"\1", text))


@lru_cache(maxsize=8192)
def expression(text: str) -> Callable[[Mapping[str, Any]], Any]:
    return SANDBOX.compile_expression(text)
