"""Declaring what flows can `do:`, and the events that can start or end them."""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from bot.engine.conversation import Conversation


class Outcome:
    """The branch to take, and values for the run. A value of None is forgotten."""

    __slots__ = ("name", "values")

    def __init__(self, name: str, /, **values: Any) -> None:
        self.name, self.values = name, values


class Later(Outcome):
    """The outcome is not known yet. The run waits for `stepping.resume` or, at `until`, takes `otherwise`."""

    __slots__ = ("until",)

    def __init__(self, *, until: datetime, otherwise: str, **values: Any) -> None:
        super().__init__(otherwise, **values)
        self.until = until


@dataclass(frozen=True, slots=True)
class Action:
    perform: Callable[..., Outcome]
    about: str
    needs: Mapping[str, bool]  # The run's values that it is called with, and whether each must be there.
    outcomes: tuple[str, ...]  # The first is the ordinary one, which a step need not list.
    provides: Mapping[str, Any]
    takes: str | None
    only: Mapping[str, Collection[str]]  # For a value that not every outcome provides, the outcomes that do.
    forgets: Mapping[str, Collection[str]]  # For a value that it uses up, such as a hold, the outcomes that do.
    binding: bool = False  # It cancels, pays or consents, so only a plain yes may lead to it.


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    subject: str | None = None  # What it is about. It ends only the runs about the same thing, or about nothing.
    values: Mapping[str, Any] = field(default_factory=dict)
    foresees: Mapping[str, datetime] = field(default_factory=dict)  # Events that its subject will have, and when.
    notices: tuple[str, ...] = ()  # The ids of the notices that a flow which it starts is to give.


Claim = Callable[["Conversation", str | None], Event | None]  # Called with the text's photo, if any.

ACTIONS: dict[str, Action] = {}
GIVES_BACK: dict[str, str] = {}  # For each value that is taken, the action that returns it when a run ends.
EVENTS: dict[str, Mapping[str, Any]] = {}  # For each event, the values that a flow started by it has.
CLAIMS: dict[str, Claim] = {}
ON_OPT_OUT: list[Callable[["Conversation"], None]] = []

F = TypeVar("F", bound=Callable[..., Outcome])


def action(
    *outcomes: str,
    provides: Mapping[str, Any] | None = None,
    only: Mapping[str, Collection[str]] | None = None,
    forgets: Mapping[str, Collection[str]] | None = None,
    takes: str | None = None,
    gives_back: str | None = None,
    binding: bool = False,
) -> Callable[[F], F]:
    """Make a function of (conversation, run values by name) available to flows, under its own name."""

    def declare(perform: F) -> F:
        _, *parameters = inspect.signature(perform).parameters.values()
        needs = {parameter.name: parameter.default is parameter.empty for parameter in parameters}
        about = inspect.getdoc(perform) or ""
        ACTIONS[perform.__name__] = Action(
            perform, about, needs, outcomes, provides or {}, takes, only or {}, forgets or {}, binding
        )
        if gives_back:
            GIVES_BACK[gives_back] = perform.__name__
        return perform

    return declare


def event(name: str, /, **values: Any) -> str:
    EVENTS[name] = values
    return name


def claims_text(name: str) -> Callable[[Claim], Claim]:
    """Let a function take texts for an event, such as a code that only the database knows, if a flow starts on it."""

    def declare(claim: Claim) -> Claim:
        CLAIMS[name] = claim
        return claim

    return declare
