"""Texts that were not understood, grouped by the word that they seem to be about."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from bot.engine.desk import Desk
from bot.insights.keywords import booking_words
from bot.workspace import folder
from nlu import base_of, fold

_WORD = re.compile(r"[^\W\d_]{3,30}")
_ALIKE = 82  # Out of 100: a typo or a plural apart.
_MOST_GROUPS = 20


class Group(NamedTuple):
    word: str | None  # None: texts with no word that stands out.
    texts: list[str]


@lru_cache(maxsize=16)
def _everyday_words(languages: tuple[str, ...]) -> frozenset[str]:
    """What the shipped wording and language packs use, which is no mark of what a text is about."""
    files = folder.shipped_files("flows/*.yaml", *(f"locales/{base_of(each)}/*.*" for each in languages))
    return frozenset(map(fold, set(_WORD.findall(" ".join(files.values()).lower()))))


def grouped(desk: Desk, texts: Sequence[str]) -> list[Group]:
    """The largest first. A text that has since gained a keyword is left out."""
    known = [*booking_words(desk), *(word for answer in desk.business.answers.values() for word in answer.keywords)]
    known = [f" {fold(word)} " for word in known]
    everyday = _everyday_words(desk.business.languages)
    left = [
        (text, {word for word in _WORD.findall(text.lower()) if fold(word) not in everyday})
        for text, folded in ((text, f" {fold(text)} ") for text in texts)
        if not any(word in folded for word in known)
    ]
    groups: list[Group] = []
    while len(groups) < _MOST_GROUPS and (counts := Counter(word for _, words in left for word in words)):
        top = max(counts, key=lambda word: (counts[word], len(word), word))
        alike = _like(top, counts)
        groups.append(Group(top, [text for text, words in left if words & alike]))
        left = [(text, words) for text, words in left if not words & alike]
    groups.sort(key=lambda group: -len(group.texts))
    return [*groups, Group(None, [text for text, _ in left])] if left else groups


def _like(word: str, among: Collection[str]) -> set[str]:
    return {other for other in among if fuzz.ratio(word, other) >= _ALIKE}
