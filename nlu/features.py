"""What the pipeline is shown of a text: its words, their kinds, and what the rules found in it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from nlu.chart import Chart
from nlu.language import Language

# These stand in for their words, so that what is learned holds for any business and any day.
_STAND_INS = {
    "date": "DATE",
    "clock": "TIME",
    "clock_range": "TIME",
    "part_of_day": "DAYPART",
    "address": "ADDRESS",
}
_NAMED = {"service": "SERVICE", "staff": "STAFF"}
_DETAILS = frozenset({*_STAND_INS.values(), *_NAMED.values()})
# These rules match nearly everywhere, so they would teach the pipeline nothing.
_IGNORED = frozenset({"filler", "mention", "unknown", "pick", "possible_clock", "<number>", "<weekday>", "not_a_name"})
_STEMS = (4, 6)  # In letters.
_ENDING = 3
_LONG, _MANY = 8, 3  # In words.


class Features:
    """The pipeline's inputs for one text. Here a clause is a range of the chart's tokens."""

    def __init__(self, chart: Chart, language: Language) -> None:
        self.chart = chart
        # One for each token. It is empty for the later words of a date, a time or a name.
        self.words = _plain_words(chart)
        self.kinds = [language.kind_of(token.text) if token.kind == "word" else None for token in chart.tokens]
        self._unknown = chart.covered("unknown")
        self._has_details = not _DETAILS.isdisjoint(self.words)
        self._rules: list[list[str]] = [[] for _ in chart.tokens]
        for name in chart.spans.keys() - _IGNORED:
            for span in chart.spans[name]:
                if not name.endswith(".keywords") or chart.is_whole(span):
                    self._rules[span.start].append(name)

    def has_kind(self, kind: str, tokens: range) -> bool:
        return kind in self.kinds[tokens.start : tokens.stop]

    def of_clauses(self, clauses: Sequence[range], situation: str | None) -> Iterator[list[str]]:
        summaries = [self._summary(clause) for clause in clauses]
        for at, clause in enumerate(clauses):
            words = self._words_in(clause)
            before = summaries[at - 1] if at else ["none"]
            after = summaries[at + 1] if at + 1 < len(clauses) else ["none"]
            yield [
                *_wording(words),
                *self._kinds_in(clause),
                *summaries[at],
                f"length {min(len(words), _LONG)}",
                *self._missing(clause),
                *(f"before {each}" for each in before),
                *(f"after {each}" for each in after),
                *_in_situation(situation, summaries[at], is_first=at == 0),
            ]

    def of_whole_text(self) -> list[str]:
        return self.of_stretch(range(len(self.words)))

    def of_stretch(self, stretch: range) -> list[str]:
        """The features for judging whether a stretch asks us to stop. They ignore what is around it."""
        kinds = sorted({kind for at in stretch if (kind := self.kinds[at])})
        together = (f"{first} & {second}" for first, second in combinations(kinds, 2))
        return [*_wording(self._words_in(stretch)), *self._kinds_in(stretch), *together, *self._summary(stretch)]

    def _missing(self, clause: range) -> list[str]:
        """A request with no details and many unknown words is probably meant for someone else."""
        has_details = not _DETAILS.isdisjoint(self.words[clause.start : clause.stop])
        has_a_request = any("." in name for at in clause for name in self._rules[at])
        unknown = min(sum(at in self._unknown for at in clause), _MANY)
        return [
            f"details {has_details} request {has_a_request} unknown {unknown}",
            f"details {has_details} anywhere {self._has_details} request {has_a_request}",
        ]

    def _words_in(self, clause: range) -> list[str]:
        return [self.words[at] for at in clause if self.words[at] and self.chart.tokens[at].kind != "pause"]

    def _kinds_in(self, clause: range) -> list[str]:
        kinds = [f"<{kind}>" for at in clause if (kind := self.kinds[at])]
        return [*kinds, *map(" ".join, pairwise(kinds))]

    def _summary(self, clause: range) -> list[str]:
        """The features of a clause that are also given to the clauses on each side of it."""
        words = self._words_in(clause)
        return [
            *sorted({f"rule {name}" for at in clause for name in self._rules[at]}),
            *(f"has {word}" for word in words if word.isupper()),
            *(f"opens {word}" for word in words[:1]),
            f"closes {self.words[clause[-1]] if self.chart.tokens[clause[-1]].kind == 'pause' else ''}",
        ]


def _plain_words(chart: Chart) -> list[str]:
    words = []
    for token in chart.tokens:
        if token.kind == "pause":
            words.append("?" if "?" in token.typed else "," if token.typed in ",-" else ".")
        else:
            words.append("NUMBER" if token.text.isdigit() else token.text)
    for span in chart.find("unknown"):
        if chart.tokens[span.start].typed.istitle() and chart.tokens[span.start - 1].kind != "pause":
            words[span.start] = "NAME"
    stand_ins = [(_STAND_INS[span.name], span.start, span.end) for span in chart.tile(*_STAND_INS)]
    stand_ins += [(_NAMED[each.kind], each.start, each.end) for each in chart.mentions if each.kind in _NAMED]
    for word, start, end in stand_ins:
        words[start:end] = [word, *[""] * (end - start - 1)]
    return words


def _wording(words: Sequence[str]) -> Iterator[str]:
    yield from words
    yield from map(" ".join, pairwise(["^", *words, "$"]))
    for word in words:
        yield from (f"{word[:length]}-" for length in _STEMS if len(word) >= length)
        if len(word) > _ENDING + 1:
            yield f"-{word[-_ENDING:]}"


def _in_situation(situation: str | None, summary: Iterable[str], *, is_first: bool) -> list[str]:
    if situation is None:
        return []
    return [f"when {situation}", f"when {situation} {is_first}", *(f"when {situation} {each}" for each in summary)]
