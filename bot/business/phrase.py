"""Text and money, kept as data until a message's language is known."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

from babel.numbers import get_currency_precision
from pydantic import BaseModel, PlainValidator

from bot.business.section import parse_language
from bot.refusal import Refusal

UNSTATED = ""


@dataclass(frozen=True, slots=True)
class Phrase:
    """A name or sentence, by language. Plain text is in the language of the file that it stands in."""

    texts: dict[str, str]

    @classmethod
    def of(cls, text: str) -> "Phrase":
        return cls({UNSTATED: text})

    def __str__(self) -> str:
        return next(iter(self.texts.values()))

    def pick(self, languages: Iterable[str]) -> str:
        return next((self.texts[language] for language in languages if language in self.texts), str(self))


def parse_phrase(written: Any) -> Phrase:
    if isinstance(written, str) and written.strip():
        return Phrase.of(written.strip())
    if isinstance(written, dict) and written and all(isinstance(text, str) for text in written.values()):
        return Phrase({_language_of_text(language): text.strip() for language, text in written.items()})
    raise Refusal("expected text. Write a sentence, or one for each language, like {en: Hello, es: Hola}")


def _language_of_text(key: str) -> str:
    try:
        return parse_language(key)
    except ValueError as error:
        raise Refusal(f"{error}. If it is part of the text, put all of the text in quotes") from None


WrittenPhrase = Annotated[Phrase, PlainValidator(parse_phrase)]


def phrases_in(value: Any, where: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Phrase]]:
    """Gives each phrase, with the keys that lead to it."""
    if isinstance(value, Phrase):
        yield where, value
    elif isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            yield from phrases_in(getattr(value, name), (*where, field.alias or name))
    elif isinstance(value, Mapping | list | tuple):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from phrases_in(item, (*where, key))


@dataclass(frozen=True, slots=True)
class Money:
    minor: int
    currency: str

    @classmethod
    def of(cls, amount: Decimal, currency: str) -> "Money":
        return cls(int(amount.scaleb(get_currency_precision(currency))), currency)

    @property
    def amount(self) -> Decimal:
        return Decimal(self.minor).scaleb(-get_currency_precision(self.currency))

    def __bool__(self) -> bool:
        return self.minor != 0
