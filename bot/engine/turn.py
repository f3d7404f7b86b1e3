"""The turn: an input, its effects and the work that it causes, committed together."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Protocol

from bot.engine import events, stepping
from bot.engine.actions import Event
from bot.engine.conversation import Conversation, FlowError
from bot.engine.desk import Desk
from bot.messaging import gate, loops, outbox, sms
from bot.messaging.thread import Thread
from storage.database import Connection, Database, is_transient
from storage.jobs import Ticket

log = logging.getLogger(__name__)

_WORTH_SENDING_FOR = timedelta(hours=24)
_FOR_STAFF = ("staff.told", "handoff.opened")


class Input(Protocol):
    def is_new(self, thread: Thread) -> bool:
        """Whether it is still to be handled. Asked with the contact locked."""

    def happen(self, conversation: Conversation) -> None: ...

    def recover(self, conversation: Conversation) -> None:
        """What must still happen once `happen` has failed and been rolled back."""


def take_turn(database: Database, desk: Desk, lock: Callable[[Connection], Thread], input: Input) -> list[Ticket]:
    """Handle one input, and give the jobs to start at once. Only a database that is down makes this raise."""
    faults: list[str] = []
    where = ""

    def attempt(db: Connection) -> Thread:
        nonlocal where
        thread = lock(db)
        if not input.is_new(thread):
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
            _post(conversation)
        except Exception:
            where = (
                " in {flow}: {step}".format_map(conversation.place_of(conversation.acting))
                if conversation.acting
                else ""
            )
            raise
        conversation.save_runs()
        thread.save()
        return thread

    while True:
        try:
            return committed(database.write(attempt))
        except Exception as error:
            if is_transient(error) or len(faults) == 2:
                raise
            # Other errors' messages may quote what the client typed.
            faults.append(f"{error if isinstance(error, FlowError) else type(error).__name__}{where}")
            log.error("Turn failed: %s", faults[-1], exc_info=error, extra={"business": desk.business.id})


def committed(thread: Thread) -> list[Ticket]:
    """Tell staff what the transaction had for them, now that it cannot roll back."""
    for entry in thread.entries:
        if entry.facts["event"] in _FOR_STAFF:
            about = {"business": thread.business.id, "contact": thread.contact.id}
            log.warning("For staff, about ...%s: %s", thread.contact.address[-4:], entry.facts["reason"], extra=about)
    return thread.tickets


def _post(conversation: Conversation) -> None:
    """Join the turn's lines into one message, sign it if need be, and queue it."""
    thread = conversation.thread
    if not conversation.lines:
        return
    lines = list(conversation.lines)
    # The question that is open comes last, where the client's eye falls.
    question = next((line for line in reversed(lines) if line.is_question and line.run is conversation.floor), None)
    lines.sort(key=lambda line: line is question)
    main, kinds = lines[-1], {line.kind for line in lines}
    kind = "reply" if "reply" in kinds else "marketing" if "marketing" in kinds else main.kind
    text = "\n".join(line.text for line in lines)
    if conversation.text is not None and kind in ("reply", "help") and not loops.admit_reply(thread, text):
        thread.record("message.withheld", personal={"text": text}, kind=kind, reason="possible loop")
        return
    if gate.needs_signature(thread, kind) and not (conversation.business.name in text and "STOP" in text):
        text = "\n".join([text, *_signature(conversation)])
    gate.count(thread, kind)
    # A message that also reports something, such as a booking, outlives the question at its end.
    use_by = max(line.use_by or conversation.now + _WORTH_SENDING_FOR for line in lines)
    message = outbox.Message(
        text=sms.plain(text),
        kind=kind,
        language=conversation.language,
        flow=main.flow,
        step=main.step,
        version=main.run.version,
        worded=conversation.now.timestamp(),
        use_by=use_by.timestamp(),
        reply_until=max(
            (line.run.heard_at + gate.REPLY_WINDOW).timestamp() if line.run.heard_at else 0 for line in lines
        ),
        question=question.run.id if question else None,
    )
    outbox.post(thread, message)


def _signature(conversation: Conversation) -> list[str]:
    sentences = []
    for flow in conversation.desk.dialogue.started_by(events.UNSIGNED):
        run = conversation.begin(flow, Event(events.UNSIGNED), None)
        sentences += [conversation.word(run, sentence) for sentence in flow.statements()]
        conversation.end(run, why="finished")
    return sentences
