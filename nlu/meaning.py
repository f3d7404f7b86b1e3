"""The context that a text is read in, and the meaning that is found in it."""

from collections.abc import Callable, Collection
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
    finish: datetime | None = None
    seats: int = 1
    together: tuple[str, ...] = ()  # Every service, in order, if several are offered under one yes.
    is_booked: bool = False  # It is a booking that the client has, and not something on offer.
    spends: bool = False  # A yes to it would charge a card or use credits.


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    now: datetime  # Like every time in this package: the business's wall clock, with no zone.
    language: str | None = None
    expect: Expect | None = None
    options: tuple[Option, ...] = ()
    confirming: str | None = None  # The intent that a yes would carry out: to "cancel", "cancel it" is a yes.
    carrier_words: bool = True  # False off the phone network, where a bare "cancel" is no opt-out.
    takes_any_text: bool = False  # Whatever is not what `expect` names is kept as a free answer.
    is_arranging: bool = False  # A request is under way, so a day or a service is a change to it.
    is_binding: bool = False  # A yes would cancel, pay or consent.
    # The client's bookings ahead. It is a function because most texts never need them. None if they are not known.
    bookings: Callable[[], tuple[Option, ...]] | None = None
    has_waited: bool = False  # The client has joined a waitlist at some time.
    sent: Collection[int] = ()  # The `opening_of` each of our latest messages.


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
    by_weekday: bool = False  # Its days were named as "Thursday" is, with no week or date.
    weekly: bool = False  # "every Tuesday", with no end; `dates` has the first of each weekday.
    every_weeks: int | None = None  # "every 4 weeks", with no day to count from yet.
    excluded_dates: tuple[date, ...] = ()
    shift: Literal["earlier", "later"] | None = None
    shift_by: timedelta | None = None  # The size of `shift`, never negative: "30 mins later".
    problem: Literal["impossible", "contradictory"] | None = None
    # In "tomorrow morning or friday evening" each date has its own. `windows` still has them all.
    own_windows: tuple[tuple[date, tuple[Window, ...]], ...] = ()

    def includes(self, start: datetime) -> bool:
        day, clock = start.date(), start.time()
        if day in self.excluded_dates or (self.dates and day not in self.dates):
            return False
        windows = dict(self.own_windows).get(day, self.windows) if self.own_windows else self.windows
        return not windows or any(window.first <= clock <= window.last for window in windows)

    def __bool__(self) -> bool:
        return bool(self.dates or self.windows or self.every_weeks or self.excluded_dates or self.shift or self.problem)


ANY_TIME = When()
LONGEST_GAP = timedelta(minutes=45)  # Between two appointments of one visit.

_ABOUT_A_BOOKING = ("book", "waitlist", "usual", "same_again", "reschedule", "change_party", "cancel", "my_bookings")

Outcome = Literal["acted on", "answered", "passed to staff", "taken back", "small talk", "not understood"]
NoteKind = Literal["note", "question", "complaint", "grief", "many requests"]


@dataclass(frozen=True, slots=True)
class ClauseRead:
    """A part of a text, what it was for, and what became of it."""

    text: str
    act: str
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Note:
    """Something that only a person can deal with."""

    kind: NoteKind
    text: str
    about: datetime | None = None  # When the booking that it is about starts, if the text shows which.


@dataclass(frozen=True, slots=True, kw_only=True)
class Meaning:
    """The main thing that a text asks for or answers. Whatever else it holds is in the last few fields."""

    language: str  # The best guess among the business's languages.
    switches_language: bool = False  # The evidence is clear enough for the thread to follow it.
    foreign_language: str | None = None  # The text seems to be in this language, which has no pack here.
    intent: str | None = None
    asks_for_action: bool = False  # The intent asks for something to be done, not only for information.
    may_opt_out: bool = False  # It may be a request to stop, but its words could also mean something else.
    answer: Literal["yes", "no"] | None = None
    corrects: bool = False  # It asks for something other than what was proposed or listed.
    choice: int | None = None  # From 1.
    picks: tuple[int, ...] = ()  # The numbers of "1 and 2", which is no single choice.
    stalls: bool = False  # It says nothing but that an answer will follow: "hang on, let me check".
    everything: bool = False  # "cancel everything", or "both" at a choice.
    services: tuple[Match, ...] = ()  # Best first.
    excluded_services: tuple[str, ...] = ()
    variant: str | None = None
    staff: str | None = None
    excluded_staff: tuple[str, ...] = ()
    place: str | None = None
    address: str | None = None  # The client's own, as typed.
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
    is_extra: bool = False  # It is wanted as well as what the client has, or is arranging.
    also: tuple["Meaning", ...] = ()  # More to book under the same yes. One with no `when` follows the one before.
    questions: tuple["Meaning", ...] = ()  # To be answered in the same reply.
    notes: tuple[Note, ...] = ()
    next_request: str | None = None  # The words of a request to take up once this one is settled.
    introduced_as: str | None = None  # The "Kayla" of "Hi, it's Kayla".
    clauses: tuple[ClauseRead, ...] = ()
    mentioned: When = ANY_TIME  # The days and times in all of its clauses, whether or not they are wanted.

    @property
    def is_about_a_booking(self) -> bool:
        """Whether it asks to make, keep, change or see one."""
        return self.intent in _ABOUT_A_BOOKING

    @property
    def has_details(self) -> bool:
        named = self.services or self.variant or self.staff or self.place or self.audience or self.also
        ruled_out = self.excluded_services or self.excluded_staff
        return bool(named or ruled_out or self.when or self.party or self.party_change or self.attendees)
