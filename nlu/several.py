"""Split a request for several things, so that each has its own details and shares the rest."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from nlu.chart import Chart, slot
from nlu.details import clearly_named
from nlu.meaning import ANY_TIME, Meaning, Note, When
from nlu.parts import Parts
from nlu.pieces import ruled_out

MOST_REQUESTS = 5


def each_request(parts: Parts, words: str, together: Meaning) -> Meaning:
    """`together` is how the words read as one request. The result is the first of them, with the rest in `also`."""
    chart = parts.chart(words)
    by_service = len(chart.mentions) > 1 and (_request_starts(chart, "service") or _request_starts(chart, "variant"))
    if not (starts := by_service or (len(together.attendees) > 1 and _starts_by_person(chart))):
        return together
    # Reading one request more than the limit is enough to show that there are too many.
    edges = [0, *(chart.tokens[at].start for at in starts[:MOST_REQUESTS]), len(words)]
    requests = _sharing([_read(parts, words[start:end]) for start, end in pairwise(edges)])
    # A standing booking is for one service, so staff are asked to arrange the others.
    is_standing = any(each.when.weekly or each.when.every_weeks for each in requests)
    first, *others = requests[:1] if is_standing else _each_date_apart(requests)
    return replace(
        first,
        intent=together.intent,
        asks_for_action=together.asks_for_action,
        answer="no" if parts.context.expect == "yes_no" and parts.context.is_arranging else None,
        corrects=parts.context.is_arranging,
        topic=together.topic,
        reasons=together.reasons,
        also=tuple(others),
        notes=(Note("many requests", words),) if is_standing else (),
    )


def _read(parts: Parts, words: str) -> Meaning:
    """A part that is "for me" must not take its people from the others."""
    request = parts.alone(words, "book")
    return replace(request, party=request.party or 1) if parts.chart(words).has("for_sender") else request


def _starts_by_person(chart: Chart) -> list[int]:
    """Where the next person's request begins in "for Max on Tuesday and for Bella on Wednesday"."""
    people = [span for span in chart.tile("party") if slot(span, "name")]
    times = chart.starts("date") | chart.starts("clock")
    has_a_time = [not times.isdisjoint(range(first.end, second.start)) for first, second in pairwise(people)]
    is_each_timed = all(has_a_time) and bool(people) and max(times, default=0) >= people[-1].end
    return [span.start for span in people[1:]] if is_each_timed else []


def _request_starts(chart: Chart, kind: str) -> list[int]:
    """Where each request after the first begins. There are none in a text that asks for either of two things."""
    named = clearly_named(chart, kind)
    unwanted = ruled_out(chart, named)
    ids: dict[tuple[int, int], set[str]] = {}  # By where they are named.
    for each in named:
        if each.start not in unwanted:
            ids.setdefault((each.start, each.end), set()).add(each.id)
    unbroken = chart.inside("party", "mention", "date", "clock_range")
    joins, choices = chart.starts("and") - unbroken, chart.starts("or")
    counted = {span.end for span in chart.find("<number>") if slot(span, "number") == "1"}
    times = chart.starts("date") | chart.starts("clock")
    starts, seen = [], set[str]()
    for first, second in pairwise(sorted(ids)):
        seen |= ids[first]
        between = range(first[1], second[0])
        if first[1] > second[0] or ids[second] & seen:
            continue
        pauses = [at + 1 for at in between if chart.tokens[at].kind == "pause" and at not in unbroken]
        if joined := joins.intersection(between):
            starts.append(max(joined))
        elif not choices.isdisjoint(between):
            return []
        elif pauses:
            starts.append(pauses[-1])
        elif {first[0], second[0]} <= counted or (not times.isdisjoint(between) and max(times) >= second[1]):
            starts.append(second[0])
    return starts


def _sharing(requests: list[Meaning]) -> list[Meaning]:
    """A detail that only one request names applies to all: "bath and nails for Cooper tomorrow with Sam"."""
    by_variant = sum(bool(each.services) for each in requests) <= 1
    for names in (("services",), ("staff",), ("variant",), ("party", "attendees")):
        naming = [each for each in requests if getattr(each, names[0])]
        if len(naming) == 1:
            requests = [replace(each, **{name: getattr(naming[0], name) for name in names}) for each in requests]
    if by_variant:  # "2 dogs, one small and one large" is not two of each.
        requests = [replace(each, party=None) for each in requests]
    return _sharing_times(requests)


def _sharing_times(requests: list[Meaning]) -> list[Meaning]:
    timed = [each.when for each in requests if each.when]
    if len(timed) <= 1:
        first, *others = (replace(each, when=ANY_TIME) for each in requests)
        return [replace(first, when=timed[0]) if timed else first, *others]
    dates = next((when.dates for when in timed if when.dates), ())
    shared: list[Meaning] = []
    for each in requests:
        when = replace(each.when, dates=each.when.dates or dates)
        follows = bool(shared) and when.dates == dates and not when.windows
        shared.append(replace(each, when=ANY_TIME if follows else when))
        dates = when.dates
    return shared


def _each_date_apart(requests: Sequence[Meaning]) -> list[Meaning]:
    """In "bath and nails on Monday and Friday" each day has both."""
    visits: list[list[Meaning]] = []
    for each in requests:
        if each.when or not visits:
            visits.append([])
        visits[-1].append(each)
    return [
        each
        for first, *following in visits
        for when in _dates_of(first.when)
        for each in (replace(first, when=when), *following)
    ]


def _dates_of(when: When) -> list[When]:
    if not when.each_date:
        return [when]
    own, single = dict(when.own_windows), replace(when, each_date=False, own_windows=())
    return [replace(single, dates=(day,), windows=own.get(day, when.windows)) for day in when.dates]
