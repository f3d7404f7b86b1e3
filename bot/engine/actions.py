"""Declaring what flows can `do:`, and the events that can start or end them."""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from bot.registry import Declaration, declare, declared

if TYPE_CHECKING:
    from bot.engine.turn import Turn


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
class Action(Declaration):
    perform: Callable[..., Outcome]
    about: str
    needs: Mapping[str, bool]  # The run's values that it is called with, and whether each must be there.
    outcomes: tuple[str, ...]  # The first is the ordinary one, which a step need not list.
    provides: Mapping[str, Any]
    takes: str | None  # A value, such as a hold, that a contact may have only one of. Any earlier one is given back.
    only: Mapping[str, Collection[str]]  # For a value that not every outcome provides, the outcomes that do.
    forgets: Mapping[str, Collection[str]]  # For a value that it uses up, such as a hold, the outcomes that do.
    binding: bool = False  # It cancels, pays or consents, so only a plain yes may lead to it.
    gives_back: str | None = None  # The value, such as a hold, that it returns when a run ends with it.
    waits_long: bool = False  # Its outcome may come hours later, when what the flow says is no longer a reply.


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    subject: str | None = None  # What it is about. It ends only the runs about the same thing, or about nothing.
    values: Mapping[str, Any] = field(default_factory=dict)
    foresees: Mapping[str, datetime] = field(default_factory=dict)  # Events that its subject will have, and when.
    notices: tuple[str, ...] = ()  # The ids of the notices that a flow which it starts is to give.


@dataclass(frozen=True, slots=True)
class EventKind(Declaration):
    values: Mapping[str, Any]  # What a flow that it starts has, with the type of each.


Claim = Callable[["Turn", str | None], Event | None]  # Called with the text's photo, if any.
OnOptOut = Callable[["Turn"], None]


@dataclass(frozen=True, slots=True)
class TextClaim(Declaration):
    claim: Claim


@dataclass(frozen=True, slots=True)
class OptOutHandler(Declaration):
    run: OnOptOut


F = TypeVar("F", bound=Callable[..., Outcome])


def action(
    *outcomes: str,
    provides: Mapping[str, Any] | None = None,
    only: Mapping[str, Collection[str]] | None = None,
    forgets: Mapping[str, Collection[str]] | None = None,
    takes: str | None = None,
    gives_back: str | None = None,
    binding: bool = False,
    waits_long: bool = False,
) -> Callable[[F], F]:
    """Make a function available to flows. It is called with the turn, and with the run's values by name.

    Its own name is the one that owners write after `do:`, so it cannot be renamed.
    """

    def mark(perform: F) -> F:
        _, *parameters = inspect.signature(perform).parameters.values()
        needs = {parameter.name: parameter.default is parameter.empty for parameter in parameters}
        about = inspect.getdoc(perform) or ""
        effects = provides or {}, takes, only or {}, forgets or {}, binding, gives_back, waits_long
        return declare(perform, Action(perform.__name__, perform, about, needs, outcomes, *effects))

    return mark


def event(name: str, /, **values: Any) -> str:
    return declare(name, EventKind(name, values))


def claims_text(name: str) -> Callable[[Claim], Claim]:
    """Let a function take texts for an event, such as a code that only the database knows, if a flow starts on it."""
    return lambda claim: declare(claim, TextClaim(name, claim))


def on_opt_out(run: OnOptOut) -> OnOptOut:
    """Have a function called when a client opts out or is erased, to give up what they were waiting for."""
    return declare(run, OptOutHandler(f"{run.__module__}.{run.__name__}", run))


@cache
def returning_actions() -> dict[str, str]:
    """For each value that a run can hold, such as a seat, the action that gives it back."""
    return {each.gives_back: each.name for each in declared(Action).values() if each.gives_back}
