"""Finding a sentence in the reader's language. Catalogs are keyed by the source sentence."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from io import StringIO
from typing import Any

import yaml
from babel.messages.pofile import read_po

from bot.business.phrase import UNSTATED, Phrase
from bot.business.settings import Business
from bot.messaging import sms
from nlu import base_of

SHIPPED_LANGUAGE = "en"
FORMAL = "formal"

_NOTHING = "{{ '' }}"  # An empty wording would count as none.
_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


@dataclass(frozen=True, slots=True)
class Translation:
    source: str
    text: str
    formal: bool
    line: int


@lru_cache(maxsize=256)
def read_catalog(text: str) -> tuple[Translation, ...]:
    """The formal entries come last, since they override the plain ones."""
    rows = (
        Translation(message.id, message.string, message.context == FORMAL, message.lineno or 1)
        for message in read_po(StringIO(text), abort_invalid=True)
        if message.id and isinstance(message.id, str) and isinstance(message.string, str)
        if message.string and not message.fuzzy
    )
    return tuple(sorted(rows, key=lambda row: row.formal))


@lru_cache(maxsize=8192)
def flattened(sentence: str) -> str:
    """Two sentences that differ only in their line breaks or the shape of their quotes are the same one."""
    return " ".join(sms.plain(sentence).split())


@cache
def replaced_sentences() -> dict[str, dict[str, Any]]:
    """The entries of locales/replaced.yaml, by the sentence that was replaced."""
    entries = yaml.load((files("locales") / "replaced.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    return {entry["was"]: entry for entry in entries}


@lru_cache(maxsize=8192)
def has_words(sentence: str) -> bool:
    """False for one that is only placeholders and punctuation, which reads the same in every language."""
    return any(map(str.isalpha, _TAG.sub(lambda tag: "".join(_QUOTED.findall(tag[0])), sentence)))


def _by_source(rows: Iterable[Translation], formal: bool) -> dict[str, str]:
    return {row.source: row.text for row in rows if formal or not row.formal}


def _carry_over(wording: str, replaced: Mapping[str, Any], table: dict[str, str]) -> None:
    """Have an owner's wording of a replaced sentence said wherever that sentence was."""
    condition = replaced.get("when")
    for source in replaced["now"]:
        branches = [f"{{% if {condition} %}}", wording, "{% else %}", table.get(source, source), "{% endif %}"]
        table[source] = "\n".join(branches) if condition else wording
    table.update(dict.fromkeys(replaced.get("covers", ()), _NOTHING))


class Catalog:
    """One language's shipped files, read when first needed, and the owner's entries. The later override the earlier."""

    def __init__(self, shipped: Sequence[str], own: Sequence[Translation] = ()) -> None:
        self._shipped, self._own = shipped, own

    def _shipped_rows(self) -> list[Translation]:
        return [row for text in self._shipped for row in read_catalog(text)]

    def _table(self, formal: bool) -> dict[str, str]:
        table, own = _by_source(self._shipped_rows(), formal), _by_source(self._own, formal)
        for source in (source for source in own if source in replaced_sentences()):
            _carry_over(own[source], replaced_sentences()[source], table)
        return table | own

    @cached_property
    def informal(self) -> dict[str, str]:
        return self._table(formal=False)

    @cached_property
    def formal(self) -> dict[str, str]:
        return self._table(formal=True)

    def table_for(self, business: Business) -> dict[str, str]:
        return self.formal if business.form_of_address == FORMAL else self.informal

    @cached_property
    def _sources(self) -> dict[str, str]:
        return {flattened(row.text): row.source for row in (*self._shipped_rows(), *self._own)}

    def original_of(self, translation: str) -> str | None:
        return self._sources.get(flattened(translation))


@dataclass(frozen=True)
class Translator:
    catalogs: Mapping[str, Catalog]

    def find(self, phrase: Phrase, language: str, business: Business) -> tuple[str, str]:
        """The phrase in that language or the nearest that there is, and which language that is."""
        source_language, source = next(iter(phrase.texts.items()))
        if source_language == UNSTATED:
            source_language = business.languages[0]
        # One that is written in place in several languages is the owner's last word in each of them.
        in_place = phrase.texts if len(phrase.texts) > 1 else {}
        for wanted in (language, business.languages[0]):
            for tag in (wanted, base_of(wanted)):
                if text := in_place.get(tag) or self._translate(source, source_language, tag, business):
                    return text, wanted
            if not has_words(source):
                return source, wanted
        return source, source_language

    def _translate(self, source: str, source_language: str, language: str, business: Business) -> str | None:
        catalog = self.catalogs.get(language)
        table = catalog.table_for(business) if catalog else {}
        if source in table:
            return table[source]
        # A shipped sentence that was copied out in Spanish is known by its English original. So until it is edited,
        # it has every translation, and follows the form of address even in Spanish.
        own = self.catalogs.get(base_of(source_language))
        original = own.original_of(source) if own else None
        if original and original in table:
            return table[original]
        if language == source_language:
            return source
        return original if language == SHIPPED_LANGUAGE else None
