"""Part a text that asks for two things, so that the first is read without the details of the second."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from nlu.automaton import Span
from nlu.catalogue import PART_OF_NAME, Mention
from nlu.chart import Chart, slot


class FirstRequest(NamedTuple):
    pieces: Sequence[Span]
    mentions: Sequence[Mention]


def first_of_two(chart: Chart, pieces: Sequence[Span], excluded: set[int]) -> FirstRequest | None:
    """None if the text asks for one thing, or for either of two."""
    if len(chart.mentions) < 2:
        return None
    for kind in ("service", "variant"):
        named = [each for each in chart.mentions if each.kind == kind and each.score > PART_OF_NAME]
        border = _border(chart, pieces, [each for each in named if each.start not in excluded])
        if border is None:
            continue
        own = [piece for piece in pieces if piece.start < border]
        mentions = [each for each in chart.mentions if each.start < border]
        # What the first leaves out, the two share: "bath and nails tomorrow at 10 with Sam".
        given = {piece.name for piece in own}
        shares_all = not given - {"party"}
        own += [
            piece
            for piece in pieces[len(own) :]
            if shares_all or (piece.name in ("date", "party") and piece.name not in given)
        ]
        kinds = {each.kind for each in mentions} | {"excluded", "special"}
        mentions += [each for each in chart.mentions if each.start >= border and each.kind not in kinds]
        if kind == "variant":  # "2 dogs, one small and one large" is not two small ones.
            own = [piece for piece in own if piece.name != "party"]
        return FirstRequest(own, mentions)
    return None


def _border(chart: Chart, pieces: Sequence[Span], mentions: Sequence[Mention]) -> int | None:
    ids: dict[tuple[int, int], set[str]] = {}
    for each in mentions:
        ids.setdefault((each.start, each.end), set()).add(each.id)
    joins, choices = chart.starts("and"), chart.starts("or")
    counted = {span.end for span in chart.find("<number>") if slot(span, "number") == "1"}
    times = {piece.start for piece in pieces if piece.name in ("date", "clock")}
    last_time = max(times, default=0)
    for first, second in pairwise(sorted(ids)):
        between = range(first[1], second[0])
        if first[1] > second[0] or ids[first] & ids[second]:
            continue
        if not choices.isdisjoint(between):
            return None
        if joined := joins.intersection(between):
            return max(joined)
        has_its_own_time = not times.isdisjoint(between) and last_time >= second[1]
        if has_its_own_time or {first[0], second[0]} <= counted:
            return second[0]
    return None
