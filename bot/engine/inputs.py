"""The inputs of a turn other than a client's text."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.engine import events, stepping
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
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
        stepping.ring(conversation)

    def recover(self, conversation: Conversation) -> None:
        due = [run for run in conversation.runs if run.wake_at and run.wake_at <= conversation.now]
        for run in due:
            conversation.end(run, why="its flow failed")
        if not conversation.thread.with_staff:
            stepping.close_handoff(conversation, "lapsed")
        if live := next((run for run in due if run.is_live(conversation.now)), None):
            conversation.events.append((Event(events.TURN_FAILED), live))


@dataclass(frozen=True)
class Errand:
    job: Job

    def is_new(self, thread: Thread) -> bool:
        return jobs.remove(thread.db, self.job.id)

    def happen(self, conversation: Conversation) -> None:
        stepping.expire(conversation)
        ERRANDS[self.job.kind](conversation, **self.job.payload)

    def recover(self, conversation: Conversation) -> None:
        pass


@dataclass(frozen=True)
class Act:
    """Something that staff or a provider did."""

    happen: Callable[[Conversation], None]

    def is_new(self, thread: Thread) -> bool:
        return True

    def recover(self, conversation: Conversation) -> None:
        self.happen(conversation)
