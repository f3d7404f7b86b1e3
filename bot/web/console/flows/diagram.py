"""Laying a flow out to be drawn: a card for each step, in the file's order, with a rail leading to each.

A layout that untangled the arrows would be wider than a phone, and would no longer follow the text beside it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.engine.flow import END
from bot.workspace.graph import START, Arrow, Box, Graph

CARD_WIDTH = 350
ROW = 19
_HEADING = 30
_GAP = 12
_LANE = 9
_INDENT = 12
_LETTER = 6.5  # A little over the usual width of one.
_HUES = 6
_BRANCHES = re.compile(r"/(?:on [^/]*|then|else|silence)$")


@dataclass(frozen=True)
class Row:
    depth: int
    label: str  # The reply, outcome or event that leads to it.
    kind: str
    text: str
    line: int
    goes_to: str | None = None
    y: int = 0

    @property
    def x(self) -> int:
        return 10 + self.depth * _INDENT

    @property
    def fitted(self) -> tuple[str, str]:
        """The label and the text, cut to the card's width."""
        room = int((CARD_WIDTH - self.x - 8) / _LETTER) - len(self.kind) - 2
        label = _cut(self.label, max(room - len(self.text), room // 3) if self.goes_to else room // 2)
        return label, _cut(self.text, room - len(label))


@dataclass(frozen=True)
class Card:
    step: str
    line: int
    y: int
    height: int
    hue: int
    rows: list[Row]

    @property
    def title(self) -> str:
        return _cut(self.step, 40)


@dataclass(frozen=True)
class Rail:
    step: str
    hue: int
    x: int
    arrives: int
    leaves: list[int]

    @property
    def span(self) -> tuple[int, int]:
        return min(self.arrives, *self.leaves), max(self.arrives, *self.leaves)


@dataclass(frozen=True)
class Diagram:
    width: int
    height: int
    cards: list[Card]
    rails: list[Rail]


def diagram_of(graph: Graph) -> Diagram:
    boxes = {box.id: box for box in graph.boxes}
    arrows: dict[str, list[Arrow]] = defaultdict(list)
    for arrow in graph.arrows:
        arrows[arrow.source].append(arrow)
    cards, y = list[Card](), 1
    for box in (box for box in graph.boxes if box.id in (START, box.step)):
        rows = [replace(row, y=y + _HEADING + at * ROW + ROW // 2) for at, row in enumerate(_rows(box, boxes, arrows))]
        cards.append(
            Card(box.step or "Starts on", box.line, y, _HEADING + len(rows) * ROW + 5, len(cards) % _HUES, rows)
        )
        y += cards[-1].height + _GAP
    rails = _rails(cards)
    return Diagram(max(rail.x for rail in rails) + _LANE, y, cards, rails)


def _rows(
    box: Box, boxes: dict[str, Box], arrows: dict[str, list[Arrow]], depth: int = 0, label: str = ""
) -> Iterator[Row]:
    if box.kind != "go":
        yield Row(depth, label, "" if box.kind in ("start", "staff") else box.kind, _readable(box.text), box.line)
        depth, label = depth + bool(label), ""
    branches, following = len(arrows[box.id]) > 1, None
    for arrow in arrows[box.id]:
        target, name = boxes[arrow.target], arrow.label if branches else label
        if target.id == target.step or target.kind == "end":
            if name or target.id != END or box.kind == "go":
                yield Row(depth + branches, name, "→", target.id, box.line, goes_to=target.id)
        elif _BRANCHES.search(target.id):
            yield from _rows(target, boxes, arrows, depth + 1, arrow.label)
        else:
            following = arrow
    if following:
        if branches:
            yield Row(depth + 1, following.label, "↓", "carry on", box.line)
        yield from _rows(boxes[following.target], boxes, arrows, depth)


def _rails(cards: list[Card]) -> list[Rail]:
    """The shortest are nearest to the cards, and those that do not overlap share a lane."""
    leaving: dict[str | None, list[int]] = defaultdict(list)
    for row in (row for card in cards for row in card.rows):
        leaving[row.goes_to].append(row.y)
    rails = [
        Rail(card.step, card.hue, 0, card.y + _HEADING // 2, leaving[card.step])
        for card in cards[1:]
        if leaving[card.step]
    ]
    lanes: dict[int, list[Rail]] = defaultdict(list)
    for rail in sorted(rails, key=lambda rail: rail.span[1] - rail.span[0]):
        top, bottom = rail.span
        lane = 0
        while any(other.span[0] <= bottom and top <= other.span[1] for other in lanes[lane]):
            lane += 1
        lanes[lane].append(replace(rail, x=CARD_WIDTH + 16 + lane * _LANE))
    return [rail for lane in lanes.values() for rail in lane]


def _readable(text: str) -> str:
    return " ".join(re.sub(r"\{\{\s*(.*?)\s*\}\}", r"[\1]", re.sub(r"\{%.*?%\}", "", text)).split())


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[: max(room - 1, 0)].rstrip() + "…"
