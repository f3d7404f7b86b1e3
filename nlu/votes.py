"""Which of the times on offer a text says will work."""

import re
from collections.abc import Collection
from itertools import pairwise

from nlu.chart import Chart, positions, slot, tile
from nlu.meaning import Context, Option, When
from nlu.pieces import JOINS, MOMENTS
from nlu.places import places_of
from nlu.understander import Understander

_AGAINST = ("no", "negator", "refusal", "exclusion", "exclusion_after", "cannot_come")


def read_votes(understander: Understander, text: str, context: Context) -> dict[int, bool]:
    """Whether each of the options that the text speaks of works, by its number. Empty if it leaves any doubt."""
    text = re.sub(r"\b1 ?[-–] ?3\b", "1 2 3", text)
    chart, numbers = understander.chart(text, context.language or ""), range(1, len(context.options) + 1)
    if chart.find("doubt") or text.rstrip().endswith("?") or "://" in text:
        return {}
    picks = _picks(understander, chart, text, context)
    if any(not named or not set(named) <= set(numbers) for named in picks.values()):
        return {}
    verdicts = _verdicts(chart)
    for everything in chart.tile("everything"):
        if verdicts.get(everything.start - 1) is False:  # "Not all of them"
            return {}
        if not any(at < everything.start for at in picks):  # In "1 and 2 are both fine" it adds nothing.
            picks[everything.start] = list(numbers)
        verdicts |= {everything.end: False} if everything.end in chart.starts("condition") else {}
    if _speaks_of_something_else(chart, picks, verdicts):
        return {}
    if not picks:
        answer = understander.understand(text, Context(now=context.now, language=context.language, expect="yes_no"))
        is_clear = (answer.answer == "no" and not answer.corrects) or (answer.answer == "yes" and len(numbers) == 1)
        return dict.fromkeys(numbers, answer.answer == "yes") if is_clear else {}
    return _votes(chart, picks, verdicts)


def _verdicts(chart: Chart) -> dict[int, bool]:
    approving, against = chart.tile("yes", "approval"), chart.tile(*_AGAINST)
    verdicts = {span.start: True for span in approving if span.start not in positions(against)}
    return verdicts | {span.start: False for span in against}


def _votes(chart: Chart, picks: dict[int, list[int]], verdicts: dict[int, bool]) -> dict[int, bool]:
    votes: dict[int, bool] = {}
    for clause in _clauses(chart, sorted({*picks, *verdicts}), verdicts):
        # "1 yes 2 no" has each verdict after its numbers, and "yes 1 no 2" before them.
        works = True
        is_after = clause[0] in picks and clause[-1] in verdicts
        judged: dict[int, bool] = {}
        for at in reversed(clause) if is_after else clause:
            works = verdicts.get(at, works)
            judged |= dict.fromkeys(picks.get(at, ()), works)
        votes |= judged
    return votes


def _speaks_of_something_else(chart: Chart, picks: Collection[int], verdicts: Collection[int]) -> bool:
    """With no verdict beside it, a day is a vote only if it stands alone: "I'm in Tokyo on Monday" approves nothing."""
    unjudged = {chart.clause[at] for at in picks} - {chart.clause[at] for at in verdicts}
    explained = chart.covered("pick", *MOMENTS, *JOINS, "everything", "condition", "filler", "courtesy")
    unexplained = (at for at in chart.words if at not in explained and chart.tokens[at].kind == "word")
    return any(chart.clause[at] in unjudged for at in unexplained)


def _picks(understander: Understander, chart: Chart, text: str, context: Context) -> dict[int, list[int]]:
    """The options that are named at each place: by number, or by their day and time."""
    picks: dict[int, list[int]] = {}
    unprompted = Context(now=context.now, language=context.language)
    is_only_numbers = re.fullmatch(r"[\d\s,/&+]+", text) is not None
    # The "no" of "1 yes 2 no 3 yes" is not short for "number", and "2 kids" picks nothing.
    not_picks = chart.starts("no") | chart.covered("party", "length") | {at - 1 for at in chart.starts("unknown")}
    numbered = [each for each in chart.find("pick") if each.start not in not_picks]
    spans = tile([numbered, [] if is_only_numbers else chart.find(*MOMENTS)])
    for span, place in zip(spans, places_of(chart, text, spans), strict=True):
        if span.name != "pick":
            when = understander.understand(text[slice(*place)], unprompted).when
            named = [number for number, option in enumerate(context.options, 1) if fits(when, option)]
            if earlier := next((other for other in spans if other.end == span.start and other.name != "pick"), None):
                named = [number for number in named if number in picks.pop(earlier.start, named)]
            picks[span.start] = named
        elif slot(span, "position") == "last":
            picks[span.start] = [len(context.options)]
        else:
            picks[span.start] = [int(slot(span, "count") or slot(span, "ordinal") or 0)]
    return picks


def fits(when: When, option: Option) -> bool:
    start = option.start
    if start is None or not (when.dates or when.windows):
        return False
    # A bare "Tuesday" is read as the coming one, but means the one on the list.
    is_its_weekday = [start.weekday()] == [day.weekday() for day in when.dates]
    is_on_the_day = not when.dates or start.date() in when.dates or is_its_weekday
    return is_on_the_day and (not when.windows or any(each.first <= start.time() <= each.last for each in when.windows))


def _clauses(chart: Chart, places: list[int], verdicts: dict[int, bool]) -> list[list[int]]:
    """The places, split at "but" and at punctuation, though not at the commas of a list: "can't do 1, 2 or 3"."""
    turns, in_a_list = chart.starts("condition"), chart.covered("pick", *MOMENTS, *JOINS, "courtesy")

    def is_only_a_list(at: int) -> bool:
        return all(word in in_a_list for word in chart.words if chart.clause[word] == chart.clause[at])

    clauses = [places[:1]]
    for before, at in pairwise(places):
        turns_here = any(before < turn <= at for turn in turns)
        lists_on = before not in verdicts and at not in verdicts and (is_only_a_list(before) or is_only_a_list(at))
        if turns_here or (chart.clause[before] != chart.clause[at] and not lists_on):
            clauses.append([])
        clauses[-1].append(at)
    return clauses
