"""The pattern syntax of the packs: words, `(this|that)`, `optional?`, `<list>`, `...`, `^` and `$`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile

from nlu.tokens import NUMBER_SEPARATORS, PAUSE, SIGNS, tokenize

GAP = "..."
DEEPEST = 10

_LEXEME = re.compile(r"\.\.\.|<\w+>|[()|?^$,<>]|(?:[^\s()|?^$,<>.]|\.(?!\.\.))+")


@dataclass(frozen=True, slots=True)
class Choice:
    """Any one of `branches`. An optional part is a choice with an empty branch."""

    branches: tuple[tuple["str | Choice", ...], ...]

    def symbols(self) -> Iterator[str]:
        for branch in self.branches:
            for part in branch:
                if isinstance(part, Choice):
                    yield from part.symbols()
                else:
                    yield part


def parse_pattern(pattern: str) -> Choice:
    """Raises ValueError with what is wrong and how to mend it."""
    lexemes = _LEXEME.findall(pattern)[::-1]
    if max(accumulate((each == "(") - (each == ")") for each in reversed(lexemes)), default=0) > DEEPEST:
        raise ValueError(f"brackets are nested more than {DEEPEST} deep; move some of it into a list")
    choice = _parse_choice(lexemes)
    if lexemes:
        raise ValueError("a ')' has no '(' before it")
    if _may_open_without_word(choice):
        raise ValueError("it must begin with something to match: '...' cannot come first, nor everything be optional")
    return choice


def is_reference(symbol: str) -> bool:
    return symbol.startswith("<")


def _parse_choice(lexemes: list[str]) -> Choice:
    branches = [_parse_branch(lexemes)]
    while lexemes and lexemes[-1] == "|":
        lexemes.pop()
        branches.append(_parse_branch(lexemes))
    return Choice(tuple(branches))


def _parse_branch(lexemes: list[str]) -> tuple[str | Choice, ...]:
    parts: list[str | Choice] = []
    while lexemes and lexemes[-1] not in ("|", ")"):
        part = _parse_part(lexemes)
        if lexemes and lexemes[-1] == "?":
            lexemes.pop()
            part = Choice((*part.branches, ()) if isinstance(part, Choice) else ((part,), ()))
        parts.append(part)
    if not parts:
        raise ValueError("it has an empty alternative; to make a part optional, put '?' after it")
    return tuple(parts)


def _parse_part(lexemes: list[str]) -> str | Choice:
    lexeme = lexemes.pop()
    if lexeme == "(":
        choice = _parse_choice(lexemes)
        if not lexemes:
            raise ValueError("a '(' is never closed; add ')'")
        lexemes.pop()
        return choice
    if lexeme in ("^", "$", PAUSE):
        return PAUSE
    if lexeme == "?":
        raise ValueError("a '?' must follow the word or group that it makes optional")
    if lexeme in ("<", ">"):
        raise ValueError("a list is named in angle brackets with no spaces, as in <booking>")
    if lexeme == GAP or is_reference(lexeme) or lexeme in SIGNS or lexeme in NUMBER_SEPARATORS:
        return lexeme
    if lexeme.isascii() and lexeme.isalpha():
        return lexeme.lower()
    words = tuple(token.text for token in tokenize(lexeme) if token.kind != "pause")
    if not words or not set(lexeme).isdisjoint("*[]{}\\"):
        raise ValueError(f"'{lexeme}' is not a word; use '...' for any few words and '(a|b)?' for an optional part")
    return words[0] if len(words) == 1 else Choice((words,))


def _may_open_without_word(choice: Choice) -> bool:
    """Whether, in some branch, everything before the first gap is optional."""
    openings = (takewhile(lambda part: part != GAP, branch) for branch in choice.branches)
    return any(all(isinstance(part, Choice) and _may_open_without_word(part) for part in each) for each in openings)
