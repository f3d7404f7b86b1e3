"""Choose what a text asks for, from the intents' keywords, phrases and hints."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from nlu.automaton import Span
from nlu.chart import Chart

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
# These stand beside a topic or a yes. "Where do I park?" wants only the owner's answer, not the address too.
CALLS_FOR_ACTION = frozenset({"book", "cancel", "reschedule", "human", "running_late", "waitlist"})
CONFIDENCE = {"keywords": 1.0, "phrases": 0.9, "hints": 0.7}


class Request(NamedTuple):
    intent: str
    strength: str  # A key of CONFIDENCE.
    span: Span


def rank_intents(names: Iterable[str]) -> dict[str, int]:
    known = set(names)
    own = sorted(known.difference(URGENT, REQUESTS, PLEASANTRIES))
    return {name: rank for rank, name in enumerate((*URGENT, *own, *REQUESTS, *PLEASANTRIES)) if name in known}


def find_requests(chart: Chart, ranks: Mapping[str, int]) -> list[Request]:
    """Every intent that the text shows, the likeliest first."""
    requests = []
    for name, spans in chart.spans.items():
        intent, _, strength = name.rpartition(".")
        if strength == "keywords":
            matches = [span for span in spans if chart.is_whole(span)]
        elif strength in CONFIDENCE:
            void = chart.covered(f"{intent}.unless")
            matches = [span for span in spans if void.isdisjoint(range(span.start, span.end))]
            if void and strength == "hints":
                continue
        else:
            continue
        if matches:
            requests.append(Request(intent, strength, max(matches, key=lambda span: span.end - span.start)))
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


def without_carrier_words(chart: Chart, requests: list[Request]) -> list[Request]:
    """Off the phone network, a bare "cancel" or "quit" means only what it says."""
    cancels = [Request("cancel", "keywords", span) for span in chart.find("carrier_cancel") if chart.is_whole(span)]
    if cancels or any(map(chart.is_whole, chart.find("carrier_word"))):
        return cancels + [request for request in requests if request.intent != "opt_out"]
    return requests
