"""Trying out the wording that needs no client, to find what would go past a turn's budget.

What a reply or an action gives is not known here, so wording that uses it is left to the budget of a real turn.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from bot.business.phrase import Phrase, phrases_in
from bot.business.settings import Business
from bot.engine.flow import NEXT, OTHERWISE, THEN, Ask, Do, If, Node, Pass, Say, Set, TellStaff
from bot.engine.stepping import MOST_STEPS
from bot.engine.tenant import facts_of
from bot.engine.turn import ONE_VALUE
from bot.messaging.translations import Translator
from bot.messaging.wording import Voice, evaluate, expression, template
from bot.messaging.wording_budget import MOST_CHARACTERS, MOST_OPERATIONS, Budget, OverBudget
from bot.workspace.checks.placeholders import values_in
from bot.workspace.compiler import Source
from bot.workspace.dialogue_files import read_sources
from bot.workspace.document import Document
from bot.workspace.faults import Fault, Where
from bot.workspace.wordings import Wording

_MOST_TURNS = 20  # The trial ends once it has done as much as this many turns may.
_UNKNOWN = object()


def budget_faults(files: Mapping[str, str], business: Business, wordings: Sequence[Wording]) -> Iterator[Fault]:
    trial = _Trial(business)
    if found := list(trial.of_sentences(list(phrases_in(business)))):
        settings = Document("business.yaml", files["business.yaml"])
        yield from (settings.fault(*each) for each in found)
    for wording in wordings:
        yield from (wording.fault(message) for _, message in trial.of_sentences([((), Phrase.of(wording.row.text))]))
    for source in (source for source in read_sources(files).values() if source.is_own):
        found = list(trial.of_sentences(source.sentences)) or list(trial.of_steps(source))
        yield from (source.document.fault(*each) for each in found)


class _Trial:
    def __init__(self, business: Business) -> None:
        self._business = business
        self._turns_done = 0.0
        self._budget = Budget()
        self._known: dict[str, Any] = {"business": facts_of(business)}

    def _begin_turn(self) -> bool:
        """False if enough has been tried."""
        done = self._budget
        self._turns_done += done.operations / MOST_OPERATIONS + done.characters / MOST_CHARACTERS
        self._budget, self._known = Budget(), {"business": self._known["business"]}
        return self._turns_done < _MOST_TURNS

    def _explained(self, error: Exception) -> str:
        self._turns_done += 1
        if isinstance(error, RecursionError):
            return "this is worded from itself, so it would never end. Write the words out"
        return f"every turn that gets here would fail: {error}. Use fewer loops and shorter values"

    def of_sentences(self, sentences: Sequence[tuple[Where, Phrase]]) -> Iterator[tuple[Where, str]]:
        """Try each sentence in a turn of its own."""
        for where, sentence in sentences:
            for text in sentence.texts.values():
                try:
                    if "{" in text and self._begin_turn():
                        self._worded(text)
                except (OverBudget, RecursionError) as error:
                    yield where, self._explained(error)

    def of_steps(self, source: Source) -> Iterator[tuple[Where, str]]:
        """Try the flow from each step, for as long as it is certain which step comes next in the same turn."""
        flow, tried = source.flow, set[str]()
        for first in flow.nodes:
            if first in tried or not self._begin_turn():
                continue
            state = first
            for _ in range(MOST_STEPS):
                tried.add(state)
                try:
                    branch = self._branch_after(flow.nodes[state])
                except (OverBudget, RecursionError) as error:
                    yield source.places[state], self._explained(error)
                    return
                if branch is None or (state, branch) not in flow.edges:
                    break
                state = flow.edges[state, branch]

    def _branch_after(self, node: Node) -> str | None:
        match node:
            case If(condition):
                holds = self._evaluated(condition)
                return None if holds is _UNKNOWN else THEN if holds else OTHERWISE
            case Set(texts) | Do(given=texts):
                known = self._known | {name: self._filled_in(text) for name, text in texts.items()}
                self._known = {name: value for name, value in known.items() if value is not _UNKNOWN}
            case Say(sentence) | TellStaff(wording=Phrase() as sentence):
                self._worded(str(sentence))
            case Ask(sentence=sentence, choices=choices, each=each):
                listed = self._evaluated(choices) if isinstance(choices, str) else choices
                for choice in listed if isinstance(listed, list | tuple) else ():
                    self._known["choice"] = choice
                    self._worded(str(each))
                self._worded(str(sentence or ""))
        return NEXT if isinstance(node, Set | Say | Pass | TellStaff) else None

    def _filled_in(self, text: str) -> Any:
        if lone := ONE_VALUE.fullmatch(text.strip()):
            self._budget.spend_on(value := self._evaluated(lone[1]))
            return _UNKNOWN if value is None else value
        return self._worded(text)

    def _worded(self, text: str) -> Any:
        with _only_limits():
            if values_in(text) <= self._known.keys():
                voice = Voice(self._business, Translator({}), self._business.languages[0], self._budget)
                return voice.say(Phrase.of(text), self._known)
            template(text).pay(self._budget)
        return _UNKNOWN

    def _evaluated(self, text: str) -> Any:
        with _only_limits():
            if values_in(f"{{{{ {text} }}}}") <= self._known.keys():
                return evaluate(text, self._known, self._budget)
            expression(text).pay(self._budget)
        return _UNKNOWN


@contextmanager
def _only_limits() -> Iterator[None]:
    """Any other failure, such as dividing by zero, is the real turn's to report."""
    try:
        yield
    except (OverBudget, RecursionError):
        raise
    except Exception:
        return
