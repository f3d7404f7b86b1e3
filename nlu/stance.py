"""How a text is put: which of its words agree, refuse or hedge, and which stand in a question."""

from collections.abc import Sequence
from functools import cached_property

from nlu.automaton import Span
from nlu.catalogue import LONG_SHOT, PACK_SYNONYM, Mention
from nlu.chart import Chart, positions

ANSWERS = ("no", "yes", "refusal", "approval")
ROLES = ("not_an_answer", "doubt", *ANSWERS, "condition", "correction", "courtesy", "negator", "question")
# How many other words each detail may have around it before it is only a passing mention.
WORDS_PER_DETAIL = 2
WORDS_PER_DETAIL_WITH_SERVICE = 3
# How many significant words may stand before the "fine" in a clause like "that early slot is fine".
WORDS_IN_A_VERDICT = 3
LOOKAHEAD = 8


class Stance:
    def __init__(self, chart: Chart, pieces: Sequence[Span]) -> None:
        self.chart = chart
        self._tiles = chart.tile(*ROLES)
        self._details: list[Span | Mention] = [*pieces, *chart.mentions, *chart.find("<audience>")]
        self.harmless = chart.covered("harmless")
        self.asks_for_facts = "open_question" in chart.spans

    def first(self, *roles: str) -> Span | None:
        return next((tile for tile in self._tiles if tile.name in roles), None)

    def doubt(self) -> Span | None:
        return next((tile for tile in self._tiles if tile.name == "doubt" and tile.start not in self.harmless), None)

    def stated(self, *roles: str) -> Span | None:
        """The first such match that is neither in a question nor harmless, like the "not" of "I do not mind"."""
        tiles = (tile for tile in self._tiles if tile.name in roles and tile.start not in self.asked)
        return next((tile for tile in tiles if tile.start not in self.harmless), None)

    def leading(self, firm: str, mild: str) -> Span | None:
        """A firm word counts at the head of a clause; a mild one only if the clause says little else."""
        if not self.chart.has(firm, mild):
            return None
        verdicts = {self.chart.clause[start] for start in self.chart.starts("verdict")}
        for tile in self._tiles:
            if tile.name in (firm, mild) and tile.start not in self.asked:
                leeway = WORDS_IN_A_VERDICT if self.chart.clause[tile.start] in verdicts else 0
                if self._words_before[tile.start] <= leeway and (tile.name == firm or not self._words_after(tile)):
                    return tile
        return None

    def condition(self) -> Span | None:
        """The "if" of "yes if it's free", but not of "yes, can you see if it's free?"."""
        question_end = 0
        for tile in self._tiles:
            if tile.name == "question":
                question_end = self.chart.clause[tile.start]
            elif tile.name == "condition" and tile.start > question_end and tile.start not in self.harmless:
                return tile
        return None

    @property
    def names_only_faintly(self) -> bool:
        return all(mention.score <= LONG_SHOT for mention in self.chart.mentions) and not self.condition()

    @cached_property
    def asked(self) -> set[int]:
        """The tokens in questions. Each begins at a question word, or else where a clause with a "?" begins."""
        chart = self.chart
        first_words: dict[int, int] = {}
        for tile in self._tiles:
            if tile.name == "question":
                first_words.setdefault(chart.clause[tile.start], tile.start)
        for at in chart.words:
            if "?" in chart.tokens[chart.clause[at]].typed:
                first_words.setdefault(chart.clause[at], at)
        return {at for end, start in first_words.items() for at in range(start, end)}

    @cached_property
    def states_a_time(self) -> bool:
        """Whether a day or time stands outside the questions: "yoga friday, is there parking?"."""
        times = (each for each in self._details if isinstance(each, Span) and each.name in ("date", "clock"))
        return bool(self.asked) and any(each.start not in self.asked for each in times)

    @cached_property
    def subject(self) -> Span | None:
        """The stretch with the details, unless they are a passing word in a text about something else."""
        chart, details = self.chart, self._details
        if not details:
            return None
        clauses = {chart.clause[detail.start] for detail in details}
        explained = self._ignored | positions(self._tiles) | chart.covered("exclusion", "and", "or", "every", "weekly")
        others = sum(at not in explained and chart.clause[at] in clauses for at in chart.words)
        is_named = any(mention.kind == "service" and mention.score >= PACK_SYNONYM for mention in chart.mentions)
        allowance = WORDS_PER_DETAIL_WITH_SERVICE if is_named else WORDS_PER_DETAIL
        if others > allowance * len({detail.start for detail in details}):
            return None
        return Span("subject", min(each.start for each in details), max(each.end for each in details))

    @cached_property
    def _ignored(self) -> set[int]:
        answers = (tile for tile in self._tiles if tile.name in ANSWERS)
        return self.chart.covered("filler", "courtesy") | positions((*self._details, *answers))

    @cached_property
    def _words_before(self) -> list[int]:
        """For each token, how many significant words come before it in its clause."""
        counts, count = [], 0
        for at, token in enumerate(self.chart.tokens):
            counts.append(count)
            count = 0 if token.kind == "pause" else count + (at not in self._ignored)
        return counts

    def _words_after(self, tile: Span) -> int:
        """How many significant words follow the tile, up to the end of its clause, an "and" or a question."""
        end, joins = self.chart.clause[tile.end], self.chart.starts("and")
        turns = (at for at in range(tile.end, min(end, tile.end + LOOKAHEAD)) if at in self.asked or at in joins)
        return self._words_before[next(turns, end)] - self._words_before[tile.end]
