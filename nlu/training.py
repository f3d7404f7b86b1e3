"""Train a language's pipeline from its examples. The same examples and packs give the same weights."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.training import Example as Sample
from thinc.api import Adam, fix_random_seed

from nlu import pipeline
from nlu.acts import ACTS, NOTES, QUESTIONS, SITUATIONS, SMALL_TALK
from nlu.clauses import cut, ranges_from, shown_tokens
from nlu.examples import NOT_STOP, Example
from nlu.features import Features
from nlu.language import shared_language
from nlu.pack import Pack
from nlu.pipeline import GO_ON, STOP, Pipeline, doc_of
from nlu.understander import Understander
from nlu.vocabulary import Term, Vocabulary

# Words that no language has, which name the one service and the one member of staff of the business in the examples.
_SERVICE, _STAFF = "qzservice", "Qzstaff"
_BRACED = re.compile(r"\{(@?)([^}]*)\}")
# Clients also name services that the business has no keyword for, so some are left as they were written.
_SHARE_OF_UNKNOWN_SERVICES = 0.12
_FOR_STAFF, _SHARE_WITH_A_STRAY_KEYWORD = (*NOTES, "question"), 0.25
_LONG_WORD = re.compile(r"\b[^\W\d]{7,}\b")
# Some examples are shown with no situation, so that no act comes to depend on one.
_SHARE_WITHOUT_SITUATION = 0.3
_SAID_AT_ANY_TIME = frozenset({*QUESTIONS, *NOTES, *SMALL_TALK, "human", "stop", "fewer", "other"}) - {"timetable"}
_SHARE_OF_FEATURES_HIDDEN = 0.45
_SMALLEST_WEIGHT = 2**-7


class Settings(NamedTuple):
    rounds: int
    batch: int
    learn_rate: float


_SETTINGS = {
    "clauses": Settings(6, 32, 0.004),
    "acts": Settings(10, 64, 0.005),
    "stopping": Settings(8, 64, 0.008),
}


class _Text(NamedTuple):
    situation: str
    features: Features
    acts: dict[int, str]  # By the token at which each clause begins.


def train(language: str, packs: Sequence[Pack], examples: Sequence[Example]) -> Language:
    fix_random_seed(0)
    rng = random.Random(0)
    texts = list(_read(language, packs, examples, rng))
    labelled = [text for text in texts if NOT_STOP not in text.acts.values()]
    nlp = pipeline.untrained()
    run_ons = _read(language, packs, _run_ons(examples, rng), rng)
    _fit(nlp, "clauses", [_where_clauses_begin(nlp, text) for text in (*labelled, *run_ons)], lambda each: each, rng)

    # Acts are learned from the clauses as they were labelled and also as they will really be cut.
    cutter, clauses = Pipeline(nlp), list[tuple[list[str], str]]()
    for text in labelled:
        as_labelled, as_cut = ranges_from(text.features.chart, list(text.acts)[1:]), cut(text.features, cutter)
        for ranges in (as_labelled, as_cut) if as_cut != as_labelled else (as_labelled,):
            situation = text.situation if rng.random() > _SHARE_WITHOUT_SITUATION else None
            acts = [_act_of(text, each) for each in ranges]
            clauses += zip(text.features.of_clauses(ranges, situation), acts, strict=True)
    _fit(nlp, "acts", clauses, lambda clause: _with_label(nlp, clause, ACTS, rng), rng)

    wholes = [(text.features.of_whole_text(), STOP if "stop" in text.acts.values() else GO_ON) for text in texts]
    for text in (text for text in labelled if len(text.acts) > 1):
        for clause, act in zip(ranges_from(text.features.chart, list(text.acts)[1:]), text.acts.values(), strict=True):
            if "stop" not in text.acts.values() or act in ("stop", "chat", "name", "keep"):
                wholes.append((text.features.of_stretch(clause), STOP if act == "stop" else GO_ON))
    _fit(nlp, "stopping", wholes, lambda whole: _with_label(nlp, whole, (STOP, GO_ON), rng), rng)
    return nlp


def _read(language: str, packs: Sequence[Pack], examples: Sequence[Example], rng: random.Random) -> Iterator[_Text]:
    vocabulary = Vocabulary(
        languages=(language,),
        services=(Term(id="service", names=(_SERVICE,)),),
        staff=(Term(id="staff", names=(_STAFF,)),),
    )
    understander = Understander(vocabulary, {language: packs})

    def stand_in(braced: re.Match[str]) -> str:
        return _STAFF if braced[1] else _SERVICE if rng.random() > _SHARE_OF_UNKNOWN_SERVICES else braced[2]

    for example in examples:
        parts = [_BRACED.sub(stand_in, _with_a_stray_keyword(act, words, rng)) for act, words in example.clauses]
        chart, acts = understander.chart("".join(parts), language), dict[int, str]()
        for (act, _), start in zip(example.clauses, accumulate(map(len, parts), initial=0), strict=False):
            if (first := next((at for at in chart.words if chart.tokens[at].start >= start), None)) is not None:
                acts[first] = act
        situation = rng.choice(SITUATIONS) if _SAID_AT_ANY_TIME.issuperset(acts.values()) else example.situation
        if acts:
            yield _Text(situation, Features(chart, shared_language(language, packs)), acts)


def _with_a_stray_keyword(act: str, words: str, rng: random.Random) -> str:
    """A business's keywords turn up in clauses that ask for no booking, as "shampoo" does in a note of an allergy."""
    long_words = _LONG_WORD.findall(words) if act in _FOR_STAFF and "{" not in words else []
    is_changed = long_words and rng.random() < _SHARE_WITH_A_STRAY_KEYWORD
    return words.replace(rng.choice(long_words), _SERVICE, 1) if is_changed else words


def _run_ons(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Clauses strung together at random, with only a comma or nothing between, as people dictate them."""
    clauses = [clause for example in examples for clause in example.clauses if clause[0] not in (NOT_STOP, "other")]
    return [
        Example("new", tuple((act, words.rstrip(" .,!?") + rng.choice((" ", " ", ", "))) for act, words in strung))
        for strung in (rng.sample(clauses, 3) for _ in examples)
    ]


def _act_of(text: _Text, clause: range) -> str:
    """The act of most of the clause's words. Small talk counts for less, since it could hide a request."""
    votes: dict[str, float] = {}
    for at in (at for at in text.features.chart.words if at in clause):
        act = text.acts[max(start for start in text.acts if start <= at)]
        votes[act] = votes.get(act, 0) + (0.2 if act in SMALL_TALK else 1)
    return max(votes, key=votes.__getitem__)


def _where_clauses_begin(nlp: Language, text: _Text) -> Sample:
    shown = shown_tokens(text.features)
    doc = doc_of(nlp, [text.features.words[at] for at in shown])
    return Sample.from_dict(doc, {"sent_starts": [1 if at in text.acts else -1 for at in shown]})


def _with_label(nlp: Language, item: tuple[list[str], str], labels: Sequence[str], rng: random.Random) -> Sample:
    """Different features are hidden in each round, so that no example is learned by one rare word."""
    features, label = item
    doc = doc_of(nlp, [feature for feature in features if rng.random() > _SHARE_OF_FEATURES_HIDDEN] or features)
    doc.cats = {each: float(each == label) for each in labels}
    return Sample(doc, doc)


def _fit(nlp: Language, name: str, items: list[Any], sample_of: Callable[[Any], Sample], rng: random.Random) -> None:
    component: Any = nlp.get_pipe(name)
    settings = _SETTINGS[name]
    component.initialize(lambda: map(sample_of, items[:10]), nlp=nlp)
    optimizer = Adam(settings.learn_rate, use_averages=False)
    for done in range(settings.rounds):
        rng.shuffle(items)
        optimizer.learn_rate = settings.learn_rate * (1 - done / settings.rounds)
        for first in range(0, len(items), settings.batch):
            batch = [sample_of(item) for item in items[first : first + settings.batch]]
            component.update(batch, sgd=optimizer, drop=0.2 if name == "clauses" else 0)
    # Coarser weights read as well, and take a fifth of the room once compressed.
    for layer in component.model.walk():
        for weights in filter(layer.has_param, layer.param_names):
            layer.set_param(weights, (layer.get_param(weights) / _SMALLEST_WEIGHT).round() * _SMALLEST_WEIGHT + 0.0)
