"""One business's understanding: its vocabulary and languages, ready for any number of texts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from nlu.acts import ABSENCES
from nlu.addresses import read_address
from nlu.amending import amended, narrowed
from nlu.catalogue import Catalogue
from nlu.chart import Chart, slot
from nlu.clauses import Clause, read_clauses, rejoined
from nlu.clock import Hours, minute_of
from nlu.detection import Detector, Guess
from nlu.features import Features
from nlu.intents import CONFIDENCE, FROM_A_MACHINE, rank_intents
from nlu.interpretation import FINAL, Business, Interpretation
from nlu.language import Language, base_of, puts_month_first, shared_language
from nlu.meaning import Context, Meaning, Note
from nlu.pack import Pack
from nlu.parts import Parts
from nlu.pipeline import Pipeline, pipeline_for
from nlu.plain import is_plain, read_plainly
from nlu.planning import Planner
from nlu.quotations import opens_with_a_quotation, without_our_words
from nlu.reader import Reader
from nlu.replies import read_name
from nlu.requests import Requests
from nlu.safety import chance_of_stop, is_nearly_stop, judge_stop, opens_with_stop, with_a_clear_answer
from nlu.settling import Settler
from nlu.situation import Situation
from nlu.tokens import tokenize
from nlu.vocabulary import Vocabulary
from nlu.weighing import Weigher

# The answer to any other kind of question can say anything, so it is not taken apart.
_PLANNED_AT = (None, "yes_no", "choice", "name")
_LIKELY = 0.4
_LONGEST_REACTION = 8  # In words, besides the quotation.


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
            classes=frozenset(term.id for term in vocabulary.services if not term.is_appointment),
        )
        self._takes_bookings = bool(vocabulary.services)
        self.intents = frozenset(self._business.ranks)

    def warm_up(self) -> None:
        """Load what the first texts would wait for. Other threads may be understanding texts meanwhile."""
        for language in self._languages.values():
            _ = language.openings
        self._detector.warm_up()
        for tag in self._offered:
            pipeline_for(base_of(tag))

    def understand(self, text: str, context: Context) -> Meaning:
        if (own_words := without_our_words(text, context.sent)) is not None:
            return self._beside_a_quotation(own_words, context, comes_after=opens_with_a_quotation(text))
        so_far = self._offered_as(context.language)
        thread = so_far or self._offered[0]
        guess, languages, chart, reasons = self._read(text, so_far)
        rules = Interpretation(chart, context, self._business)
        if rules.intent not in FROM_A_MACHINE and opens_with_stop(chart):
            return Meaning(language=thread, intent="opt_out", confidence=1, reasons=("opt_out: it opens with STOP",))
        may_be_a_name = context.expect == "name" and not rules.is_plain_request and not is_nearly_stop(chart)
        may_be_a_name = may_be_a_name and not _tells_of_health(chart, languages)
        if may_be_a_name and (name := read_name(chart, self._languages.get(thread), languages)):
            return Meaning(language=thread, name=name, confidence=CONFIDENCE["phrases"], reasons=("name: as expected",))
        whole = rules.meaning(self._language_to_use(guess, rules, so_far), reasons)
        if not languages or (whole.intent in FINAL and whole.intent != "opt_out"):
            return whole
        parts = Parts(languages, self._catalogue, self._business, context, whole.language, {text: chart})
        meaning = with_a_clear_answer(self._refined(text, parts, rules, whole), chart, context)
        if meaning.when.by_weekday and context.is_arranging:
            meaning = Situation(context).after_the_offer(meaning)
        if chart.has("address") and (address := read_address(chart, text)):
            meaning = replace(meaning, address=address)
        if meaning is whole:
            return whole
        return replace(meaning, switches_language=whole.switches_language, foreign_language=whole.foreign_language)

    def _beside_a_quotation(self, own_words: str, context: Context, *, comes_after: bool) -> Meaning:
        """A few words around a message of ours are a phone's way to send a reaction, unless they plainly ask."""
        meaning = self.understand(own_words, replace(context, sent=()))
        is_the_clients = meaning.asks_for_action or meaning.intent == "opt_out" or "?" in own_words
        # A phone puts its own words first, and a person who pastes our message adds theirs after it.
        is_typed = any(map(str.isalpha, own_words)) and bool(meaning.may_opt_out or meaning.notes or meaning.answer)
        if is_the_clients or (comes_after and is_typed) or len(own_words.split()) > _LONGEST_REACTION:
            return meaning
        language = self._offered_as(context.language) or self._offered[0]
        return Meaning(language=language, intent="reaction", confidence=1, reasons=("reaction: it quotes our message",))

    def _refined(self, text: str, parts: Parts, rules: Interpretation, whole: Meaning) -> Meaning:
        """`whole` is how the rules read the text, as if it said one thing."""
        chart, context = parts.chart(text), parts.context
        if is_nearly_stop(chart) and context.carrier_words:
            return Meaning(language=whole.language, may_opt_out=True, reasons=("may be a slip for STOP",))
        if whole.intent == "opt_out" and context.has_waited and chart.has("some_list") and context.carrier_words:
            return replace(whole, intent="leave_waitlist", may_opt_out=True)
        amendment = amended(chart, whole, context) or narrowed(chart, whole, context)
        if amendment and whole.intent != "opt_out":
            return amendment
        is_for_the_rules = not chart.words or is_plain(chart, whole, rules.requests, context)
        if whole.audience and _tells_of_health(chart, parts.languages):  # "I'm pregnant" asks for no class.
            is_for_the_rules = False
        if not is_for_the_rules and (pipeline := pipeline_for(base_of(parts.languages[0].tag))):
            return self._planned(text, parts, rules, whole, pipeline)
        return read_plainly(text, whole, parts)

    def _planned(self, text: str, parts: Parts, rules: Interpretation, whole: Meaning, pipeline: Pipeline) -> Meaning:
        chart, context, language = parts.chart(text), parts.context, parts.languages[0]
        features, situation, stopping = Features(chart, language), Situation(context), None
        clauses = read_clauses(text, features, pipeline, situation.name)
        if context.carrier_words:
            stopping = judge_stop(features, rules.request, chance_of_stop(features, clauses, pipeline))
        if whole.intent == "opt_out":
            if stopping == "stop" or not context.carrier_words:
                return whole
            whole = parts.as_reply(text)
        is_free_answer = context.takes_any_text or context.expect not in _PLANNED_AT
        if is_free_answer and self._takes_bookings and _gives_up_a_booking(chart, clauses, situation):
            unasked = replace(context, expect=None, options=(), takes_any_text=False)
            return self.understand(text, unasked)
        if self._takes_bookings and not is_free_answer and not whole.foreign_language and language.tag in self._offered:
            is_stopping = stopping == "doubt"
            Settler(Weigher(features, rules.requests, whole, situation)).settle(clauses, is_stopping=is_stopping)
            clauses = rejoined(clauses, chart)
            whole = Planner(Requests(text, chart, clauses, whole, parts, situation), is_stopping=is_stopping).plan()
        elif is_free_answer and self._takes_bookings and _tells_of_health(chart, parts.languages):
            # Staff get a note too, because they may not read the client's answers before the visit.
            whole = replace(whole, notes=(Note("grief" if chart.has("death") else "note", text),))
        return replace(whole, may_opt_out=True) if stopping == "doubt" else whole

    def chart(self, text: str, language: str) -> Chart:
        """All that the packs find in a text, for a reader of what `Meaning` has no place for."""
        _, _, chart, _ = self._read(text, self._offered_as(language))
        return chart

    def _read(self, text: str, so_far: str | None) -> tuple[Guess, list[Language], Chart, list[str]]:
        tokens = tokenize(text)
        guess, thread = self._detector.guess(text, tokens, so_far), so_far or self._offered[0]
        # Unless the guess is clear, the thread's language is tried first, and the others only for words it lacks.
        is_lone_word = sum(token.kind == "word" for token in tokens) == 1
        first = guess.language if guess.is_clear and not is_lone_word else thread
        order = dict.fromkeys((first, guess.language, thread, *self._candidates))
        languages = [self._languages[tag] for tag in order if tag in self._languages]
        reasons = [guess.reason] if guess.reason else []
        return guess, languages, Reader(languages, self._catalogue, reasons).read(tokens), reasons

    def _language_to_use(self, guess: Guess, rules: Interpretation, so_far: str | None) -> Guess:
        thread = so_far or self._offered[0]
        if rules.request and rules.intent == "set_language":
            span = rules.request.span
            asked = slot(span, "language") or "-".join(code for name, code in span.slots if name == "code")
            return Guess(offered, True) if (offered := self._offered_as(asked)) else Guess(thread, foreign=asked)
        if guess.language not in self._offered:
            return Guess(thread, foreign=guess.language if guess.is_clear else guess.foreign)
        # A tapback quotes our own words, and an automatic reply is in the phone's language.
        switches = guess.is_clear and guess.language != so_far and rules.intent not in FROM_A_MACHINE
        return Guess(guess.language, switches, guess.foreign)

    def _offered_as(self, tag: str | None) -> str | None:
        if tag is None or tag in self._offered:
            return tag
        return next((offered for offered in self._offered if base_of(offered) == base_of(tag)), None)


def _gives_up_a_booking(chart: Chart, clauses: Sequence[Clause], situation: Situation) -> bool:
    """Whether the rules and the pipeline both find a cancellation, which is then no answer to a free question."""
    is_likely = any(clause.chance(*ABSENCES, "limit") >= _LIKELY for clause in clauses)
    is_said = chart.has("cancel.phrases") or (chart.has("cannot_come") and not chart.has("unknown"))
    return is_likely and is_said and bool(situation.bookings)


def _tells_of_health(chart: Chart, languages: Sequence[Language]) -> bool:
    words = (token.text for token in chart.tokens if not token.typed.istitle())
    return chart.has("death") or any(language.kind_of(word) == "health" for word in words for language in languages[:1])
