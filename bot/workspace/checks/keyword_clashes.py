"""What a word means already, which making it a keyword would take away."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

from bot.business.settings import Business
from bot.engine.flow import Dialogue
from bot.workspace.compiler import Source
from bot.workspace.faults import Fault
from bot.workspace.understanding import packs_for
from bot.workspace.workspace import Workspace
from nlu import Context, Understander, Vocabulary, fold
from nlu.pieces import MOMENTS

_EVERYDAY = {"means yes": ("yes", "approval"), "means no": ("no",), "means a day or a time": MOMENTS}
_ANY_DAY = Context(now=datetime(2027, 3, 10, 9))


def meaning_of(word: str, business: Business, understander: Understander, dialogue: Dialogue) -> str | None:
    """What a text of just that word does, to follow "it already". None if it is not understood."""
    return keeps_from_settings(word, business, dialogue) or _understood_as(word, business, understander)


def keeps_from_settings(word: str, business: Business, dialogue: Dialogue) -> str | None:
    """The meanings that a service or an answer must not take. It may take others, such as "refund" or "kids"."""
    if flow := dialogue.by_keyword.get(fold(word)):
        return f"starts the flow '{flow.name}'"
    return _everyday_meaning(word, business.languages)


@lru_cache(maxsize=4096)
def _everyday_meaning(word: str, languages: tuple[str, ...]) -> str | None:
    """The whole text must mean it: "sunday roast" is no day. Only rules are used, as a pipeline is slow to load."""
    chart = _without_a_business(languages).chart(word, languages[0])
    return next((meant for meant, names in _EVERYDAY.items() if chart.has(*names) and chart.says_only(*names)), None)


@lru_cache(maxsize=16)
def _without_a_business(languages: tuple[str, ...]) -> Understander:
    return Understander(Vocabulary(languages=languages), {each: packs_for({}, each, ()) for each in languages})


def _understood_as(word: str, business: Business, understander: Understander) -> str | None:
    meaning = understander.understand(word, _ANY_DAY)
    if meaning.topic:
        return f"gets the answer on {meaning.topic}"
    if meaning.services and meaning.intent in (None, "book"):
        return f"asks to book {business.services[meaning.services[0].id].name.pick(business.languages)}"
    if meaning.intent in ("opt_out", "opt_in", "help"):
        return "is kept for opting out, opting in or help"
    return meaning.intent and f"is understood as '{meaning.intent}'"


def words_taken_by(source: Source, shipped: Source | None, workspace: Workspace) -> Iterator[Fault]:
    """A copy of a shipped flow keeps that one's keywords with no warning."""
    business, starts = workspace.business, source.flow.starts
    for word in (word for word in starts.keywords if not (shipped and word in shipped.flow.starts.keywords)):
        was = _everyday_meaning(word, business.languages) or _understood_as(word, business, workspace.understander)
        if was and workspace.understander.understand(word, _ANY_DAY).intent not in starts.intents:
            message = f"'{word}' already {was}, and would now start this flow instead. Use another keyword"
            yield source.document.fault(("starts", "keyword"), message)
