"""When a learned guess may speak for a text that the rules made nothing of, and how far it is trusted."""

from dataclasses import replace
from itertools import groupby

from nlu.chart import Chart
from nlu.guessing import Guesser
from nlu.intents import PLEASANTRIES
from nlu.language import Language
from nlu.meaning import Context, Meaning
from nlu.symbols import NO_INTENT

# The least probability at which to opt out, to tell staff of a possible opt-out, and to take another intent.
TO_OPT_OUT, TO_TELL_STAFF, TO_ASK = 0.95, 0.5, 0.8
SHORTEST, LONGEST = 3, 40  # In words.
# Among a pack's `word_kinds`.
NEGATING = "not"
REFUSING = frozenset({"end", "remove", "pester", "peace"})
OF_BEING_TEXTED = frozenset({"message", "junk", "send", "record", "phone", "you"})


def with_guess(meaning: Meaning, chart: Chart, context: Context, language: Language) -> Meaning:
    if not (_may_guess(chart, context) and _is_unsettled(meaning, chart) and language.guesser):
        return meaning
    intent, probability, clues = language.guesser.guess([chart.tokens[at].text for at in chart.words])
    reasons = (*meaning.reasons, f"like the examples of {intent} ({probability:.0%}): {', '.join(clues)}")
    if intent == "opt_out":
        clauses = _kinds_by_clause(chart, language.guesser)
        if probability < TO_TELL_STAFF or not any(kinds & OF_BEING_TEXTED for kinds in clauses):
            return meaning
        if probability < TO_OPT_OUT or not _plainly_refuses(chart, clauses):
            return replace(meaning, may_opt_out=True, reasons=reasons)
        bare = Meaning(language=meaning.language, switches_language=meaning.switches_language)
        return replace(bare, intent=intent, confidence=round(probability, 2), reasons=reasons)
    if intent == NO_INTENT or probability < TO_ASK or context.expect or meaning.intent or meaning.answer:
        return meaning
    # A guess gives nothing up: the client is shown their bookings, and how to cancel one.
    intent = "my_bookings" if intent == "cancel" else intent
    return replace(meaning, intent=intent, confidence=round(probability, 2), reasons=reasons)


def _may_guess(chart: Chart, context: Context) -> bool:
    is_free_answer = context.takes_any_text or context.expect in ("name", "text")
    return context.carrier_words and not is_free_answer and SHORTEST <= len(chart.content) <= LONGEST


def _is_unsettled(meaning: Meaning, chart: Chart) -> bool:
    if meaning.answer == "yes" or meaning.choice or meaning.number or meaning.foreign_language:
        return False
    if meaning.may_opt_out:
        return meaning.intent in (None, *PLEASANTRIES)
    has_details = meaning.when or meaning.party or meaning.attendees or meaning.audience or chart.mentions
    is_an_answer = meaning.corrects or meaning.stalls or meaning.everything or meaning.picks_several
    return not (meaning.intent or has_details or is_an_answer or chart.says_only("no", "refusal", "filler"))


def _kinds_by_clause(chart: Chart, guesser: Guesser) -> list[set[str | None]]:
    clauses = groupby(chart.words, key=chart.clause.__getitem__)
    return [{guesser.kind_of(chart.tokens[at].text) for at in clause} for _, clause in clauses]


def _plainly_refuses(chart: Chart, clauses: list[set[str | None]]) -> bool:
    """Nearly an opt-out's words are in "why no more texts?", "send me more texts" and "do not delete my number"."""
    if chart.has("opt_out.unless", "open_question") or any("?" in token.typed for token in chart.tokens):
        return False
    refusals = [(NEGATING in kinds) + bool(REFUSING & kinds) for kinds in clauses]
    return max(refusals) == 1  # Two in one clause may undo each other.
