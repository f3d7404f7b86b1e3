"""Finding a sentence in the reader's language. Catalogs are keyed by the source sentence."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import StringIO

from babel.messages.pofile import read_po

from bot.business.phrase import UNSTATED, Phrase
from bot.business.settings import Business
from nlu import base_of

SHIPPED_LANGUAGE = "en"
FORMAL = "formal"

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
    return tuple(
        Translation(message.id, message.string, message.context == FORMAL, message.lineno or 1)
        for message in read_po(StringIO(text), abort_invalid=True)
        if message.id and isinstance(message.id, str) and isinstance(message.string, str)
        if message.string and not message.fuzzy
    )


@lru_cache(maxsize=8192)
def has_words(sentence: str) -> bool:
    """False for one that is only placeholders and punctuation, which reads the same in every language."""
    return any(map(str.isalpha, _TAG.sub(lambda tag: "".join(_QUOTED.findall(tag[0])), sentence)))


class Catalog:
    """One language's translations, from files of which the later override the earlier. Read when first needed."""

    def __init__(self, files: Sequence[str]) -> None:
        self._files = files

    def _table(self, formal: bool) -> dict[str, str]:
        table: dict[str, str] = {}
        for text in self._files:
            rows = sorted(read_catalog(text), key=lambda row: row.formal)
            table |= {row.source: row.text for row in rows if formal or not row.formal}
        return table

    @cached_property
    def informal(self) -> dict[str, str]:
        return self._table(formal=False)

    @cached_property
    def formal(self) -> dict[str, str]:
        return self._table(formal=True)

    def table_for(self, business: Business) -> dict[str, str]:
        return self.formal if business.form_of_address == FORMAL else self.informal

    @cached_property
    def sources(self) -> dict[str, str]:
        return {row.text: row.source for text in self._files for row in read_catalog(text)}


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
        original = own.sources.get(source) if own else None
        if original and original in table:
            return table[original]
        if language == source_language:
            return source
        return original if language == SHIPPED_LANGUAGE else None
