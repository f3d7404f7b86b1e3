"""A recorded turn, taken again. Whatever touched the schedule or another system is read from the record instead."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeVar

from pydantic import TypeAdapter

from bot.engine import questions, stepping
from bot.engine.actions import Action, Later, Outcome
from bot.engine.flow import UNANSWERED
from bot.engine.run import Run, unpack
from bot.engine.tape import TOLD, Tape, event_from
from bot.engine.texts import Text
from bot.engine.turn import Turn
from storage.contacts import Contact
from storage.json_text import decode

T = TypeVar("T")

_TEXT = TypeAdapter(Text)
_MOMENTS = ("handoff_until", "wake_at", "needs_person")


class NotRecorded(Exception):
    """The flow wants the result of an action that the real turn did not do."""


def _moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _contact_fields(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: _moment(value) if name in _MOMENTS else value for name, value in fields.items()}


def _outcome(name: str, values: dict[str, Any], until: str | None) -> Outcome:
    given = {key: unpack(value) for key, value in values.items()}
    return Later(until=datetime.fromisoformat(until), otherwise=name, **given) if until else Outcome(name, **given)


class Playback(Tape):
    def __init__(self, contact: Contact, recorded: list[Any], results: list[Any]) -> None:
        super().__init__(contact)
        self.contact, self._recorded, self._left = contact, recorded, results
        self.done: list[str] = []

    @classmethod
    def of(cls, tape: str) -> "Playback":
        contact, recorded, results, _said = decode(tape)
        return cls(Contact(**_contact_fields(contact)), recorded, results)

    @classmethod
    def of_a_timer(cls, contact: Contact) -> "Playback":
        """Plays a timer that did not run in the real conversation."""
        return cls(contact, ["timer"], [])

    def play(self, turn: Turn) -> None:
        match self._recorded:
            case ["text", fields]:
                _TEXT.validate_python(fields).happen(turn)
            case ["timer"]:
                turn.tape.input = ["timer"]
                stepping.wake_due_runs(turn)
            case [kind, effects]:
                if kind == "errand":  # The stored name for a turn job.
                    stepping.expire(turn)
                self._repeat(turn, effects)

    def _take(self, name: str) -> list[Any] | None:
        at = next((at for at, result in enumerate(self._left) if result[0] == name), None)
        return None if at is None else list(self._left.pop(at)[1:])

    def recall(self, name: str, work_out: Callable[[], T], usual: T) -> T:
        recalled: T = (self._take(name) or [usual])[0]
        return recalled

    def act(self, turn: Turn, run: Run, name: str, action: Action, given: dict[str, Any]) -> Outcome:
        self.done.append(name)
        # The engine's own actions work on runs, which a replay has its own of.
        if action.perform.__module__.startswith("bot.engine."):
            return action.perform(turn, **given)
        if (result := self._take(name)) is None:
            raise NotRecorded
        outcome, effects, run.subject, run.also_about, use_by = result
        run.use_by = _moment(use_by)
        self._repeat(turn, effects)
        return _outcome(*outcome)

    def _repeat(self, turn: Turn, effects: list[Any]) -> None:
        flows, runs = turn.tenant.dialogue.flows, turn.runs_of
        for effect in effects:
            match effect:
                case ["told", told]:
                    vars(self.contact).update(_contact_fields(dict(zip(TOLD, decode(told), strict=True))))
                case ["emit", event]:  # As version 0.1.0 recorded it.
                    turn.emit(event_from(event))
                case ["emit", event, notices, following]:
                    followed = next(iter(runs(*following)), None) if following else None
                    turn.emit(replace(event_from(event), notices=tuple(notices)), following=followed)
                case ["start", flow, event, heard_at] if flow in flows:
                    stepping.start(turn, flows[flow], event_from(event), _moment(heard_at))
                case ["interrupt"]:
                    questions.interrupt(turn)
                case ["resume" | "end" | "give" | "restart timers" | "give up" as kind, origin, subject, *details]:
                    for run in runs(origin, subject):
                        _repeat_on_run(turn, run, [kind, *details])


def _repeat_on_run(turn: Turn, run: Run, effect: list[Any]) -> None:
    match effect:
        case ["resume", outcome]:
            stepping.resume(turn, run.id, _outcome(*outcome))
        case ["end", why]:
            turn.end(run, why=why)
        case ["give", values]:
            run.take({name: unpack(value) for name, value in values.items()})
        case ["restart timers", moment] if run.is_at_question:
            questions.restart_timers(turn, run, datetime.fromisoformat(moment))
        case ["give up"] if run.is_at_question:
            stepping.follow(turn, run, UNANSWERED)
