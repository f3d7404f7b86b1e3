"""The inputs of a turn other than a client's text."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from bot.engine import events, stepping
from bot.engine.actions import Event
from bot.engine.tape import event_from, event_text
from bot.engine.turn import Turn
from bot.messaging.transaction import ContactTransaction
from bot.registry import Declaration, declare, declared
from storage import jobs
from storage.jobs import Job

F = TypeVar("F", bound=Callable[..., None])
_RAISE = "raise_event"


@dataclass(frozen=True, slots=True)
class JobKind(Declaration):
    """Its name is stored with each job, so it must never change."""

    run: Callable[..., Any]
    is_a_turn: bool = False
    uses_network: bool = False
    every: timedelta | None = None  # For one that comes round by itself.
    starts_with: Callable[[datetime], dict[str, Any]] = lambda _: {}


def turn_job(name: str) -> Callable[[F], F]:
    """Declare a job that runs in its contact's turn. It is called with the turn, and with the job's payload by name."""
    return lambda run: declare(run, JobKind(name, run, is_a_turn=True))


@dataclass(frozen=True)
class Timer:
    def is_new(self, transaction: ContactTransaction) -> bool:
        return transaction.contact.wake_at is not None and transaction.contact.wake_at <= transaction.now

    def happen(self, turn: Turn) -> None:
        turn.tape.input = ["timer"]
        stepping.wake_due_runs(turn)

    def recover(self, turn: Turn) -> None:
        due = [run for run in turn.runs if run.wake_at and run.wake_at <= turn.now]
        for run in due:
            turn.end(run, why="its flow failed")
        # Their other flows, such as reminders, are not to blame for what the failed one has used up.
        turn.contact.tally.update({"unprompted": 0, "timers": (0, 0)})
        if not turn.transaction.with_staff:
            stepping.close_handoff(turn, "lapsed")
        if live := next((run for run in due if run.is_live(turn.now)), None):
            turn.events.append((Event(events.TURN_FAILED), live))


@dataclass(frozen=True)
class JobTurn:
    """A job's turn, which is taken once. It does `perform`, or else what the job's kind was declared with."""

    job: Job
    perform: Callable[[Turn], object] | None = None

    def is_new(self, transaction: ContactTransaction) -> bool:
        return jobs.remove(transaction.db, self.job.id)

    def happen(self, turn: Turn) -> None:
        stepping.expire(turn)
        _taped(turn, "errand", self.perform or self._by_kind)

    def _by_kind(self, turn: Turn) -> None:
        declared(JobKind)[self.job.kind].run(turn, **self.job.payload)

    def recover(self, turn: Turn) -> None:
        pass


@dataclass(frozen=True)
class Act:
    """Something that staff or a provider did."""

    perform: Callable[[Turn], object]

    def is_new(self, transaction: ContactTransaction) -> bool:
        return True

    def happen(self, turn: Turn) -> None:
        _taped(turn, "act", self.perform)

    def recover(self, turn: Turn) -> None:
        self.happen(turn)


def _taped(turn: Turn, kind: str, perform: Callable[[Turn], object]) -> None:
    effects: list[Any] = []
    turn.tape.input = [kind, effects]
    turn.tape.watch(lambda: perform(turn), effects)


def event_job(business: str, contact: str, event: Event, due: datetime) -> Job:
    """A job that raises the event in that contact's own turn."""
    return Job(jobs.new_id(), business, contact, _RAISE, due, payload={"event": event_text(event)})


@turn_job(_RAISE)
def raise_event(turn: Turn, event: str) -> None:
    turn.emit(event_from(event))
