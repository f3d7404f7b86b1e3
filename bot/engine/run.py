"""A run: one flow under way with one contact, and how it is stored between turns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, PlainSerializer, TypeAdapter

from bot.business.phrase import Money, Phrase
from bot.messaging.gate import REPLY_WINDOW
from bot.registry import Declaration, declare, declared
from nlu import When

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class StoredType(Declaration):
    kind: type


def stored_as(name: str) -> Callable[[type[T]], type[T]]:
    """Let a run keep values of this type. The name, and the names of its fields, must never change."""
    return lambda kind: declare(kind, StoredType(name, kind))


DECLARATIONS = [
    StoredType("Phrase", Phrase),
    StoredType("Money", Money),
    StoredType("When", When),
    StoredType("datetime", datetime),
    StoredType("date", date),
    StoredType("time", time),
    StoredType("timedelta", timedelta),
]


@cache
def stored_names() -> dict[type, str]:
    return {each.kind: name for name, each in declared(StoredType).items()}


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(declared(StoredType)[name].kind)


def pack(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [pack(item) for item in value]
    kind = stored_names()[type(value)]
    return {kind: _adapter(kind).dump_python(value, mode="json", exclude_defaults=True)}


def unpack(stored: Any) -> Any:
    if isinstance(stored, list):
        return [unpack(item) for item in stored]
    if isinstance(stored, dict):
        [(kind, fields)] = stored.items()
        return _adapter(kind).validate_python(fields)
    return stored


Value = Annotated[Any, BeforeValidator(unpack), PlainSerializer(pack)]

Status = Literal[
    "running",
    "asking",  # Its question has the floor.
    "paused",  # Its question was interrupted, and will be asked again.
    "listening",
    "queued",  # It has something to say, and waits for the floor.
    "deferred",  # It has something to say, and waits for the gate.
    "waiting",
    "awaiting",  # Its action's outcome will come later.
    "ended",
]


@dataclass(kw_only=True)
class Run:
    id: str
    version: int
    origin: str  # The flow that it began in.
    flow: str
    step: str
    callers: list[tuple[str, str]] = field(default_factory=list)
    values: dict[str, Value] = field(default_factory=dict)
    subject: str | None = None
    also_about: list[str] = field(default_factory=list)
    notices: tuple[str, ...] = ()  # Until it has spoken: the ids of the notices that it is to give.
    status: Status = "running"
    heard_at: datetime | None = None  # When a text from the client last drove it.
    is_marketing: bool = False  # Once a flow that it passed through was, until the client answers.
    use_by: datetime | None = None
    wake_at: datetime | None = None
    paced: bool = False  # It has a turn at the sender, for when it wakes.
    question: str | None = None
    shown: str | None = None  # The question as the client read it.
    asked_at: datetime | None = None
    timed_from: datetime | None = None  # When the question went, if that was later than it was put.
    deadline: datetime | None = None  # When it stops waiting for the answer.
    nudged: list[int] = field(default_factory=list)
    card: str | None = None  # Names the message whose buttons answer its question.
    otherwise: str | None = None  # The outcome to take if the one that it awaits does not come.

    def is_live(self, now: datetime) -> bool:
        """Whether what it says now is still a reply."""
        return self.heard_at is not None and now - self.heard_at < REPLY_WINDOW

    def is_about(self, subject: str | None) -> bool:
        return self.subject is None or subject in (None, self.subject, *self.also_about)

    def take(self, values: Mapping[str, Any]) -> None:
        """A value of None is forgotten."""
        self.values = {name: value for name, value in (self.values | dict(values)).items() if value is not None}

    @property
    def has_handed_on(self) -> bool:
        """Whether it has left the flow that it began in, for good."""
        return self.flow != self.origin and not self.callers

    @property
    def is_at_question(self) -> bool:
        return self.status in ("asking", "paused", "listening")

    def has_waited_out(self, now: datetime) -> bool:
        return self.is_at_question and self.deadline is not None and self.deadline <= now

    def dump(self) -> str:
        return _RUN.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def load(stored: str) -> "Run":
        return _RUN.validate_json(stored)


_RUN = TypeAdapter(Run)
