"""Yes, no or neither. A wrong yes costs most, so a yes needs a clear word and no sign of doubt."""

from datetime import time
from typing import Literal, NamedTuple

from nlu.automaton import Span
from nlu.details import Details
from nlu.intents import GIVING_UP, PLEASANTRIES, SIDE_QUESTIONS
from nlu.meaning import Context, Option
from nlu.stance import Stance

# Asking for one of these intents turns down whatever was proposed.
DECLINING = frozenset({"cancel", "start_over", "change", "more", "reschedule"})
# Before one of these, an "ok" is only a way to begin the sentence.
DIVERTING = DECLINING | {"human", "extend", "waitlist", "leave_waitlist", "skip", "skip_date", "change_party"}
# The details in these are about something other than the proposal.
ASIDES = SIDE_QUESTIONS | {"cancel", "skip_date", "running_late", "human"}
LONGEST_OBJECTION = 9  # In words. In a longer text, a "not" may be about anything.
LONGEST_CORRECTION = 4  # Likewise for a "prefer" or "different" that names nothing.
LATE = time(23, 59)  # Where the window of "after 5" ends.


class Answer(NamedTuple):
    value: Literal["yes", "no"] | None = None
    corrects: bool = False
    reason: str | None = None


def read_answer(stance: Stance, details: Details, intent: str | None, context: Context) -> Answer:
    agreed, declined = stance.leading("yes", "approval"), stance.leading("no", "refusal")
    is_asked = context.expect == "yes_no"
    if details.party_change or intent == "change_party":
        return Answer(reason="no answer: changes who is coming")
    if is_asked and _corrects(stance, details, intent, context, agreed):
        return Answer("no", True, "no: asks for something else")
    if context.expect is None and intent not in (None, *PLEASANTRIES) and (declined or not _is_firm(agreed)):
        return Answer()
    doubt = stance.doubt()
    if refusal := _refusal(stance, agreed, declined, doubt, is_asked=is_asked):
        return refusal
    hedges = ("negator", "refusal") if _is_firm(agreed) else ("negator", "refusal", "correction")
    if against := doubt or (agreed and (stance.condition() or stance.stated(*hedges))):
        return Answer(reason=f"no answer: {stance.chart.quote(against)} leaves doubt")
    if agreed and _still_agrees(agreed, intent, context):
        return Answer("yes", reason=f"yes: {stance.chart.quote(agreed)}")
    if not is_asked:
        return Answer()
    if intent in DIVERTING:
        return _answer_by_request(stance, details, intent, context)
    return _answer_by_objection(stance, details, intent)


def _refusal(stance: Stance, yes: Span | None, no: Span | None, doubt: Span | None, *, is_asked: bool) -> Answer | None:
    """A no counts unless a doubt comes before it. If a firm yes follows it at once, the text is no answer."""
    if yes and no and yes.start < no.start and no.start in stance.harmless:
        no = None
    if yes or (is_asked and not doubt):
        no = no or stance.stated("no")
    if not no or (doubt and doubt.start < no.start):
        return None
    if yes and _is_firm(yes) and no.start + 1 == no.end <= yes.start <= no.end + 1:
        return Answer(reason=f"no answer: both {stance.chart.quote(no)} and {stance.chart.quote(yes)}")
    return Answer("no", reason=f"no: {stance.chart.quote(no)}")


def _answer_by_objection(stance: Stance, details: Details, intent: str | None) -> Answer:
    chart, objection = stance.chart, stance.stated("negator", "refusal")
    if not objection and len(chart.content) <= LONGEST_CORRECTION:
        objection = stance.stated("correction")
    is_brief = len(chart.content) <= LONGEST_OBJECTION and not details and intent not in ASIDES
    return Answer("no", reason=f"no: {chart.quote(objection)}") if objection and is_brief else Answer()


def _is_firm(agreed: Span | None) -> bool:
    return agreed is not None and agreed.name == "yes"


def _still_agrees(agreed: Span, intent: str | None, context: Context) -> bool:
    """Whether the yes stands, given what else the text asks for."""
    if intent is None or intent == context.confirming:
        return True
    if intent in ("how_to_pay", "refund_policy"):  # "Ok, can I pay cash?" must not charge a saved card.
        return False
    if intent == "price":  # "Ok, how much?" has not agreed to pay.
        return _is_firm(agreed)
    return intent not in DIVERTING or (intent, context.confirming) == ("skip_date", "cancel")


def _answer_by_request(stance: Stance, details: Details, intent: str | None, context: Context) -> Answer:
    if intent == context.confirming:
        is_plain = not (stance.asked or stance.first("condition", "negator"))
        return Answer("yes", reason=f"yes: asks for {intent} again") if is_plain else Answer()
    about_another_booking = intent == "cancel" and (details or stance.asked)
    if intent in DECLINING and not about_another_booking:
        return Answer("no", reason=f"no: asks for {intent}")
    return Answer()


def _corrects(stance: Stance, details: Details, intent: str | None, context: Context, agreed: Span | None) -> bool:
    adds_more = intent not in GIVING_UP and _adds_people_or_dates(stance, details)
    if not details and not adds_more:
        return False
    changing = stance.first("correction") is not None
    if agreed and not (changing or adds_more or details.when) and stance.names_only_faintly:  # "Yes, my dog too"
        return False
    if _is_about_something_else(stance, details, intent, context):
        return False
    if adds_more:
        return True
    if proposals := [option for option in context.options if option != Option(label=option.label)]:
        return not any(_restates(details, option) for option in proposals)
    # With nothing to compare, only a firm yes that asks for nothing can be repeating the proposal.
    return changing or not _is_firm(agreed) or intent == "book" or stance.condition() is not None


def _adds_people_or_dates(stance: Stance, details: Details) -> bool:
    if details.attendees or details.when.each_date or details.when.weekly:
        return True
    # "Yes, just me" may only repeat the proposal; "yes but just me" does not.
    return bool(stance.first("condition", "correction") if details.party == 1 else details.party)


def _is_about_something_else(stance: Stance, details: Details, intent: str | None, context: Context) -> bool:
    if (intent in ASIDES and intent != context.confirming) or details.topic:
        return not stance.states_a_time
    if intent in ("book", "reschedule") or stance.first("correction"):
        return False
    return bool(stance.asks_for_facts or (stance.asked and not stance.subject)) and not stance.states_a_time


def _restates(details: Details, option: Option) -> bool:
    """A 6:15 start is in the window of "6pm", but an "ok, 6pm" has not agreed to it."""
    when = details.when
    is_exact = when.times and when.times == tuple(window.first for window in when.windows if window.last < LATE)
    return details.fit(option) and not (is_exact and option.start and option.start.time() not in when.times)
