"""A turn's input and its actions' results, recorded so that the turn can be replayed against other flows."""

from collections.abc import Callable
from datetime import datetime
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from bot.engine.actions import Action, Event, Later, Outcome
from bot.engine.run import Run, stored_names, unpack
from storage.contacts import Contact
from storage.json_text import decode, encode

if TYPE_CHECKING:
    from bot.engine.turn import Turn

T = TypeVar("T")


def tagged(value: Any) -> Any:
    """What `run.pack` gives, but left for the JSON encoder to take apart, which is several times quicker."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [tagged(item) for item in value]
    return {stored_names().get(type(value)) or type(value).__name__: value}


def event_text(event: Event) -> str:
    values = {name: tagged(value) for name, value in event.values.items()}
    return encode((event.name, event.subject, values, event.foresees))


def event_from(text: str) -> Event:
    name, subject, values, foresees = decode(text)
    foreseen = {event: datetime.fromisoformat(moment) for event, moment in foresees.items()}
    return Event(name, subject, {key: unpack(value) for key, value in values.items()}, foreseen)


def outcome_fields(outcome: Outcome) -> list[Any]:
    values = {name: tagged(value) for name, value in outcome.values.items()}
    return [outcome.name, values, outcome.until if isinstance(outcome, Later) else None]


TOLD = ("name", "language", "zone", "marketing", "opted_out", "handoff_until", "profile")
_told = attrgetter(*TOLD)  # What code outside the engine can change about a contact, and a flow can see.


class Tape:
    def __init__(self, contact: Contact) -> None:
        self._contact, self._before, self._told = contact, encode(vars(contact)), encode(_told(contact))
        self.input: list[Any] = []
        # While an action or a job runs, this gathers what it does to the turn, which a replay must do in its place.
        self.effects: list[Any] | None = None
        self.said: str | None = None
        self._results: list[Any] = []

    def note(self, *effect: Any) -> None:
        if self.effects is not None:
            self.effects.append(effect)

    def watch(self, work: Callable[[], T], effects: list[Any]) -> T:
        """Run code that a replay will not, and add what it does to `effects`."""
        outer, self.effects = self.effects, effects
        result = work()
        self.effects = outer
        if (told := encode(_told(self._contact))) != self._told:
            self._told = told
            effects.insert(0, ("told", told))
        return result

    def act(self, turn: "Turn", run: Run, name: str, action: Action, given: dict[str, Any]) -> Outcome:
        effects: list[Any] = []
        outcome = self.watch(lambda: action.perform(turn, **given), effects)
        self._results.append((name, outcome_fields(outcome), effects, run.subject, run.also_about, run.use_by))
        return outcome

    def recall(self, name: str, work_out: Callable[[], T], usual: T) -> T:
        """Something that depends on the rest of the database. It is recorded only if it is not as usual."""
        value = work_out()
        if value != usual:
            self._results.append((name, value))
        return value

    def dump(self) -> str:
        return f"[{self._before},{encode((self.input, self._results, self.said))[1:]}"
