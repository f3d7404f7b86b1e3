"""One business's understanding: its vocabulary and languages, ready for any number of texts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nlu.automaton import Span
from nlu.backup import with_guess
from nlu.catalogue import Catalogue
from nlu.chart import Chart, slot
from nlu.clock import Hours, minute_of
from nlu.detection import Detector, Guess
from nlu.intents import CONFIDENCE, FROM_A_MACHINE, rank_intents
from nlu.interpretation import Business, Interpretation
from nlu.language import Language, base_of, puts_month_first, shared_language
from nlu.meaning import Context, Meaning
from nlu.pack import Pack
from nlu.reader import Reader
from nlu.replies import read_name
from nlu.tokens import tokenize
from nlu.vocabulary import Vocabulary


class _Reading(NamedTuple):
    guess: Guess
    languages: Sequence[Language]
    chart: Chart
    reasons: list[str]


class Understander:
    """`packs` has each language's layers, shipped ones first.

    Packs for a language that is not the business's are understood too, but never become the thread's language.
    """

    def __init__(self, vocabulary: Vocabulary, packs: Mapping[str, Sequence[Pack]]) -> None:
        self._offered = vocabulary.languages
        self._languages = {tag: shared_language(tag, layers) for tag, layers in packs.items() if layers}
        self._candidates = {tag: self._languages.get(tag) for tag in (*vocabulary.languages, *self._languages)}
        languages = [language for language in self._candidates.values() if language]
        self._catalogue = Catalogue(vocabulary, languages)
        self._detector = Detector(self._candidates, self._catalogue.words)
        self._business = Business(
            hours=Hours(minute_of(vocabulary.opens), minute_of(vocabulary.closes)),
            month_first=puts_month_first(vocabulary.locale),
            audiences={term.id: term.audiences for term in vocabulary.services if term.audiences},
            ranks=rank_intents(name for language in languages for name in language.intents),
        )
        self.intents = frozenset(self._business.ranks)

    def warm_up(self) -> None:
        """Do now what the first texts would wait for. Other threads may be understanding texts meanwhile."""
        for language in self._languages.values():
            _ = language.openings
        self._detector.warm_up()

    def understand(self, text: str, context: Context) -> Meaning:
        so_far = self._offered_as(context.language)
        thread = so_far or self._offered[0]
        guess, languages, chart, reasons = self._read(text, so_far)
        interpretation = Interpretation(chart, context, self._business, reasons)

        may_be_a_name = context.expect == "name" and not interpretation.is_plain_request
        if may_be_a_name and (name := read_name(chart, self._languages.get(thread), languages)):
            return Meaning(language=thread, name=name, confidence=CONFIDENCE["phrases"], reasons=("name: as expected",))
        if interpretation.request and interpretation.intent == "set_language":
            chosen = self._chosen_language(interpretation.request.span, thread)
            return interpretation.meaning(chosen.language, chosen.is_clear, chosen.foreign)
        if guess.language not in self._offered:
            return interpretation.meaning(thread, False, guess.language if guess.is_clear else guess.foreign)
        # A tapback quotes our own words, and an automatic reply is in the phone's language.
        is_own_evidence = guess.is_clear and interpretation.intent not in FROM_A_MACHINE
        meaning = interpretation.meaning(guess.language, is_own_evidence and guess.language != so_far, guess.foreign)
        return with_guess(meaning, chart, context, languages[0]) if languages else meaning

    def chart(self, text: str, language: str) -> Chart:
        """All that the packs find in a text, for a reader of what `Meaning` has no place for."""
        return self._read(text, self._offered_as(language)).chart

    def _read(self, text: str, so_far: str | None) -> _Reading:
        tokens = tokenize(text)
        guess, thread = self._detector.guess(text, tokens, so_far), so_far or self._offered[0]
        # On slight evidence the thread's language reads first, and borrows from the others.
        is_lone_word = sum(token.kind == "word" for token in tokens) == 1
        first = guess.language if guess.is_clear and not is_lone_word else thread
        order = dict.fromkeys((first, guess.language, thread, *self._candidates))
        languages = [self._languages[tag] for tag in order if tag in self._languages]
        reasons = [guess.reason] if guess.reason else []
        chart = Reader(languages, self._catalogue, reasons).read(tokens)
        return _Reading(guess, languages, chart, reasons)

    def _chosen_language(self, request: Span, thread: str) -> Guess:
        asked = slot(request, "language") or "-".join(code for name, code in request.slots if name == "code")
        offered = self._offered_as(asked)
        return Guess(offered, True) if offered else Guess(thread, foreign=asked)

    def _offered_as(self, tag: str | None) -> str | None:
        if tag is None or tag in self._offered:
            return tag
        return next((offered for offered in self._offered if base_of(offered) == base_of(tag)), None)
