"""Texts that were not understood, grouped by the word that they seem to be about."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from bot.engine.tenant import Tenant
from bot.features.insights.keywords import booking_words
from bot.workspace import folder
from nlu import base_of, fold

_WORD = re.compile(r"[^\W\d_]{3,30}")
_ALIKE = 82  # Out of 100: a typo or a plural apart.
_MOST_GROUPS = 20
_TELLING_LETTERS = 4


class Group(NamedTuple):
    word: str | None  # None: texts with no word that stands out.
    texts: list[str]


@lru_cache(maxsize=16)
def _everyday_words(languages: tuple[str, ...]) -> frozenset[str]:
    """Gives what the shipped wording and language packs use, which is no mark of what a text is about."""
    files = folder.shipped_files(
        "flows/*.yaml",
        "flows/pages/phrases.yaml",
        *(f"locales/{base_of(each)}/*.{kind}" for each in languages for kind in ("yaml", "po")),
    )
    return frozenset(map(fold, set(_WORD.findall(" ".join(files.values()).lower()))))


def grouped(tenant: Tenant, texts: Sequence[str]) -> list[Group]:
    """Gives the groups with the largest first. A text that has since gained a keyword is left out."""
    known = [*booking_words(tenant), *(word for answer in tenant.business.answers.values() for word in answer.keywords)]
    known = [f" {fold(word)} " for word in known]
    everyday = _everyday_words(tenant.business.languages)
    unknown = [text for text in texts for folded in [f" {fold(text)} "] if not any(word in folded for word in known)]
    unknown = [text for text in unknown if fold(text) not in tenant.dialogue.by_keyword]
    groups, left = _by_word(unknown, lambda word: fold(word) not in everyday, least=1)
    # Everyday words can be the subject too, as in "gift card", if several people use them.
    more, left = _by_word(left, lambda word: len(word) >= _TELLING_LETTERS, least=2)
    groups = sorted([*groups, *more], key=lambda group: -len(group.texts))
    return [*groups, Group(None, left)] if left else groups


def _by_word(texts: Sequence[str], is_telling: Callable[[str], bool], least: int) -> tuple[list[Group], list[str]]:
    """Gives groups of `least` texts or more, and the texts that are in none."""
    left = [(text, set(filter(is_telling, _WORD.findall(text.lower())))) for text in texts]
    groups: list[Group] = []
    while len(groups) < _MOST_GROUPS and (counts := Counter(word for _, words in left for word in words)):
        top = max(counts, key=lambda word: (counts[word], len(word), word))
        if counts[top] < least:
            break
        alike = {word for word in counts if fuzz.ratio(top, word) >= _ALIKE}
        groups.append(Group(top, [text for text, words in left if words & alike]))
        left = [(text, words) for text, words in left if not words & alike]
    return groups, [text for text, _ in left]
