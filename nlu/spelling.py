"""Find the known words that a misspelled one could be."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST = 4
LONGEST = 30

_REPEATS = re.compile(r"(.)\1+")


class Speller:
    def __init__(self, words: Iterable[str], sounds_alike: Mapping[str, str] | None = None) -> None:
        self._sounds = dict(sounds_alike or {})
        self._by_length: dict[int, list[str]] = defaultdict(list)
        self._by_sound: dict[str, str] = {}
        for word in sorted(words):
            if SHORTEST <= len(word) <= LONGEST and word.isalpha():
                self._by_length[len(word)].append(word)
                if self._sounds:
                    self._by_sound.setdefault(self._sound(word), word)

    def candidates(self, typed: str) -> dict[str, int]:
        """Each word within its allowance of typos, with their number, nearest first."""
        if not SHORTEST - 1 <= len(typed) <= LONGEST:
            return {}
        near = [word for length in range(len(typed) - 2, len(typed) + 3) for word in self._by_length.get(length, ())]
        found = process.extract(typed, near, scorer=OSA.distance, score_cutoff=2, limit=8)
        return {word: int(typos) for word, typos, _ in found if _is_plausible(typed, word, int(typos))}

    def sounding_like(self, typed: str) -> str | None:
        return self._by_sound.get(self._sound(typed)) if SHORTEST <= len(typed) <= LONGEST else None

    def _sound(self, word: str) -> str:
        for letters, sound in self._sounds.items():
            word = word.replace(letters, sound)
        return _REPEATS.sub(r"\1", word)


def unstretched(word: str) -> Iterator[str]:
    """What "nooo" or "goood" may be."""
    if _REPEATS.search(word):
        yield word.rstrip(word[-1]) + word[-1]
        yield _REPEATS.sub(r"\1\1", word)
        if re.search(r"(.)\1\1", word):
            yield _REPEATS.sub(r"\1", word)


def _is_plausible(typed: str, word: str, typos: int) -> bool:
    """The shorter a word, the more real words lie a typo or two from it."""
    if len(word) == SHORTEST:
        return typos == 1 and set(typed) == set(word)
    if typos == 1:
        return len(word) > 6 or typed[0] == word[0] or set(typed) == set(word)
    return len(word) > 7 or (len(word) == 7 and typed[0] == word[0])
