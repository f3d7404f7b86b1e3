"""Cut a text into words, signs, emoji and pauses."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Kind = Literal["word", "sign", "emoji", "pause"]

PAUSE = ","
SIGNS = frozenset("#+@&%$€£")
NUMBER_SEPARATORS = frozenset(":./-")

_LOOKALIKES = str.maketrans("’‘ʼ`´–—‑−？！，＃", "'''''----?!,#")
_LETTERS = r"[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff])*"
_PIECE = re.compile(rf"""({_LETTERS}(?:['"]{_LETTERS})*)|[^ \t]""")
_DOTTED_PAIR = re.compile(r"(?<![^\W\d])(?<!')([A-Za-z]) ?\. ?([A-Za-z])(?![\w'])")
_PART = re.compile(r"[0-9]+|[^0-9']+")


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str  # What patterns see: folded, and later spelled out and corrected.
    typed: str  # For a pause, all of its punctuation.
    start: int = 0  # Where it was typed. The words of "tmrw6pm" all start at one place.
    hyphenated: bool = False  # A hyphen joins it to the word before.


def fold(text: str) -> str:
    """The text without case, accents and punctuation, single-spaced. Emoji stay only when there are no words."""
    tokens = tokenize(text)
    words = [token.text.replace("'", "") for token in tokens if token.kind == "word"]
    return " ".join(words or [token.text for token in tokens if token.kind == "emoji"])


def fold_word(word: str) -> str:
    word = word.replace('"', "'").replace("’", "'")
    return word.lower() if word.isascii() else "".join(map(_fold_letter, word))


def split_word(word: str) -> list[str]:
    """Split a folded word at its apostrophes, and its digits from its letters."""
    return [word] if word.isalpha() else _PART.findall(word)


def words_of(phrase: str) -> list[str]:
    return [part for token in tokenize(phrase) if token.kind == "word" for part in split_word(token.text)]


def tokenize(text: str) -> list[Token]:
    """The tokens, with a pause at each end, on each side of an emoji, and never two running."""
    if not text.isascii():
        text = text.translate(_LOOKALIKES)
    if "." in text:
        text = _DOTTED_PAIR.sub(lambda pair: (pair[1] + pair[2]).ljust(len(pair[0])), text)
    tokens = [Token("pause", PAUSE, "")]
    hyphen_end = -1
    for piece in _PIECE.finditer(text):
        typed, start = piece[0], piece.start()
        if piece[1]:
            if word := fold_word(typed):
                tokens.append(Token("word", word, typed, start, start == hyphen_end))
        elif typed in SIGNS or _separates_numbers(text, start, tokens[-1]):
            tokens.append(Token("sign", typed, typed, start))
        elif typed in "-/" and text[start - 1 : start].isalnum() and text[start + 1 : start + 2].isalnum():
            hyphen_end = piece.end() if typed == "-" else -1
        else:
            _add_mark(tokens, typed, start)
    _add_pause(tokens, "", len(text))
    return tokens


def _add_mark(tokens: list[Token], mark: str, start: int) -> None:
    category = unicodedata.category(mark)
    if category == "So" and mark != "°":
        _add_pause(tokens, "", start)
        tokens += [Token("emoji", mark, mark, start), Token("pause", PAUSE, "", start + 1)]
    elif mark == "\n" or (category[0] == "P" and mark not in "*_/"):
        _add_pause(tokens, mark, start)


def _add_pause(tokens: list[Token], mark: str, start: int) -> None:
    if tokens[-1].kind != "pause":
        tokens.append(Token("pause", PAUSE, mark, start))
    elif mark not in tokens[-1].typed:
        tokens[-1].typed += mark


def _separates_numbers(text: str, at: int, previous: Token) -> bool:
    if text[at] == "-":
        after_number = previous.kind == "word" and not previous.text.isalpha()
        return after_number and text[at + 1 : at + 3].lstrip()[:1].isdigit()
    return text[at] in NUMBER_SEPARATORS and text[at - 1 : at].isdigit() and text[at + 1 : at + 2].isdigit()


# Letter by letter, because normalising a whole string is quadratic in a run of combining marks.
@lru_cache(maxsize=2048)
def _fold_letter(letter: str) -> str:
    if letter.isdecimal():
        return str(unicodedata.decimal(letter))
    plain = unicodedata.normalize("NFKD", letter).casefold().replace("œ", "oe").translate(_LOOKALIKES)
    return "".join(part for part in plain if part.isalnum() or part == "'")
