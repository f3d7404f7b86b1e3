"""What goes into understanding beside the text, and what comes out."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

Expect = Literal["yes_no", "choice", "time", "number", "name", "text"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Option:
    """Something that was proposed or listed. Ids are the vocabulary's."""

    service: str | None = None
    variant: str | None = None
    start: datetime | None = None
    staff: str | None = None
    place: str | None = None
    label: str | None = None  # The words shown, for a choice that is none of the above.


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    now: datetime  # Like every time in this package: the business's wall clock, with no zone.
    language: str | None = None
    expect: Expect | None = None
    options: tuple[Option, ...] = ()
    confirming: str | None = None  # The intent that a yes would carry out: to "cancel", "cancel it" is a yes.
    carrier_words: bool = True  # False off the phone network, where a bare "cancel" is no opt-out.
    takes_any_text: bool = False  # Whatever is not what `expect` names is kept as a free answer.


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    score: float


@dataclass(frozen=True, slots=True)
class Window:
    """Start times from `first` to `last`, both included."""

    first: time
    last: time


@dataclass(frozen=True, slots=True, kw_only=True)
class When:
    """Any of `windows` on any of `dates`. Where either is empty, the text left it open."""

    dates: tuple[date, ...] = ()
    windows: tuple[Window, ...] = ()
    times: tuple[time, ...] = ()  # Each reading of a clock time that was named.
    each_date: bool = False  # "mon and wed", as against "mon or wed".
    weekly: bool = False  # "every Tuesday", with no end; `dates` has the first of each weekday.
    every_weeks: int | None = None  # "every 4 weeks", with no day to count from yet.
    excluded_dates: tuple[date, ...] = ()
    shift: Literal["earlier", "later"] | None = None
    shift_by: timedelta | None = None  # The size of `shift`, never negative: "30 mins later".
    problem: Literal["impossible", "contradictory"] | None = None

    def __bool__(self) -> bool:
        return bool(self.dates or self.windows or self.every_weeks or self.excluded_dates or self.shift or self.problem)


ANY_TIME = When()


@dataclass(frozen=True, slots=True, kw_only=True)
class Meaning:
    language: str  # The best guess among the business's languages.
    switches_language: bool = False  # The evidence is clear enough for the thread to follow it.
    foreign_language: str | None = None  # The text seems to be in this language, which has no pack here.
    intent: str | None = None
    asks_for_action: bool = False  # The intent is one that no answer to a question would settle.
    may_opt_out: bool = False  # It has a word of wanting to be left alone, but too little to act on.
    answer: Literal["yes", "no"] | None = None
    corrects: bool = False  # It asks for something other than what was proposed or listed.
    choice: int | None = None  # From 1.
    picks_several: bool = False  # "1 and 2", which is no choice.
    stalls: bool = False  # It says nothing but that an answer will follow: "hang on, let me check".
    everything: bool = False  # "cancel everything", or "both" at a choice.
    more_requests: bool = False  # It asks for a second thing too. The other fields describe the first only.
    services: tuple[Match, ...] = ()  # Best first.
    excluded_services: tuple[str, ...] = ()
    variant: str | None = None
    staff: str | None = None
    excluded_staff: tuple[str, ...] = ()
    place: str | None = None
    audience: str | None = None
    topic: str | None = None
    when: When = ANY_TIME
    moved_from: When = ANY_TIME  # The "thursday" of "move thursday's yoga to friday".
    moved_from_service: str | None = None  # The "yoga" of "change my yoga to spin", where `services` has only spin.
    party: int | None = None  # People in all, the sender included if they are coming.
    party_change: int | None = None  # People added to a booking, or taken off it when negative.
    attendees: tuple[str, ...] = ()  # As typed.
    urgent: bool = False  # It says that it cannot wait.
    on_the_way: bool = False  # Its `running_late` says only that they are coming, and nothing of a delay.
    number: int | None = None  # Only when a number is expected.
    name: str | None = None  # Only when a name is expected: the "Ana" of "it's Ana, thanks".
    confidence: float = 0.0
    reasons: tuple[str, ...] = ()
