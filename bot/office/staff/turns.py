"""Doing something in a client's turn, and getting its result or its refusal back."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot.engine import stepping
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.engine.turn import Refused
from bot.office.office import Office
from bot.refusal import Refusal

T = TypeVar("T")


class _Impossible(Refused):
    """Carries a Refusal out of the turn, which would otherwise take it for a fault."""


def in_turn(office: Office, desk: Desk, contact: str, work: Callable[[Conversation], T]) -> T:
    """If `work` raises Refusal or Refused, the turn is rolled back and the caller gets that error."""
    return _result(partial(office.turn_for, desk, contact), work)


def in_turn_at(office: Office, desk: Desk, address: str, work: Callable[[Conversation], T]) -> T:
    """The same, for someone who may not be a contact yet."""
    return _result(partial(office.turn_at, desk, address), work)


def _result(take_turn: Callable[[Act], None], work: Callable[[Conversation], T]) -> T:
    results: list[T] = []

    def happen(conversation: Conversation) -> None:
        stepping.expire(conversation)
        try:
            results.append(work(conversation))
        except Refusal as error:
            raise _Impossible(error) from error

    try:
        take_turn(Act(happen))
    except _Impossible as carrier:
        raise carrier.args[0] from None
    return results[-1]  # A transaction that loses a race runs again.
