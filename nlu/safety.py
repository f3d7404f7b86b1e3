"""The readings that cost most when they are wrong: a request to stop, and a yes that cancels, pays or consents."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from rapidfuzz.distance import OSA

from nlu.chart import Chart
from nlu.clauses import Clause
from nlu.features import Features
from nlu.intents import CONFIDENCE, Request
from nlu.meaning import ANY_TIME, Context, Meaning
from nlu.pipeline import Pipeline

# The least chance of a request to stop, as the pipeline gives it, at which the rules' own finding is obeyed.
TO_OBEY, TO_OBEY_A_HINT = 0.6, 0.8
# The least chance at which to pause and ask: if the rules matched, if the text only mentions messages, and otherwise.
TO_PAUSE_ON_A_RULE = {"phrases": 0.005, "hints": 0.05}
TO_PAUSE, TO_PAUSE_ALONE = 0.35, 0.45
# The packs' kinds of word, of which a request to stop nearly always has one.
ABOUT_MESSAGES = frozenset({"message", "junk", "send", "receive", "record", "phone", "pester", "peace", "law"})


def opens_with_stop(chart: Chart) -> bool:
    """True of STOP when it is repeated, signed, or given in place of a name."""
    if not chart.has("stop_word") or not chart.content:
        return False
    stops, first = chart.covered("stop_word"), chart.content[0]
    if first not in stops or chart.has("opt_out.unless"):
        return False
    rest = [at for at in chart.content if at not in stops]
    if not rest or chart.covered("signature").issuperset(rest):
        return True
    if chart.has("date", "clock", "amendment", "correction"):  # "Stop, I meant friday"
        return False
    stands_alone = chart.clause[first] < rest[0]
    is_signed = chart.tokens[rest[0]].typed.istitle() and not chart.mentions_of("service")
    return stands_alone or is_signed


def is_nearly_stop(chart: Chart) -> bool:
    """True of a lone word that no pack has and that is one slip from STOP, such as "Stoo"."""
    is_one_unknown_word = len(chart.words) == 1 and chart.has("unknown")
    return is_one_unknown_word and OSA.distance(chart.tokens[chart.words[0]].text, "stop") == 1


def chance_of_stop(features: Features, clauses: Sequence[Clause], pipeline: Pipeline) -> float:
    """The mean of three estimates that make different mistakes: from the text, its clauses, and their acts."""
    parts = [features.of_stretch(clause.tokens) for clause in clauses] if len(clauses) > 1 else []
    whole, *each = pipeline.chances_of_stop([features.of_whole_text(), *parts])
    return (whole + max(each, default=whole) + max(clause.chance("stop") for clause in clauses)) / 3


def judge_stop(features: Features, request: Request | None, chance: float) -> Literal["stop", "doubt"] | None:
    """`request` is what the rules take the text to ask for. A guess alone never unsubscribes anyone."""
    chart, is_about_messages = features.chart, not ABOUT_MESSAGES.isdisjoint(features.kinds)
    if request is None or request.intent != "opt_out":
        return "doubt" if _may_be_a_stop(chart, request, chance, is_about_messages=is_about_messages) else None
    if chart.is_whole(request.span) or chart.has("certain_stop"):
        return "stop"
    if chart.has("wants_fewer"):
        return None
    # A hint such as "take me off" or "stop" must be all of its clause, and not "if she is scared, just stop".
    stands_alone = chart.tokens[request.span.start - 1].kind == chart.tokens[request.span.end].kind == "pause"
    is_clear = request.strength == "phrases" or is_about_messages or (stands_alone and chance >= TO_OBEY_A_HINT)
    # Someone who writes "wrong person, see you Saturday" has sent us a text that was meant for a friend.
    is_a_slip = chart.has("misdirected") and chart.has("coming", "date", "clock", "mention")
    if is_clear and chance >= TO_OBEY and not is_a_slip and not chart.has("opt_out.unless", "doubt_of_stop"):
        return "stop"
    return "doubt" if chance >= TO_PAUSE_ON_A_RULE[request.strength] else None


def _may_be_a_stop(chart: Chart, request: Request | None, chance: float, *, is_about_messages: bool) -> bool:
    if chart.has("opt_out.unless", "wants_fewer"):  # "Don't stop texting me"
        return False
    if is_about_messages or chart.has("unwelcome"):
        return chance >= TO_PAUSE
    return chance >= TO_PAUSE_ALONE and not (request and request.intent in ("book", "more", "reschedule"))


def with_a_clear_answer(meaning: Meaning, chart: Chart, context: Context) -> Meaning:
    """Where a yes would cancel, pay or consent, it counts only in words that can mean nothing else."""
    is_cancelling = context.confirming == "cancel"
    if context.expect != "yes_no" or not (context.is_binding or is_cancelling):
        return meaning
    asks_again = chart.has(*(f"{context.confirming}.{strength}" for strength in CONFIDENCE))
    wants_no_change = meaning.intent not in ("cancel", "reschedule") and not asks_again
    if is_cancelling and chart.has("coming") and wants_no_change:
        reasons = (*meaning.reasons, "they say that they are coming")
        return replace(meaning, answer="no", intent=None, services=(), when=ANY_TIME, corrects=False, reasons=reasons)
    if is_cancelling and chart.has("cannot_come") and meaning.answer == "no" and meaning.intent in (None, "cancel"):
        return replace(meaning, answer=None, intent="cancel")  # "I can't make it" is no reason to keep the booking.
    if meaning.answer != "yes" or _leads_with_a_clear_yes(chart) or asks_again:
        return meaning
    reasons = (*meaning.reasons, "no answer: this needs a plain yes")
    return replace(meaning, answer=None, intent=meaning.intent or "acknowledge", reasons=reasons)


def _leads_with_a_clear_yes(chart: Chart) -> bool:
    """In the middle of a clause, a word for yes may be only a filler."""
    openers = chart.covered("courtesy", "approval")
    return any(chart.tokens[at - 1].kind == "pause" or at - 1 in openers for at in chart.starts("clear_yes"))
