"""Doing something in a client's turn, and getting its result or its refusal back."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot.engine import stepping
from bot.engine.inputs import Act
from bot.engine.taking_turns import Refused
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime

T = TypeVar("T")


class _Impossible(Refused):
    """Carries a Refusal out of the turn, which would otherwise take it for a fault."""


def in_turn(runtime: Runtime, tenant: Tenant, contact: str, work: Callable[[Turn], T]) -> T:
    """If `work` raises Refusal or Refused, the turn is rolled back and the caller gets that error."""
    return _result(partial(runtime.turn_for, tenant, contact), work)


def in_turn_at(runtime: Runtime, tenant: Tenant, address: str, work: Callable[[Turn], T]) -> T:
    """The same, for someone who may not be a contact yet."""
    return _result(partial(runtime.turn_at, tenant, address), work)


def _result(take_turn: Callable[[Act], None], work: Callable[[Turn], T]) -> T:
    results: list[T] = []

    def happen(turn: Turn) -> None:
        stepping.expire(turn)
        try:
            results.append(work(turn))
        except Refusal as error:
            raise _Impossible(error) from error

    try:
        take_turn(Act(happen))
    except _Impossible as carrier:
        raise carrier.args[0] from None
    return results[-1]  # A transaction that loses a race runs again.
