"""Cut a text into clauses, and say what each is for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from nlu.chart import Chart
from nlu.features import Features
from nlu.pipeline import Pipeline

# The least chance at which a clause begins. A missed cut hides a clause, and a wrong one may part a phrase.
AFTER_A_COMMA, AFTER_A_WORD = 0.25, 0.5
SENTENCE_ENDS = frozenset(".!?;¿\n")
LONGEST_ABBREVIATION = 3  # In letters: "Mrs."
_LOOKAHEAD = 20  # In tokens.
# No cut falls inside one of these.
UNBROKEN = ("date", "clock", "clock_range", "party", "mention", "address")


@dataclass(slots=True, eq=False)
class Clause:
    tokens: range
    start: int  # In the text's characters, as is `end`.
    end: int
    chances: dict[str, float]  # By act.
    act: str  # The likeliest at first. The rules and the situation may then overrule it.

    def chance(self, *acts: str) -> float:
        return sum(self.chances.get(act, 0) for act in acts)

    def likeliest(self, acts: Sequence[str]) -> str:
        return max(acts, key=self.chance)

    def has(self, chart: Chart, *names: str) -> bool:
        """Whether a match of any of these rules begins in it."""
        return any(start in self.tokens for name in names for start in chart.starts(name))

    def has_a_question_mark(self, chart: Chart) -> bool:
        """Whether its sentence ends with one."""
        marks = (
            token.typed
            for token in chart.tokens[self.tokens.start : self.tokens.stop + _LOOKAHEAD]
            if token.kind == "pause"
        )
        return "?" in next((mark for mark in marks if not SENTENCE_ENDS.isdisjoint(mark)), "")

    def opens_with(self, chart: Chart, *names: str) -> bool:
        return any(self.tokens.start in chart.starts(name) for name in names)


def read_clauses(text: str, features: Features, pipeline: Pipeline, situation: str | None) -> list[Clause]:
    chart, ranges = features.chart, cut(features, pipeline)
    chances = pipeline.acts(list(features.of_clauses(ranges, situation)))
    starts = (chart.tokens[each.start].start for each in ranges[1:])
    edges = [0, *(at - (text[at - 1] in "¿¡(") for at in starts), len(text)]
    return [
        Clause(tokens, start, end, by_act, max(by_act, key=by_act.__getitem__))
        for tokens, (start, end), by_act in zip(ranges, pairwise(edges), chances, strict=True)
    ]


def cut(features: Features, pipeline: Pipeline) -> list[range]:
    """Each clause's tokens, with the punctuation and emoji that follow its words."""
    chart, shown = features.chart, shown_tokens(features)
    chances = pipeline.chances_of_a_start([features.words[at] for at in shown])
    inside = {at for span in chart.find(*UNBROKEN) for at in range(span.start + 1, span.end)}
    turns = _second_requests(chart)
    starts = [
        at
        for at, chance in zip(shown, chances, strict=True)
        if (chance >= _least_chance(chart, at) or at in turns) and at not in inside and _can_begin(chart, at)
    ]
    return ranges_from(chart, starts)


def _second_requests(chart: Chart) -> set[int]:
    """Where "and book..." begins after another request, which the rules can see whatever the pipeline says."""
    booking = chart.starts("book.phrases")
    others = (span.start for name in chart.spans for span in chart.spans[name] if _is_another_request(name))
    first = min(others, default=len(chart.tokens)) if booking else len(chart.tokens)
    return {span.start for span in chart.find("and") if span.start > first and span.end in booking}


def _is_another_request(name: str) -> bool:
    return name.endswith(".phrases") and name != "book.phrases"


def shown_tokens(features: Features) -> list[int]:
    return [at for at, word in enumerate(features.words) if word and at]


def ranges_from(chart: Chart, starts: Iterable[int]) -> list[range]:
    return [range(start, end) for start, end in pairwise([1, *starts, len(chart.tokens)])]


def _least_chance(chart: Chart, at: int) -> float:
    before = chart.tokens[at - 1]
    if before.kind != "pause":
        return AFTER_A_WORD
    last_word = chart.tokens[at - 2].typed
    is_abbreviation = before.typed == "." and len(last_word) <= LONGEST_ABBREVIATION and not last_word.islower()
    return AFTER_A_COMMA if SENTENCE_ENDS.isdisjoint(before.typed) or is_abbreviation else 0


def _can_begin(chart: Chart, at: int) -> bool:
    token, before = chart.tokens[at], chart.tokens[at - 1]
    # The words of "tmrw6pm", "10:30" and a link have no space between them.
    is_joined = token.hyphenated or (before.kind != "pause" and before.start + len(before.typed) >= token.start)
    return token.kind == "word" and not is_joined and at > chart.words[0]


def words_of_clauses(text: str, clauses: Sequence[Clause]) -> str:
    """The text with only these clauses left in it. A comma stands where others were."""
    parts = [text[clauses[0].start : clauses[0].end]] if clauses else []
    for before, clause in pairwise(clauses):
        parts += ["" if before.end == clause.start else ", ", text[clause.start : clause.end]]
    return "".join(parts).strip()
