"""What team actions give to flows. Every public attribute here can be a placeholder."""

from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta

from bot.engine.run import stored_as
from bot.messaging.phrases import ReadyPhrase, all_of, phrase
from nlu import Option, When


@dataclass(frozen=True)
class Participant:
    contact: str
    name: str
    required: bool = True


@stored_as("Plan")
@dataclass(frozen=True, kw_only=True)
class Plan:
    """A meeting that is looking for a time."""

    participants: tuple[Participant, ...]  # The organiser first.
    length: timedelta
    title: str | None = None
    quorum: int | None = None  # Only when a count was asked for.
    wishes: When = field(default_factory=When)  # On the organiser's clock.
    passed: tuple[int, ...] = ()  # Times that were offered already.
    meeting_id: str | None = None

    @property
    def invited(self) -> list[str]:
        return [each.name for each in self.participants[1:]]

    @property
    def required(self) -> list[str]:
        return [each.name for each in self.participants[1:] if each.required]

    @property
    def optional(self) -> list[str]:
        return [each.name for each in self.participants if not each.required]


@stored_as("PeopleChange")
@dataclass(frozen=True, kw_only=True)
class PeopleChange:
    """Who is to join a meeting, and who is to leave it."""

    joining: tuple[Participant, ...]
    leaving: tuple[Participant, ...]

    @property
    def added(self) -> list[str]:
        return [each.name for each in self.joining]

    @property
    def dropped(self) -> list[str]:
        return [each.name for each in self.leaving]


@dataclass(frozen=True)
class LocalTime:
    name: str
    time: time  # On their clock.


@dataclass(frozen=True, kw_only=True)
class Timed:
    when: datetime  # On the reader's clock.

    @property
    def option(self) -> Option:
        return Option(start=self.when.replace(tzinfo=None))


@stored_as("Proposal")
@dataclass(frozen=True, kw_only=True)
class Proposal(Timed):
    """A time, and why it ranks where it does."""

    early: tuple[str, ...] = ()
    late: tuple[str, ...] = ()
    outside: tuple[LocalTime, ...] = ()  # Outside their working hours.
    busy: tuple[str, ...] = ()  # Only ever people who need not come.
    spared: tuple[str, ...] = ()  # They bore the last awkward times, so this one leans on others.

    @property
    def suits_all(self) -> bool:
        return not (self.early or self.late or self.outside or self.busy)

    @property
    def reasons(self) -> ReadyPhrase:
        hours = {"suits_all": self.suits_all, "outside_hours": self.outside, "early": self.early, "late": self.late}
        reasons = hours | {"busy": self.busy, "spares": self.spared}
        return all_of(" ", (phrase(name, choice=self) for name, applies in reasons.items() if applies))


@stored_as("Candidate")
@dataclass(frozen=True, kw_only=True)
class Candidate(Timed):
    """A time in a poll."""

    works: bool | None  # The reader's vote.
    approvals: int


@stored_as("Meeting")
@dataclass(frozen=True, kw_only=True)
class Meeting(Timed):
    """A meeting as one participant sees it. Until it is confirmed, `when` is the last time on offer."""

    id: str
    name: str  # Its title, or else who is in it.
    length: timedelta
    organiser: str
    people: tuple[str, ...] = ()  # Who is expected, the organiser too.
    is_mine: bool
    is_attending: bool
    is_confirmed: bool
    was: datetime | None
    minutes_left: float
    join_link: str | None
    calendar_link: str
    round: int
    times: tuple[Candidate, ...]
    unanswered: tuple[str, ...]
    nudge_at: datetime  # If the reader is asked now.

    @property
    def option(self) -> Option:
        return replace(super().option, label=self.name)

    @property
    def approved(self) -> list[datetime]:
        return [each.when for each in self.times if each.works]
