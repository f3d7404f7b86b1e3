"""Tell a text that the rules have read in full, which needs no pipeline, from one that may hold more."""

from nlu.chart import Chart
from nlu.intents import PLEASANTRIES, SIDE_QUESTIONS, Request
from nlu.meaning import Context, Meaning

LONGEST = 12  # In words.
# These may hold words that no pack knows.
_WITH_NAMES = ("party", "companions", "attendee", "address")
_SAYS_NOTHING = ("courtesy", "filler", "yes", "approval", "no", "greeting.keywords")


def is_plain(chart: Chart, meaning: Meaning, requests: list[Request], context: Context) -> bool:
    if len(chart.content) <= 1 and (meaning.answer or meaning.choice or meaning.intent or meaning.has_details):
        return True
    if len(chart.content) > LONGEST or not _is_fully_read(chart):
        return False
    strong = {request.intent for request in requests if request.strength != "hints"} - set(PLEASANTRIES)
    if any(request.strength == "keywords" for request in requests) or meaning.stalls or meaning.picks:
        return True
    if len(strong) > 1 or "human" in strong or (chart.has("unwelcome") and "opt_out" not in strong):
        return False
    if meaning.intent in (*SIDE_QUESTIONS, "how_to_pay") or meaning.topic:
        return _is_one_thought(chart) and not chart.has("clock")
    if strong - {"book"} or chart.has("cannot_come"):
        return _is_one_thought(chart) and not (chart.has("cannot_come") and chart.has("part_of_day"))
    if meaning.answer or meaning.choice or context.expect:
        return bool(meaning.answer or meaning.choice or meaning.has_details or strong)
    is_negative = chart.has("negator") and not chart.has("exclusion", "exclusion_after")
    return bool(strong or meaning.services or (meaning.intent == "book" and meaning.when)) and not is_negative


def _is_fully_read(chart: Chart) -> bool:
    unknown = chart.covered("unknown") - chart.covered(*_WITH_NAMES)
    return not unknown and chart.covered(*chart.spans).issuperset(chart.content)


def _is_one_thought(chart: Chart) -> bool:
    idle = chart.covered(*_SAYS_NOTHING)
    return len({chart.clause[at] for at in chart.words if at not in idle}) <= 1 and not chart.has("and", "condition")
