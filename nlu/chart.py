"""Everything found in one text, and the questions that the readers ask of it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from nlu.automaton import Span
from nlu.catalogue import Mention
from nlu.tokens import Token


class Chart:
    def __init__(self, tokens: Sequence[Token], spans: Iterable[Span], mentions: Sequence[Mention]) -> None:
        self.tokens = tokens
        self.mentions = mentions
        self.words = [at for at, token in enumerate(tokens) if token.kind in ("word", "sign")]
        self.spans: dict[str, list[Span]] = {}
        for span in spans:
            name, start, end, slots = span
            # The pauses that `^` and `$` matched are not part of what was said.
            first = start + (tokens[start].kind == "pause")
            last = end - (tokens[end - 1].kind == "pause")
            if first < last:
                trimmed = span if last - first == end - start else Span(name, first, last, slots)
                self.spans.setdefault(name, []).append(trimmed)
        polite = self.covered("courtesy")
        self.content = [at for at in self.words if at not in polite]  # The words that are more than courtesy.

    def has(self, *names: str) -> bool:
        return not self.spans.keys().isdisjoint(names)

    def find(self, *names: str) -> list[Span]:
        found = []
        for name in names:
            if name in self.spans:
                found += self.spans[name]
        return found

    def covered(self, *names: str) -> set[int]:
        return set() if self.spans.keys().isdisjoint(names) else positions(self.find(*names))

    def inside(self, *names: str) -> set[int]:
        """The tokens at which a cut would break one of these matches."""
        return {at for span in self.find(*names) for at in range(span.start + 1, span.end)}

    def starts(self, name: str) -> set[int]:
        return {span.start for span in self.spans[name]} if name in self.spans else set()

    def ends(self, name: str) -> set[int]:
        return {span.end for span in self.spans[name]} if name in self.spans else set()

    def mentions_of(self, *kinds: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind in kinds]

    def quote(self, span: Span | Mention) -> str:
        return "'" + " ".join(token.text for token in self.tokens[span.start : span.end])[:60] + "'"

    @cached_property
    def clause(self) -> list[int]:
        """For each token, the position of the pause that ends its clause."""
        ends, end = [], len(self.tokens) - 1
        for at in range(end, -1, -1):
            if self.tokens[at].kind == "pause":
                end = at
            ends.append(end)
        return ends[::-1]

    @cached_property
    def doubts(self) -> set[int]:
        """Where each word of doubt starts, except those that only look like one, as in "I will see you"."""
        return self.starts("doubt") - self.covered("harmless")

    def says_only(self, *names: str) -> bool:
        return self.covered(*names).issuperset(self.content)

    def lone_word(self) -> str | None:
        """The text's only word apart from agreement and filler: the "2" of "ok 2 then", but not of "for 2"."""
        agreeing, filler = self.covered("yes", "approval"), self.covered("filler")
        said = [at for at in self.content if at not in agreeing]
        return self.tokens[said[0]].text if said and filler.issuperset(said[1:]) else None

    def is_whole(self, span: Span) -> bool:
        return not self.content or (span.start <= self.content[0] and self.content[-1] < span.end)

    def tile(self, *names: str) -> list[Span]:
        return tile([self.spans[name] for name in names if name in self.spans]) if self.has(*names) else []


def tile(groups: Sequence[Sequence[Span]]) -> list[Span]:
    """The spans that cover the most words without overlap; of equals, the fewest, then those of earlier groups."""
    if len(groups) <= 1 and sum(map(len, groups)) <= 1:
        return [span for group in groups for span in group]
    by_end: dict[int, list[tuple[int, Span]]] = {}
    for rank, group in enumerate(groups):
        for span in group:
            by_end.setdefault(span.end, []).append((rank, span))
    best = [(0, 0, 0)]
    last: list[Span | None] = [None]
    for end in range(1, max(by_end, default=0) + 1):
        score, choice = best[-1], None
        for rank, span in by_end.get(end, ()):
            words, pieces, ranks = best[span.start]
            if (trial := (words + end - span.start, pieces - 1, ranks - rank)) > score:
                score, choice = trial, span
        best.append(score)
        last.append(choice)
    tiles, end = [], len(last) - 1
    while end:
        if chosen := last[end]:
            tiles.append(chosen)
        end = chosen.start if chosen else end - 1
    return tiles[::-1]


def positions(spans: Iterable[Span | Mention]) -> set[int]:
    return {at for span in spans for at in range(span.start, span.end)}


def slot(span: Span, name: str) -> str | None:
    for key, value in span.slots:
        if key == name:
            return value
    return None
