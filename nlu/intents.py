"""Choose what a text asks for, from the intents' keywords, phrases and hints."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from nlu.automaton import Span
from nlu.chart import Chart, positions
from nlu.meaning import Context
from nlu.people import is_leaving

# When a text has several, the earliest here wins. A workspace's own intents come straight after these.
URGENT = ("reaction", "auto_reply", "stop_offers", "opt_out", "opt_in", "help", "human")
REQUESTS = (
    "set_language",
    "fewer_reminders",
    "leave_waitlist",
    "waitlist_position",
    "change_party",
    "skip_date",
    "cancel",
    "reschedule",
    "running_late",
    "waitlist",
    "extend",
    "my_bookings",
    "price",
    "teachers",
    "more",
    "book",
    "hours",
    "address",
    "timetable",
    "start_over",
    "change",
    "skip",
)
PLEASANTRIES = ("thanks", "greeting", "acknowledge")

FROM_A_MACHINE = frozenset({"reaction", "auto_reply"})
SIDE_QUESTIONS = frozenset({"price", "teachers", "hours", "address", "my_bookings", "waitlist_position", "help"})
# These are about a booking that the client already has, and so pick nothing from a list of things to book.
GIVING_UP = frozenset({"cancel", "skip_date", "leave_waitlist"})
# These are carried out even beside a topic or a yes. Other intents are not: "Where do I park?" needs no address.
CALLS_FOR_ACTION = frozenset({"book", "cancel", "reschedule", "human", "running_late", "waitlist"})
LEAVING_A_QUESTION = frozenset({*URGENT, "skip", "start_over"})
BRIEF = 4  # In words.
CONFIDENCE = {"keywords": 1.0, "phrases": 0.9, "hints": 0.7}


class Request(NamedTuple):
    intent: str
    strength: str  # A key of CONFIDENCE.
    span: Span


def rank_intents(names: Iterable[str]) -> dict[str, int]:
    known = set(names)
    own = sorted(known.difference(URGENT, REQUESTS, PLEASANTRIES))
    return {name: rank for rank, name in enumerate((*URGENT, *own, *REQUESTS, *PLEASANTRIES)) if name in known}


def find_requests(chart: Chart, context: Context, ranks: Mapping[str, int], *, is_part: bool) -> list[Request]:
    """Every intent that the text shows and that counts at the open question, the likeliest first."""
    requests = _matched(chart, ranks)
    if is_part or not context.carrier_words:
        requests = _without_carrier_words(chart, requests)
    return [request for request in requests if _applies(chart, context, request)]


def _matched(chart: Chart, ranks: Mapping[str, int]) -> list[Request]:
    requests = []
    for name, spans in chart.spans.items():
        intent, _, strength = name.rpartition(".")
        if strength not in CONFIDENCE:
            continue
        if strength == "keywords":
            spans = [span for span in spans if chart.is_whole(span)]
        elif void := chart.covered(f"{intent}.unless"):
            spans = [] if strength == "hints" else [span for span in spans if void.isdisjoint(positions([span]))]
        if spans:
            requests.append(Request(intent, strength, max(spans, key=lambda span: span.end - span.start)))
    return sorted(
        requests,
        key=lambda each: (
            each.intent not in FROM_A_MACHINE,
            each.intent not in ("stop_offers", "opt_out") or each.strength == "hints",
            each.intent in PLEASANTRIES,
            -CONFIDENCE[each.strength],
            ranks[each.intent],
        ),
    )


def _without_carrier_words(chart: Chart, requests: list[Request]) -> list[Request]:
    """Off the phone network, a bare "cancel" or "quit" is not an opt-out."""
    cancels = [Request("cancel", "keywords", span) for span in chart.find("carrier_cancel") if chart.is_whole(span)]
    if cancels or any(map(chart.is_whole, chart.find("carrier_word"))):
        return cancels + [request for request in requests if request.intent != "opt_out"]
    return requests


def _applies(chart: Chart, context: Context, request: Request) -> bool:
    if request.intent == "opt_out":
        return _is_opting_out(chart, context, request)
    if request.intent == "change_party" and not _is_about_a_booking(chart, context, request):
        return False
    if context.expect == "yes_no" and (request.intent, request.strength) == ("more", "hints"):
        return len(chart.content) <= BRIEF  # In a longer text, a hint is too weak to turn an offer down.
    if context.expect != "text":
        return True
    # The reply to a free question can say anything, so another request has to be most of it.
    if request.intent in PLEASANTRIES or request.strength == "hints":
        return False
    length = request.span.end - request.span.start
    return request.intent in LEAVING_A_QUESTION or (length > 1 and length * 3 >= len(chart.content))


def _is_opting_out(chart: Chart, context: Context, request: Request) -> bool:
    if request.strength == "hints":  # The "stop" of "stop, I meant friday" is no opt-out.
        return not chart.has("date", "clock") and all(each.kind == "staff" for each in chart.mentions)
    # Asked which booking to cancel, "cancel all" is an answer.
    is_asked_which = context.expect == "choice" and context.confirming == "cancel"
    answers = request.strength == "keywords" and {"everything", "cancel.phrases"} <= chart.spans.keys()
    return not (is_asked_which and answers)


def _is_about_a_booking(chart: Chart, context: Context, change: Request) -> bool:
    """Whether a change of party is to a booking already made, and not to one that is being asked for."""
    if context.confirming == "book":
        return False
    if is_leaving(change.span):
        return True
    leads_with_service = any(each.kind == "service" and each.end <= change.span.start for each in chart.mentions)
    is_new = "<my>" not in chart.spans and (leads_with_service or "book.phrases" in chart.spans)
    return context.expect in (None, "yes_no", "name") and not is_new
