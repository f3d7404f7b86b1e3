"""The readings that cost most when they are wrong: a request to stop, and a yes that cancels, pays or consents."""

from dataclasses import replace
from typing import Literal

from rapidfuzz.distance import OSA

from nlu.chart import Chart
from nlu.intents import Request
from nlu.meaning import Context, Meaning

# The least chance of a request to stop, as the pipeline gives it, at which the rules' own finding is obeyed.
TO_OBEY = {"phrases": 0.5, "hints": 0.8}
# The least at which to pause and ask: with a finding of the rules, and with none.
TO_PAUSE_ON_A_RULE, TO_PAUSE = 0.05, 0.25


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
    is_signed = chart.tokens[rest[0]].typed.istitle() and all(each.kind != "service" for each in chart.mentions)
    return stands_alone or is_signed


def is_nearly_stop(chart: Chart) -> bool:
    """True of a lone word that no pack has and that is one slip from STOP, such as "Stoo"."""
    return len(chart.words) == 1 and chart.has("unknown") and OSA.distance(chart.tokens[chart.words[0]].text, "stop") == 1


def judge_stop(found: Request | None, chance: float) -> Literal["stop", "doubt"] | None:
    """`found` is the rules' request to opt out, if they found one. A guess alone never unsubscribes anyone."""
    if found and chance >= TO_OBEY.get(found.strength, 0):
        return "stop"
    return "doubt" if chance >= (TO_PAUSE_ON_A_RULE if found else TO_PAUSE) else None


def with_a_clear_answer(meaning: Meaning, chart: Chart, context: Context) -> Meaning:
    """Where a yes would cancel, pay or consent, it counts only in words that can mean nothing else."""
    is_cancelling = context.confirming == "cancel"
    if context.expect != "yes_no" or not (context.is_binding or is_cancelling):
        return meaning
    asks_again = chart.has(f"{context.confirming}.phrases", f"{context.confirming}.keywords", f"{context.confirming}.hints")
    if is_cancelling and chart.has("coming") and meaning.intent not in ("cancel", "reschedule") and not asks_again:
        # "Yes, I'll be there" may be meant either way.
        answer: Literal["no"] | None = None if chart.has("clear_yes") else "no"
        reasons = (*meaning.reasons, "they say that they are coming")
        return replace(meaning, answer=answer, intent=None if answer else "acknowledge", reasons=reasons)
    if meaning.answer != "yes" or chart.has("clear_yes") or asks_again:
        return meaning
    reasons = (*meaning.reasons, "no answer: this needs a plain yes")
    return replace(meaning, answer=None, intent=meaning.intent or "acknowledge", reasons=reasons)
