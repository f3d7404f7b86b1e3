"""Texts that the rules have read in full, and that need no pipeline."""

from dataclasses import replace

from nlu.chart import Chart
from nlu.intents import PLEASANTRIES, SIDE_QUESTIONS, Request
from nlu.meaning import Context, Meaning, Note
from nlu.parts import Parts
from nlu.several import MOST_REQUESTS, each_request
from nlu.situation import Situation

# The most words in a plain text: if the rules account for all of them, and if they find only a request's phrase.
LONGEST, LONGEST_PHRASE = 16, 7
# Matches of these rules may hold names, which no pack knows.
_WITH_NAMES = ("party", "companions", "brought", "attendee", "address")
_QUESTIONS = SIDE_QUESTIONS | {"how_to_pay"}
_SAYS_NOTHING = ("courtesy", "filler", "yes", "approval", "no", "greeting.keywords")


def is_plain(chart: Chart, meaning: Meaning, requests: list[Request], context: Context) -> bool:
    is_a_question = meaning.intent in _QUESTIONS or bool(meaning.topic)
    is_a_reply = meaning.answer or meaning.choice
    if (is_a_question and is_a_reply) or _may_hide_another_meaning(chart, context):
        return False
    if meaning.everything and meaning.intent in (None, "book"):
        return True
    if len(chart.content) <= 1 and (is_a_reply or meaning.intent or meaning.has_details):
        return True
    if len(chart.content) > LONGEST:
        return False
    if any(request.strength == "keywords" for request in requests) or meaning.stalls or meaning.picks:
        return _is_fully_read(chart)
    return _is_plain_sentence(chart, meaning, requests, context)


def _may_hide_another_meaning(chart: Chart, context: Context) -> bool:
    """True of a cancellation in a free answer, of news of a death, and of one day that corrects another."""
    if context.expect == "text" and chart.has("cannot_come", "cancel.phrases"):
        return True
    return chart.has("death") or (chart.has("retraction", "correction") and len(chart.tile("date")) > 1)


def _is_plain_sentence(chart: Chart, meaning: Meaning, requests: list[Request], context: Context) -> bool:
    strong = {request.intent for request in requests if request.strength != "hints"}.difference(PLEASANTRIES)
    # A complaint is worded like a request for a person, and a request to stop needs a second opinion.
    if strong & {"human", "opt_out"} or (chart.has("unwelcome") and not strong):
        return False
    if meaning.intent in _QUESTIONS or meaning.topic:
        return len(strong) <= 1 and _is_plain_question(chart)
    if strong - {"book"} or chart.has("cannot_come"):
        return _is_plain_request(chart, meaning, strong, context)
    if not (_is_fully_read(chart) or _only_names_a_visit(chart, meaning, context)):
        return False
    if meaning.answer or meaning.choice:
        return not chart.has("open_question")
    if context.expect:
        return bool(meaning.has_details or strong)
    return _only_asks_to_book(chart, meaning, requests, strong)


def _is_plain_question(chart: Chart) -> bool:
    is_brief = len(chart.content) <= LONGEST_PHRASE and chart.has("question")
    return _is_one_clause(chart) and not chart.has("clock") and (is_brief or _is_fully_read(chart))


def _is_plain_request(chart: Chart, meaning: Meaning, strong: set[str], context: Context) -> bool:
    is_read = len(chart.content) <= LONGEST_PHRASE or (len(strong) <= 1 and _is_fully_read(chart))
    may_be_a_limit = chart.has("cannot_come") and chart.has("part_of_day")
    is_beside_an_answer = meaning.answer == "yes" and meaning.intent != context.confirming
    return is_read and _is_one_clause(chart) and not (may_be_a_limit or is_beside_an_answer)


def _only_asks_to_book(chart: Chart, meaning: Meaning, requests: list[Request], strong: set[str]) -> bool:
    is_negative = chart.has("negator") and not chart.has("exclusion", "exclusion_after")
    if is_negative or chart.has("correction") or any(each.intent not in ("book", *PLEASANTRIES) for each in requests):
        return False
    names_who = meaning.party and not chart.has("question")
    return bool(strong or meaning.services or names_who or (meaning.intent == "book" and meaning.has_details))


def read_plainly(text: str, whole: Meaning, parts: Parts) -> Meaning:
    """A text that says one thing may still name several services, or mean more to a client who is booked."""
    if whole.picks or (whole.everything and parts.context.expect == "choice" and not whole.intent):
        return Situation(parts.context).each_picked(whole)
    if whole.intent == "reschedule" and parts.context.bookings and not parts.context.is_arranging:
        return Situation(parts.context).as_a_move(whole, is_outright=True)
    if whole.intent == "price" and not whole.services and parts.context.confirming == "cancel":
        return replace(whole, intent="refund_policy")  # "What's the fee?"
    agrees = whole.answer == "yes" and parts.context.expect is not None
    if whole.intent not in (None, "book", "more", "waitlist") or not whole.has_details or agrees:
        return whole
    return _against_their_bookings(text, each_request(parts, text, whole), parts)


def _against_their_bookings(text: str, wish: Meaning, parts: Parts) -> Meaning:
    chart, situation = parts.chart(text), Situation(parts.context)
    if len(wish.also) >= MOST_REQUESTS:
        return Meaning(language=wish.language, notes=(Note("many requests", text),), confidence=1)
    is_only_a_day = not (wish.services or wish.when.windows or wish.when.shift or chart.has("book.phrases", "addition"))
    if is_only_a_day and wish.when.dates and not situation.is_asked and situation.fitting(wish.when):
        return replace(wish, intent="my_bookings", asks_for_action=False)  # "About tomorrow..."
    if not wish.choice and situation.implies_a_move(wish, chart):
        return situation.as_a_move(wish, is_outright=False)
    return situation.as_an_addition(wish, chart)


def _is_fully_read(chart: Chart) -> bool:
    unknown = chart.covered("unknown") - chart.covered(*_WITH_NAMES)
    return not unknown and chart.covered(*chart.spans).issuperset(chart.content)


def _only_names_a_visit(chart: Chart, meaning: Meaning, context: Context) -> bool:
    """From a client with no booking, a service and a day among common words can only ask for one."""
    if not (meaning.intent in (None, "book") and meaning.services and meaning.when.dates and context.bookings):
        return False
    return not chart.has("unknown", "open_question") and _is_one_clause(chart) and not context.bookings()


def _is_one_clause(chart: Chart) -> bool:
    idle = chart.covered(*_SAYS_NOTHING)
    return len({chart.clause[at] for at in chart.words if at not in idle}) <= 1 and not chart.has("and", "condition")
