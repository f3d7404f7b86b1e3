"""What a client has asked for, built up over several texts."""

from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from typing import Any

from bot.engine.run import stored_as
from bot.features.booking.values import Visit
from nlu import Meaning, When, Window

SURE = 0.8


@stored_as("Request")
@dataclass(frozen=True, kw_only=True)
class Request:
    services: dict[str, float] = field(default_factory=dict)  # Each with how well it matched.
    excluded_services: tuple[str, ...] = ()
    variant: str | None = None
    staff: str | None = None
    usual_staff: str | None = None  # Of those who are free at a time, this one gives the appointment.
    excluded_staff: tuple[str, ...] = ()
    place: str | None = None
    when: When = field(default_factory=When)
    not_before: datetime | None = None  # What has ruled out the booking being moved lasts until then.
    party: int | None = None
    attendees: tuple[str, ...] = ()
    address: str | None = None
    moving: str | None = None  # The booking that this is to replace.
    moves_part: bool = False  # Some of its attendees stay.
    adds_seats: bool = False  # It is for more people at what the client has already booked.
    is_extra: bool = False  # The client said that it is wanted as well as what they have.
    others: tuple["Request", ...] = ()  # More that was asked for. One with no `when` follows the one before it.
    more_requests: bool = False  # There are `others`, which no step has yet included under the same yes.
    asked_about: int = 0  # Which of `parts` a question about the service or its variant is for.
    carried_over: bool = False  # Its time, staff and place are from an earlier text, and may give way.
    shown: tuple[str, ...] = ()
    zone: str | None = None  # Of `when`, where it is kept for other contacts' turns to read.

    @classmethod
    def repeating(cls, visit: Visit) -> "Request":
        """For the same people, service and time."""
        return cls(party=visit.seats, attendees=visit.attendees).pinned_to(visit.service, visit.variant, visit.when)

    @property
    def seats(self) -> int:
        return max(self.party or 1, len(self.attendees))

    @property
    def parts(self) -> tuple["Request", ...]:
        """Each thing that is to be booked under one yes."""
        return (self,) if self.more_requests else (self, *self.others)

    def with_part(self, index: int, part: "Request") -> "Request":
        return replace(self, others=(*self.others[: index - 1], part, *self.others[index:])) if index else part

    @property
    def leaving(self) -> list[str]:
        """The bookings whose time is free to this request, because it replaces them."""
        return [self.moving] if self.moving and not self.moves_part else []

    @property
    def several_dates(self) -> bool:
        return self.when.weekly or (self.when.each_date and len(self.when.dates) > 1)

    def fits(self, start: datetime) -> bool:
        """Whether a start, on the client's clock, is one that was asked for."""
        return self.when.includes(start)

    def accepts(self, staff: str | None, place: str | None = None) -> bool:
        right_place = place is None or self.place in (None, place)
        return right_place and self.staff in (None, staff) and staff not in self.excluded_staff

    def names_exactly(self, start: datetime) -> bool:
        """True of 18:00 for "6pm", but not for "after 6pm"."""
        clock = start.time()
        return clock in self.when.times and any(
            window.first == clock and window.last.hour == clock.hour for window in self.when.windows
        )

    def loosened(self) -> "Request":
        when = replace(self.when, windows=(), times=(), own_windows=())
        return replace(self, when=when, staff=None, place=None, carried_over=False)

    def pinned_to(self, service: str, variant: str | None, start: datetime) -> "Request":
        """The request as it was proposed, which is what a correction corrects."""
        clock = start.time()
        dates = self.when.dates if self.several_dates else (start.date(),)
        when = replace(self.when, dates=dates, times=(clock,), windows=(Window(clock, clock.replace(minute=59)),))
        if when.own_windows:
            own = dict(when.own_windows) | {start.date(): when.windows}
            when = replace(when, own_windows=tuple(own.items()) if self.several_dates else ())
        return replace(self, services={service: 1.0}, variant=variant, when=when)

    def corrected(self, meaning: Meaning, shown: list[datetime]) -> "Request":
        """With what a text adds or changes. `shown` are the starts that "earlier" and "later" are measured from."""
        return replace(
            self,
            **self._corrected_service(meaning),
            **self._corrected_people(meaning),
            when=_corrected_when(self.when, meaning.when, shown),
            place=meaning.place or self.place,
            address=meaning.address or self.address,
            is_extra=meaning.is_extra or self.is_extra,
            carried_over=self._carries_over(meaning),
            shown=(),
        )

    def _corrected_service(self, meaning: Meaning) -> dict[str, Any]:
        """Naming a service forgets those that were ruled out, and ruling one out forgets that it was named."""
        named = {match.id: match.score for match in meaning.services}
        kept = {id: score for id, score in self.services.items() if id not in meaning.excluded_services}
        return {
            "services": named or kept,
            "excluded_services": meaning.excluded_services or (() if named else self.excluded_services),
            "variant": meaning.variant or self.variant,
        }

    def _corrected_people(self, meaning: Meaning) -> dict[str, Any]:
        """A new count replaces the attendees' names, and new names replace the count."""
        party = max(1, self.seats + meaning.party_change) if meaning.party_change else meaning.party
        return {
            "staff": meaning.staff or (None if self.staff in meaning.excluded_staff else self.staff),
            "excluded_staff": meaning.excluded_staff or (() if meaning.staff else self.excluded_staff),
            "party": party or (None if meaning.attendees else self.party),
            "attendees": meaning.attendees or (() if party else self.attendees),
        }

    def _carries_over(self, meaning: Meaning) -> bool:
        """Whether the text changes the day or the service, and leaves an earlier time, person or place unmentioned."""
        new = meaning.when
        changes_subject = new.dates or new.excluded_dates or {each.id for each in meaning.services} - set(self.services)
        restates = new.windows or new.shift or meaning.place or meaning.staff
        return bool(changes_subject and not restates and (self.when.windows or self.staff or self.place))


def _corrected_when(old: When, new: When, shown: list[datetime]) -> When:
    changes: dict[str, Any] = {"problem": new.problem, "shift": None, "shift_by": None} | _new_days(old, new)
    if new.dates or new.windows or new.shift:
        changes["own_windows"] = new.own_windows
    if new.windows:
        changes |= {"windows": new.windows, "times": new.times}
    elif new.shift:
        changes |= {"windows": (), "times": (), "shift": new.shift, "shift_by": new.shift_by}
    when = replace(old, **changes)
    that_day = [start for start in shown if not new.dates or start.date() in new.dates]
    return shifted(when, that_day) if when.shift and that_day else when


def _new_days(old: When, new: When) -> dict[str, Any]:
    """The fields that change. New dates replace the old, and dates that are ruled out add up."""
    changes: dict[str, Any] = {}
    if new.dates:
        changes = {"dates": new.dates, "each_date": new.each_date, "weekly": new.weekly, "excluded_dates": ()}
    if new.excluded_dates:
        changes["dates"] = tuple(day for day in new.dates or old.dates if day not in new.excluded_dates)
        changes["excluded_dates"] = (() if new.dates else old.excluded_dates) + new.excluded_dates
    if new.weekly:
        changes["weekly"] = True
    if new.every_weeks or new.each_date or new.weekly:
        changes["every_weeks"] = new.every_weeks
    return changes


def shifted(when: When, shown: list[datetime]) -> When:
    """What "later" or "an hour earlier" comes to, against the starts that the client has been shown."""
    later = when.shift == "later"
    edge = (max if later else min)(shown) + (when.shift_by or timedelta(minutes=1)) * (1 if later else -1)
    clock = edge.time()
    if when.shift_by:
        window, times = Window(clock, clock.replace(minute=59)), [clock]
    else:
        window, times = Window(clock, time.max) if later else Window(time.min, clock), []
    return replace(
        when, dates=(edge.date(),), windows=(window,), times=tuple(times), own_windows=(), shift=None, shift_by=None
    )
