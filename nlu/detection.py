"""Which language a text is in: by the packs' own words where they settle it, else with two statistical models."""

import threading
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from importlib import resources
from typing import Any, NamedTuple

from nlu.language import Language, base_of
from nlu.tokens import Token, split_word

FEWEST_WORDS_FOR_MODELS = 3
CLEAR_LEAD = 2  # In words.
WORD_WEIGHT = 6.0  # What a pack's word adds to py3langid's log-probability.
FOREIGN_LEAD = 12.0
SAMPLE_LENGTH = 300

_loading = threading.Lock()


class Guess(NamedTuple):
    language: str
    is_clear: bool = False
    foreign: str | None = None
    reason: str | None = None


def guess_language(
    text: str, tokens: Sequence[Token], thread: str, languages: Mapping[str, Language | None], ignored: Collection[str]
) -> Guess:
    """`languages` are the candidates by tag, None where there is no pack; `ignored` are the business's own words."""
    packed = {tag: language for tag, language in languages.items() if language}
    known = dict.fromkeys([thread, *languages], 0)  # The thread's language wins a tie.
    sole: dict[str, str] = {}
    words = unknown = 0
    for word in _telling_words(tokens, packed.values(), ignored):
        owners = [tag for tag, language in packed.items() if word in language.words]
        words += 1
        unknown += not owners
        for tag in owners:
            known[tag] += 1
        if owners and len({base_of(tag) for tag in owners}) == 1:
            sole.setdefault(owners[0], word)

    best, *others = sorted(known, key=lambda tag: -known[tag])
    lead = known[best] - max((known[tag] for tag in others if base_of(tag) != base_of(best)), default=0)
    settled = (lead >= CLEAR_LEAD and known[best] >= unknown) or (
        known[best] == words and (best == thread or (lead and words < FEWEST_WORDS_FOR_MODELS))
    )
    too_short = words < (FEWEST_WORDS_FOR_MODELS if best == thread and known[best] else 2)
    if not settled and not too_short:
        if len(known) > 1 or unknown >= FEWEST_WORDS_FOR_MODELS:
            return _ask_models(text[:SAMPLE_LENGTH], thread, known, sole, words, packed.keys())
    if lead and best in sole:
        return Guess(best, True, reason=f"language {best}: '{sole[best]}'")
    return Guess(best, lead > 0 and words >= FEWEST_WORDS_FOR_MODELS and known[best] == words)


def _telling_words(tokens: Sequence[Token], languages: Collection[Language], ignored: Collection[str]) -> list[str]:
    words = []
    for token in tokens:
        if token.kind == "word" and not token.text.isdigit():
            if token.text.isalpha() or any(token.text in language.words for language in languages):
                words.append(token.text)
            elif "'" in token.text:
                words += split_word(token.text)
    for language in languages:
        words = [word for word in words if word not in language.neutral_words and word not in language.first_names]
    return [word for word in words if word not in ignored]


def _ask_models(
    sample: str,
    thread: str,
    known: Mapping[str, int],
    sole: Mapping[str, str],
    words: int,
    packed: Collection[str],
) -> Guess:
    with _loading:
        identifier = _py3langid()
    ranking: list[tuple[str, float]] = identifier.rank(sample)
    scores, floor = dict(ranking), ranking[-1][1]
    best = max(known, key=lambda tag: scores.get(base_of(tag), floor) + WORD_WEIGHT * known[tag])
    favourite = max(known, key=lambda tag: scores.get(base_of(tag), floor))

    top, top_score = ranking[0]
    if words >= FEWEST_WORDS_FOR_MODELS and known[best] * 2 <= words and top in _profiles():
        stands_out = top_score - scores.get(base_of(favourite), floor) >= FOREIGN_LEAD
        if stands_out and _langdetect_agrees(sample, top, known):
            return Guess(best, foreign=top, reason=f"seems to be in {top}, which has no pack")
    if best == thread:
        return Guess(best)
    if best in sole and known[best] > known[thread] and known[best] * 2 >= words:
        return Guess(best, True, reason=f"language {best}: '{sole[best]}'")
    if words >= FEWEST_WORDS_FOR_MODELS and best == favourite and _langdetect_agrees(sample, base_of(best), known):
        foreign = None if best in packed else best
        return Guess(best, True, foreign, f"language {best}: py3langid and langdetect agree")
    return Guess(best)


def _langdetect_agrees(sample: str, language: str, rivals: Collection[str]) -> bool:
    from langdetect import LangDetectException

    candidates = frozenset({language, *map(base_of, rivals)} & _profiles().keys())
    if language not in candidates or len(candidates) < 2:
        return False
    with _loading:
        detector = _langdetect(candidates).create()
    detector.append(sample)
    try:
        return base_of(detector.detect()) == language
    except LangDetectException:  # It has seen none of these letters.
        return False


# The models are imported here because most texts, and most starts, never need them.
@cache
def _py3langid() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)


@lru_cache(maxsize=8)
def _langdetect(languages: frozenset[str]) -> Any:
    from langdetect import DetectorFactory

    factory = DetectorFactory()
    factory.set_seed(0)
    factory.load_json_profile([_profiles()[language].read_text(encoding="utf-8") for language in sorted(languages)])
    return factory


@cache
def _profiles() -> dict[str, Any]:
    files = sorted((resources.files("langdetect") / "profiles").iterdir(), key=lambda file: file.name)
    return {base_of(file.name): file for file in files}
