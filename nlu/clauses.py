"""Cut a text into clauses, and say what each is for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nlu.acts import NOTES, SMALL_TALK
from nlu.chart import Chart
from nlu.features import Features
from nlu.pipeline import Pipeline

# The least chance at which a clause begins. A missed cut hides a clause, and a wrong one splits a phrase.
AFTER_A_COMMA, AFTER_A_WORD = 0.25, 0.5
SENTENCE_ENDS = frozenset(".!?;¿\n")
LONGEST_ABBREVIATION = 3  # In letters: "Mrs."
MOST_CLAUSES = 30  # The rest of a longer text is one clause, which keeps the work in step with its length.
_UNSURE = 0.6
_LOOKAHEAD = 20  # In tokens.
# No cut falls inside one of these.
UNBROKEN = ("date", "clock", "clock_range", "party", "mention", "address")


@dataclass(slots=True, eq=False)
class Clause:
    chart: Chart  # Of the whole text.
    tokens: range
    start: int  # In the text's characters, as is `end`.
    end: int
    chances: dict[str, float]  # By act.
    act: str  # It starts as the likeliest. The rules and the situation may then overrule it.

    def chance(self, *acts: str) -> float:
        return sum(self.chances.get(act, 0) for act in acts)

    def likeliest(self, acts: Sequence[str]) -> str:
        return max(acts, key=self.chance)

    def has(self, *names: str) -> bool:
        """Whether a match of any of these rules begins in it."""
        return any(span.start in self.tokens for name in names for span in self.chart.spans.get(name, ()))

    def has_a_question_mark(self) -> bool:
        """Whether its sentence ends with one."""
        ahead = self.chart.tokens[self.tokens.start : self.tokens.stop + _LOOKAHEAD]
        marks = (token.typed for token in ahead if token.kind == "pause")
        return "?" in next((mark for mark in marks if not SENTENCE_ENDS.isdisjoint(mark)), "")

    def opens_with(self, *names: str) -> bool:
        return any(span.start == self.tokens.start for span in self.chart.find(*names))


def any_has(clauses: Iterable[Clause], *names: str) -> bool:
    return any(clause.has(*names) for clause in clauses)


def read_clauses(text: str, features: Features, pipeline: Pipeline, situation: str | None) -> list[Clause]:
    chart, ranges = features.chart, cut(features, pipeline)
    chances = pipeline.acts(list(features.of_clauses(ranges, situation)))
    starts = (chart.tokens[each.start].start for each in ranges[1:])
    edges = [0, *(at - (text[at - 1] in "¿¡(") for at in starts), len(text)]
    return [
        Clause(chart, tokens, start, end, by_act, max(by_act, key=by_act.__getitem__))
        for tokens, (start, end), by_act in zip(ranges, pairwise(edges), chances, strict=True)
    ]


def cut(features: Features, pipeline: Pipeline) -> list[range]:
    """Each clause's tokens, with the punctuation and emoji that follow its words."""
    chart, shown = features.chart, shown_tokens(features)
    chances = pipeline.chances_of_a_start([features.words[at] for at in shown])
    inside, turns = chart.inside(*UNBROKEN), _second_requests(chart)
    starts = [
        at
        for at, chance in zip(shown, chances, strict=True)
        if (chance >= _least_chance(chart, at) or at in turns) and at not in inside and _can_begin(chart, at)
    ]
    return ranges_from(chart, starts[: MOST_CLAUSES - 1])


def _second_requests(chart: Chart) -> set[int]:
    """Where "and book..." begins after another request, which the rules can see whatever the pipeline says."""
    requests = {name: chart.starts(name) for name in chart.spans if name.endswith(".phrases")}
    turns = set()
    for name in requests.keys() & {"book.phrases", "reschedule.phrases", "cancel.phrases"}:
        others = [min(starts) for other, starts in requests.items() if other != name]
        first_other = min(others, default=len(chart.tokens))
        turns |= {span.start for span in chart.find("and") if span.start > first_other and span.end in requests[name]}
    return turns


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


def rejoined(clauses: Sequence[Clause], chart: Chart) -> list[Clause]:
    """Undo each needless cut that has no punctuation at it, so that a note or a question stays in one piece."""
    whole = list(clauses[:1])
    for clause in clauses[1:]:
        before = whole[-1]
        kept, other = (clause, before) if clause.act in NOTES else (before, clause)
        is_unsure = other.chance(other.act) < _UNSURE and not other.has("mention", "date", "clock")
        is_absorbed = kept.act in NOTES and (other.act in (*SMALL_TALK, "other") or is_unsure)
        is_one = is_absorbed or clause.act == before.act != "correct"
        if is_one and chart.tokens[clause.tokens.start - 1].kind != "pause":
            tokens = range(before.tokens.start, clause.tokens.stop)
            whole[-1] = replace(kept, tokens=tokens, start=before.start, end=clause.end)
        else:
            whole.append(clause)
    return whole
