"""Doing something in a client's turn, and getting its result or its refusal back."""

from collections.abc import Callable
from typing import TypeVar

from bot.engine import stepping
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.office import Office

T = TypeVar("T")


def in_turn(office: Office, desk: Desk, contact: str, work: Callable[[Conversation], T]) -> T:
    """`work` refuses by raising ValueError before it changes anything. To the turn, that is no fault."""
    outcomes: list[T | ValueError] = []

    def happen(conversation: Conversation) -> None:
        stepping.expire(conversation)
        try:
            outcomes.append(work(conversation))
        except ValueError as refusal:
            outcomes.append(refusal)

    office.turn_for(desk, contact, Act(happen))
    last = outcomes[-1]  # A transaction that loses a race runs again.
    if isinstance(last, ValueError):
        raise last
    return last
