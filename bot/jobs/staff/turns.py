"""Doing something in a client's turn, and getting its result or its refusal back."""

from collections.abc import Callable
from typing import TypeVar

from bot.engine import stepping
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.engine.turn import Refused
from bot.jobs.office import Office

T = TypeVar("T")


def in_turn(office: Office, desk: Desk, contact: str, work: Callable[[Conversation], T]) -> T:
    """If `work` raises ValueError, the turn is rolled back and the caller gets that error."""
    results: list[T] = []

    def happen(conversation: Conversation) -> None:
        stepping.expire(conversation)
        try:
            results.append(work(conversation))
        except ValueError as error:
            raise Refused(str(error)) from error

    try:
        office.turn_for(desk, contact, Act(happen))
    except Refused as refusal:
        raise ValueError(str(refusal)) from refusal
    return results[-1]  # A transaction that loses a race runs again.
