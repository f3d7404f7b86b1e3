"""Guess a text's intent from a language's examples, by logistic regression on its words and their kinds."""

import math
import zlib
from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

ROUNDS = 10
STEP = 0.07
NEGLIGIBLE = 0.01  # An error that is not worth a step.
STEMS = (4, 6)  # In letters.
FEWEST_EXAMPLES = 2  # A feature of only one example would be learned by heart.
MOST_CLUES = 3
ANY_TEXT = "..."  # Its weight is how common an intent is.


class GuessedIntent(NamedTuple):
    intent: str
    probability: float
    clues: tuple[str, ...]  # The features that spoke most for it.


class Guesser:
    """`examples` are an intent and a text's words. `kinds` is by word, or by its beginning and a dash."""

    def __init__(self, examples: Iterable[tuple[str, Sequence[str]]], kinds: Mapping[str, str]) -> None:
        self._kinds = kinds
        # Mixed by a checksum, so that the same examples always give the same weights.
        mixed = sorted(examples, key=lambda example: zlib.crc32(" ".join(example[1]).encode()))
        counts = Counter(feature for _, words in mixed for feature in self._features(words))
        common = [feature for feature, count in counts.items() if count >= FEWEST_EXAMPLES]
        self._columns = {feature: column for column, feature in enumerate(common)}
        self._weights = {intent: array("f", [0]) * len(common) for intent, _ in mixed}
        lessons = [(intent, list(self._known(words).values())) for intent, words in mixed]
        for intent, columns in lessons * ROUNDS:
            self._learn(intent, columns)

    def guess(self, words: Sequence[str]) -> GuessedIntent:
        known = self._known(words)
        probabilities = self._probabilities(list(known.values()))
        intent = max(probabilities, key=probabilities.__getitem__)
        clues = sorted(known, key=lambda feature: -self._weights[intent][known[feature]])
        return GuessedIntent(intent, probabilities[intent], tuple(clues[:MOST_CLUES]))

    def _learn(self, right: str, columns: Sequence[int]) -> None:
        for intent, probability in self._probabilities(columns).items():
            if abs(error := (intent == right) - probability) > NEGLIGIBLE:
                weights, step = self._weights[intent], STEP * error
                for column in columns:
                    weights[column] += step

    def _probabilities(self, columns: Sequence[int]) -> dict[str, float]:
        scores = {intent: sum(map(weights.__getitem__, columns)) for intent, weights in self._weights.items()}
        best = max(scores.values())
        odds = {intent: math.exp(score - best) for intent, score in scores.items()}
        total = sum(odds.values())
        return {intent: each / total for intent, each in odds.items()}

    def _known(self, words: Sequence[str]) -> dict[str, int]:
        return {feature: self._columns[feature] for feature in self._features(words) if feature in self._columns}

    def _features(self, words: Sequence[str]) -> list[str]:
        kinds = [f"<{kind}>" for word in words if (kind := self.kind_of(word))]
        stems = [f"{word[:length]}-" for word in words for length in STEMS if len(word) >= length]
        neighbours = map(" ".join, pairwise(["^", *words, "$"]))
        in_order = map(" ... ".join, pairwise(["^", *kinds, "$"]))
        together = map(" & ".join, combinations(sorted(set(kinds)), 2))
        return list(dict.fromkeys([ANY_TEXT, *words, *stems, *neighbours, *kinds, *in_order, *together]))

    def kind_of(self, word: str) -> str | None:
        beginnings = (f"{word[:length]}-" for length in range(len(word), 0, -1))
        return next(filter(None, map(self._kinds.get, (word, *beginnings))), None)
