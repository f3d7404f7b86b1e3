"""The turn: an input, its effects and the work that it causes, committed together."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from bot.engine import stepping
from bot.engine.composing import post_message
from bot.engine.conversation import Conversation, FlowError
from bot.engine.desk import Desk
from bot.engine.flow import step_of
from bot.messaging.thread import Thread
from storage import turns
from storage.database import Connection, Database, is_transient
from storage.jobs import Ticket
from storage.turns import Turn

log = logging.getLogger(__name__)

_FOR_STAFF = ("staff.told", "handoff.opened")


class Refused(Exception):
    """An input cannot be done. Its turn is rolled back, and whoever asked for it is told why."""


class Input(Protocol):
    def is_new(self, thread: Thread) -> bool:
        """Whether it is still to be handled. Asked with the contact locked."""

    def happen(self, conversation: Conversation) -> None: ...

    def recover(self, conversation: Conversation) -> None:
        """What must still happen once `happen` has failed and been rolled back."""


def take_turn(
    database: Database, desk: Desk, lock: Callable[[Connection], Thread], input: Input, *, patient: bool = True
) -> list[Ticket]:
    """Handle one input, and give the jobs to start at once. Only a refusal or a lost database makes this raise."""
    faults: list[str] = []
    where = ""

    def attempt(db: Connection) -> Thread:
        nonlocal where
        thread = lock(db)
        if not input.is_new(thread):
            if thread.entries:  # Made as it was locked.
                thread.save()
            return thread
        # A second fault may lie in the owner's own wording for faults, or in a stored run: the last try needs neither.
        last_try = len(faults) == 2
        conversation = Conversation(thread, replace(desk, dialogue=desk.shipped_dialogue()) if last_try else desk)
        try:
            if not last_try:
                conversation.load_runs()
            if faults:
                input.recover(conversation)
                thread.record("turn.failed", reason=faults[0])
                thread.tell_staff(f"a turn failed, and needs a person to follow up: {faults[0]}")
            else:
                input.happen(conversation)
            stepping.settle(conversation, ask_again=False)
            post_message(conversation)
        except Exception:
            where = f" in {run.flow}: {step_of(run.step)}" if (run := conversation.acting) else ""
            raise
        conversation.save_runs()
        if not faults:
            turns.add(db, desk.business.id, Turn(thread.contact.id, thread.now, conversation.tape.dump()))
        thread.save()
        return thread

    while True:
        try:
            return committed(database.write(attempt, patient=patient))
        except Exception as error:
            if isinstance(error, Refused) or is_transient(error) or len(faults) == 2:
                raise
            # Other errors' messages may quote what the client typed.
            faults.append(f"{error if isinstance(error, FlowError) else type(error).__name__}{where}")
            log.error("Turn failed: %s", faults[-1], exc_info=error, extra={"business": desk.business.id})


def committed(thread: Thread) -> list[Ticket]:
    """Tell staff what the transaction had for them, now that it cannot roll back."""
    for entry in thread.entries:
        if entry.facts["event"] in _FOR_STAFF and "by" not in entry.facts:
            about = {"business": thread.business.id, "contact": thread.contact.id}
            log.warning("For staff, about ...%s: %s", thread.contact.address[-4:], entry.facts["reason"], extra=about)
    return thread.tickets
