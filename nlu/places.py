"""Where things stand in a text as it was typed, for the readers that give back a part of it."""

from collections.abc import Sequence
from typing import NamedTuple

from nlu.automaton import Span
from nlu.chart import Chart


class Place(NamedTuple):
    """A stretch of the text, in characters."""

    start: int
    end: int


def without(text: str, places: Sequence[Place], filler: str = " ") -> str:
    """Blank out these places. The text keeps its length, so other places in it stay valid."""
    for start, end in places:
        text = text[:start] + filler * (end - start) + text[end:]
    return text


def places_of(chart: Chart, text: str, spans: Sequence[Span]) -> list[Place]:
    found: list[Place] = []
    last = Place(0, 0)
    for before, token in zip([None, *chart.tokens], chart.tokens, strict=False):
        # Each part of "30min" is a token, and has the whole word as what was typed.
        is_same_word = before is not None and len(token.typed) > 1 and token.typed is before.typed
        if token.kind != "pause" and not is_same_word and (start := text.find(token.typed, last.end)) >= 0:
            last = Place(start, start + len(token.typed))
        found.append(last)
    return [Place(found[span.start].start, found[span.end - 1].end) for span in spans]
