"""Which of a row's phone numbers is the one to text."""

import re
from contextlib import suppress
from functools import lru_cache

import phonenumbers

from bot.features.importing.cells import parse_phone
from bot.features.importing.headings import words_of
from bot.refusal import Refusal
from bot.workspace.table import Row

# Google Contacts joins the numbers that share a label with three colons.
_BETWEEN_NUMBERS = re.compile(r" ?::: ?|(?<=\d{4}) ?(?:[;,/|]|\bor\b) ?(?=\+?(?:\W{0,2}\d){9})")
_MOBILE = re.compile(r"mobil|\bcell|\bi ?phone|\bsms\b|\btext\b|movil|celular|portable|handy|whatsapp")
_LANDLINE = re.compile(r"\b(home|work|business|office|day|night|landline)\b")
_TAKES_NO_TEXTS = re.compile(r"\b(fax|pager)\b")


def numbers_in(cell: str) -> list[str]:
    return _BETWEEN_NUMBERS.split(cell)


def has_a_number(row: Row) -> bool:
    return bool(_numbers(row))


def number_to_text(row: Row, country: str) -> str:
    """Picks the number that is called a mobile, or else one that is a mobile by its digits, or else the first."""
    numbers = _numbers(row)
    if not numbers:
        return row.read("phone", lambda text: _refuse(text, country))
    best = min(rank for rank, _, _ in numbers)
    alike = [(text, cell) for rank, text, cell in numbers if rank == best]
    text, cell = alike[0] if len(alike) == 1 else min(alike, key=lambda each: _unlikeliness(each[0], country))
    return cell.read("phone", lambda _: parse_phone(text, country))


def _refuse(text: str, country: str) -> str:
    parse_phone(text, country)
    raise Refusal(f"'{text}' is a fax or a pager. Give a number that takes texts")


def _numbers(row: Row) -> list[tuple[int, str, Row]]:
    """Gives each number with the rank of its label, and its cell."""
    found = []
    labelled = {_which(heading): cell["phone label"] for heading, cell in row.each_under("phone label")}
    for heading, cell in row.each_under("phone"):
        label = labelled.get(_which(heading), heading)
        texts, labels = numbers_in(cell["phone"]), label.split(":::")
        labels = labels if len(labels) == len(texts) else [label] * len(texts)
        for text, label_of_one in zip(texts, labels, strict=True):
            if re.search(r"\d", text) and (rank := _rank(label_of_one)) is not None:
                found.append((rank, text, cell))
    return found


@lru_cache(maxsize=256)
def _which(heading: str) -> str:
    """Gives what "Phone 2 - Label" and "Phone 2 - Value" have in common."""
    return re.sub(r" ?(label|type|value|number)$", "", words_of(heading))


@lru_cache(maxsize=256)
def _rank(label: str) -> int | None:
    words = words_of(label)
    if _TAKES_NO_TEXTS.search(words):
        return None
    return 0 if _MOBILE.search(words) else 2 if _LANDLINE.search(words) else 1


def _unlikeliness(text: str, country: str) -> int:
    with suppress(Refusal, phonenumbers.NumberParseException):
        kind = phonenumbers.number_type(phonenumbers.parse(parse_phone(text, country)))
        types = phonenumbers.PhoneNumberType
        return {types.MOBILE: 0, types.FIXED_LINE: 2, types.TOLL_FREE: 2}.get(kind, 1)
    return 3
