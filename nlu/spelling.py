"""Find the known words that a misspelled one could be."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA
from rapidfuzz.fuzz import ratio

SHORTEST = 4
SHORTEST_BY_EAR = 8
LONGEST = 48
MOST_TYPOS = 2
MOST_CANDIDATES = 8
LENIENT_RATIO = 72

_REPEATS = re.compile(r"(.)\1+")


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted((word for word in words if SHORTEST <= len(word) <= LONGEST), key=len)

    def candidates(self, typed: str, most: int = MOST_TYPOS, *, leniently: bool = False) -> dict[str, int]:
        """Each word within its allowance of typos, with their number, nearest first."""
        most = min(most, 1) if len(typed) < 5 and not leniently else most
        most += leniently and len(typed) >= SHORTEST_BY_EAR
        first = bisect_left(self._words, len(typed) - most, key=len)
        end = bisect_right(self._words, len(typed) + most, key=len)
        if first == end:
            return {}
        near = process.extract(typed, self._words[first:end], scorer=OSA.distance, score_cutoff=most, limit=None)
        found = [
            (int(typos), word)
            for word, typos, _ in near
            if _is_plausible(typed, word, int(typos)) or (leniently and _is_roughly_alike(typed, word, int(typos)))
        ]
        return {word: typos for typos, word in sorted(found)[:MOST_CANDIDATES]}


class SoundIndex:
    """Long words by how they sound, for misspellings with many wrong letters: "fotografy"."""

    def __init__(self, words: Iterable[str], sounds_alike: Mapping[str, str]) -> None:
        self._sounds_alike = sounds_alike
        self._words = {self._sound(word): word for word in sorted(words) if len(word) >= SHORTEST_BY_EAR}
        self._speller = Speller(self._words)

    def nearest(self, typed: str) -> str | None:
        if not SHORTEST_BY_EAR - 1 <= len(typed) <= LONGEST:
            return None
        sound = self._sound(typed)
        near = self._speller.candidates(sound, most=int(len(sound) > SHORTEST_BY_EAR))
        return next((self._words[each] for each in near if each[0] == sound[0]), None)

    def _sound(self, word: str) -> str:
        for letters, sound in self._sounds_alike.items():
            word = word.replace(letters, sound)
        return _REPEATS.sub(r"\1", word)


def unstretched(word: str) -> Iterator[str]:
    """What "nooo" or "goood" may be."""
    if _REPEATS.search(word):
        yield word.rstrip(word[-1]) + word[-1]
        yield _REPEATS.sub(r"\1\1", word)
        if re.search(r"(.)\1\1", word):
            yield _REPEATS.sub(r"\1", word)


def _is_roughly_alike(typed: str, word: str, typos: int) -> bool:
    return ratio(typed, word) >= LENIENT_RATIO and (typos <= MOST_TYPOS or typed[0] == word[0])


def _is_plausible(typed: str, word: str, typos: int) -> bool:
    """The shorter a word, the more real words lie a typo or two from it."""
    if typos > MOST_TYPOS:
        return False
    same_start, same_letters = typed[0] == word[0], set(typed) == set(word)
    if typos < 2:
        return len(word) > 5 or same_letters or (same_start and (len(word) > SHORTEST or typed[-1] == word[-1]))
    return len(word) > 7 or (len(word) == 7 <= len(typed) and same_start) or (len(word) > 5 and same_letters)
