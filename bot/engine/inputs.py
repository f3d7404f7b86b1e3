"""The inputs of a turn other than a client's text."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.engine import events, stepping
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.engine.tape import event_from, event_text
from bot.messaging.thread import Thread
from storage import jobs
from storage.jobs import Job

# What a job does in its contact's turn, by the job's kind. Called with the conversation and the job's payload.
ERRANDS: dict[str, Callable[..., None]] = {}


def errand(perform: Callable[..., None]) -> str:
    """Declare a kind of job that is a turn of its contact's. Gives the kind, for `Thread.add_job`."""
    ERRANDS[perform.__name__] = perform
    return perform.__name__


@dataclass(frozen=True)
class Timer:
    def is_new(self, thread: Thread) -> bool:
        return thread.contact.wake_at is not None and thread.contact.wake_at <= thread.now

    def happen(self, conversation: Conversation) -> None:
        conversation.tape.input = ["timer"]
        stepping.ring(conversation)

    def recover(self, conversation: Conversation) -> None:
        due = [run for run in conversation.runs if run.wake_at and run.wake_at <= conversation.now]
        for run in due:
            conversation.end(run, why="its flow failed")
        # Their other flows, such as reminders, are not to blame for what the failed one has used up.
        conversation.contact.tally.update({"unprompted": 0, "timers": (0, 0)})
        if not conversation.thread.with_staff:
            stepping.close_handoff(conversation, "lapsed")
        if live := next((run for run in due if run.is_live(conversation.now)), None):
            conversation.events.append((Event(events.TURN_FAILED), live))


@dataclass(frozen=True)
class Errand:
    """A job's turn, which is taken once. It does `perform`, or else what the job's kind was declared with."""

    job: Job
    perform: Callable[[Conversation], object] | None = None

    def is_new(self, thread: Thread) -> bool:
        return jobs.remove(thread.db, self.job.id)

    def happen(self, conversation: Conversation) -> None:
        stepping.expire(conversation)
        _taped(conversation, "errand", self.perform or self._by_kind)

    def _by_kind(self, conversation: Conversation) -> None:
        ERRANDS[self.job.kind](conversation, **self.job.payload)

    def recover(self, conversation: Conversation) -> None:
        pass


@dataclass(frozen=True)
class Act:
    """Something that staff or a provider did."""

    perform: Callable[[Conversation], object]

    def is_new(self, thread: Thread) -> bool:
        return True

    def happen(self, conversation: Conversation) -> None:
        _taped(conversation, "act", self.perform)

    def recover(self, conversation: Conversation) -> None:
        self.happen(conversation)


def _taped(conversation: Conversation, kind: str, perform: Callable[[Conversation], object]) -> None:
    effects: list[Any] = []
    conversation.tape.input = [kind, effects]
    conversation.tape.watch(lambda: perform(conversation), effects)


def event_job(business: str, contact: str, event: Event, due: datetime) -> Job:
    """A job that raises the event in that contact's own turn."""
    return Job(jobs.new_id(), business, contact, _RAISE, due, payload={"event": event_text(event)})


def raise_event(conversation: Conversation, event: str) -> None:
    conversation.emit(event_from(event))


_RAISE = errand(raise_event)
