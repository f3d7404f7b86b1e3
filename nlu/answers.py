"""Yes, no or neither. A wrong yes costs most, so a yes needs a clear word and nothing against it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nlu.automaton import Span
from nlu.catalogue import PACK_SYNONYM, Mention
from nlu.chart import Chart, positions
from nlu.details import Details
from nlu.intents import SIDE_QUESTIONS
from nlu.meaning import Context, Option

# Asking for one of these turns down whatever was proposed.
DECLINING = frozenset({"cancel", "start_over", "change", "more", "reschedule"})
# After one of these, an "ok" is only a way to begin the sentence.
DIVERTING = DECLINING | {"human", "extend", "waitlist", "leave_waitlist", "skip", "skip_date"}


class Answer(NamedTuple):
    value: Literal["yes", "no"] | None = None
    corrects: bool = False
    reason: str | None = None


class Stance:
    """The words of a text that bear on its answer, by role."""

    def __init__(self, chart: Chart, pieces: Sequence[Span]) -> None:
        self._chart = chart
        tiles = chart.tile(
            "doubt", "no", "yes", "refusal", "approval", "condition", "correction", "courtesy", "negator", "question"
        )
        self._neutral = chart.covered("filler", "courtesy") | positions((*pieces, *chart.mentions))
        self._neutral |= positions(tile for tile in tiles if tile.name in ("yes", "approval", "no", "refusal"))
        self.asked = self._questions(tiles)
        self.opens_clause = self._clause_openings()
        self._tiles = tiles
        self.asks_for_facts = "open_question" in chart.spans
        self.details = self._central([*pieces, *chart.mentions, *chart.find("<audience>")])

    def first(self, *roles: str) -> Span | None:
        return next((tile for tile in self._tiles if tile.name in roles), None)

    def stated(self, *roles: str) -> Span | None:
        """The first outside any question."""
        return next((tile for tile in self._tiles if tile.name in roles and tile.start not in self.asked), None)

    def leading(self, firm: str, mild: str) -> Span | None:
        """A firm word counts at the head of a clause; a mild one only if the clause says nothing else."""
        for tile in self._tiles:
            if tile.start in self.opens_clause and tile.start not in self.asked:
                if tile.name == firm or (tile.name == mild and self._ends_clause(tile)):
                    return tile
        return None

    def condition(self) -> Span | None:
        """The "if" of "yes if it's free", but not of "yes, can you see if it's free?"."""
        question_end = 0
        for tile in self._tiles:
            if tile.name == "question":
                question_end = self._chart.clause[tile.start]
            elif tile.name == "condition" and tile.start > question_end:
                return tile
        return None

    def _central(self, details: Sequence[Span | Mention]) -> Span | None:
        """The stretch with the details, unless they are a passing word in a text about something else."""
        if not details:
            return None
        chart = self._chart
        clauses = {chart.clause[detail.start] for detail in details}
        explained = self._neutral | positions((*details, *self._tiles))
        others = sum(at not in explained and chart.clause[at] in clauses for at in chart.words)
        is_named = any(mention.kind == "service" and mention.score >= PACK_SYNONYM for mention in chart.mentions)
        if others > len({detail.start for detail in details}) * (4 if is_named else 2):
            return None
        return Span("details", min(each.start for each in details), max(each.end for each in details))

    def _ends_clause(self, tile: Span) -> bool:
        at = tile.end
        while at in self._neutral and at not in self.asked and at < tile.end + 12:
            at += 1
        return at in self.asked or self._chart.tokens[at].kind == "pause"

    def _questions(self, tiles: Sequence[Span]) -> set[int]:
        """From a question's first word, or else from the start of a clause with a question mark, to its end."""
        chart = self._chart
        first_words: dict[int, int] = {}
        for tile in tiles:
            if tile.name == "question":
                first_words.setdefault(chart.clause[tile.start], tile.start)
        for at in chart.words:
            if "?" in chart.tokens[chart.clause[at]].typed:
                first_words.setdefault(chart.clause[at], at)
        return {at for end, start in first_words.items() for at in range(start, end)}

    def _clause_openings(self) -> set[int]:
        """The positions with nothing of weight before them in their clause."""
        openings, is_open = set(), True
        for at, token in enumerate(self._chart.tokens):
            if is_open:
                openings.add(at)
            is_open = token.kind == "pause" or (is_open and at in self._neutral)
        return openings


def read_answer(chart: Chart, stance: Stance, details: Details, intent: str | None, context: Context) -> Answer:
    agreed, declined = stance.leading("yes", "approval"), stance.leading("no", "refusal")
    doubt = stance.first("doubt")
    if context.expect == "yes_no":
        if _corrects(chart, stance, details, intent, context, agreed):
            return Answer("no", True, "no: asks for something else")
        if intent and intent == context.confirming and intent in DIVERTING:
            if not (declined or doubt or stance.asked or stance.first("condition", "negator")):
                return Answer("yes", reason=f"yes: asks again to {intent}")
        declined = declined or (stance.stated("no") if agreed else None)
    if declined and not (doubt and doubt.start < declined.start):
        if (
            agreed
            and agreed.name == "yes"
            and declined.end == declined.start + 1
            and 0 <= agreed.start - declined.end <= 1
        ):
            return Answer(reason=f"no answer: both {chart.quote(declined)} and {chart.quote(agreed)}")
        return Answer("no", reason=f"no: {chart.quote(declined)}")

    diverted = intent in DIVERTING and intent != context.confirming
    if agreed and not (diverted and (agreed.name != "yes" or intent != "cancel" or context.confirming)):
        against = doubt or stance.condition() or stance.stated("negator", "correction", "refusal")
        if against:
            return Answer(reason=f"no answer: {chart.quote(agreed)}, but also {chart.quote(against)}")
        return Answer("yes", reason=f"yes: {chart.quote(agreed)}")
    if context.expect == "yes_no" and diverted and intent in DECLINING and not doubt:
        if intent != "cancel" or not (details or stance.asked):
            return Answer("no", reason=f"no: asks to {intent.replace('_', ' ')}")
    return Answer(reason=doubt and f"no answer: {chart.quote(doubt)}")


def _corrects(
    chart: Chart, stance: Stance, details: Details, intent: str | None, context: Context, agreed: Span | None
) -> bool:
    changing = stance.first("correction") is not None
    if intent in SIDE_QUESTIONS or intent in ("cancel", "running_late", "human") or details.topic:
        # The details belong to that question, unless they also stand outside it: "yes, friday. how much?"
        stated = any(span.start not in stance.asked for span in chart.find("date", "clock", "part_of_day"))
        if not (stance.asked and stated):
            return False
    elif intent not in ("book", "reschedule") and not agreed and not changing:
        if stance.asks_for_facts or (stance.asked and not stance.details):
            return False
    if (details.party or 1) > 1 or details.attendees or details.when.each_date or details.when.weekly:
        return True
    if not details:
        return False
    proposals = [option for option in context.options if option != Option(label=option.label)]
    if proposals:
        return not any(_repeats(details, option) for option in proposals)
    # With nothing to compare, only a firm yes that asks for nothing can be repeating the proposal.
    return changing or not agreed or agreed.name != "yes" or intent == "book" or stance.condition() is not None


def _repeats(details: Details, option: Option) -> bool:
    """A 6:15 start is in the window of "6pm", but an "ok, 6pm" has not agreed to it."""
    times = details.when.times
    is_point = any(window.first in times for window in details.when.windows) and len(details.when.windows) == len(times)
    return details.fit(option) and not (is_point and option.start and option.start.time() not in times)
