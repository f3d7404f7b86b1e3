"""Working out from a client's history what they would like again."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, time, timedelta

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.booking.picking import upcoming
from bot.features.booking.request import Request
from storage.bookings import Booking

_WEEK = timedelta(weeks=1)
_HABITS_FORM_IN = 12 * _WEEK
_WEEKS_TRIED = 4

Habit = tuple[str, str | None, int, time]  # A service, its variant, a day of the week and a time.


def _habit(turn: ActionContext, row: Booking) -> Habit:
    start = turn.business.local(row.start)
    return row.service, row.variant, start.weekday(), start.time()


@action("found", "none", provides={"request": Request}, only={"request": ["found"]})
def plan_usual(turn: Turn) -> Outcome:
    """Make a request for the next of the client's regular times that they have not booked. The text may narrow it."""
    rows = _history(turn, _HABITS_FORM_IN)
    times = Counter(_habit(turn, row) for row in rows)
    regular = [row for row in rows if times[_habit(turn, row)] * 2 > max(times.values())]
    # With no habit to go on, the last visit is the best guess.
    return _plan(turn, regular if len(times) < len(rows) else rows[-1:])


@action("found", "none", provides={"request": Request}, only={"request": ["found"]})
def plan_last_week(turn: Turn) -> Outcome:
    """As `plan_usual`, from the past seven days or, failing those, from the last visit."""
    return _plan(turn, _history(turn, _WEEK) or _history(turn, _HABITS_FORM_IN)[-1:])


def _history(turn: Turn, span: timedelta) -> list[Booking]:
    """Their visits to the services that the text names or, if it names none, to any that is still offered."""
    services = {match.id for match in turn.meaning.services} or turn.business.services.keys()
    rows = [row for row in upcoming(turn, since=span) if row.service in services]
    return [row for row in rows if row.start <= turn.now] or (rows[:1] if span > _WEEK else [])


def _plan(turn: Turn, rows: list[Booking]) -> Outcome:
    business, asked = turn.business, turn.meaning.when
    today = business.local(turn.now).date()
    days = [day for day in asked.dates if day >= today]
    booked = {(row.service, row.start) for row in upcoming(turn)}
    repeats: list[tuple[datetime, Booking]] = []
    for (service, _, weekday, clock), row in {_habit(turn, row): row for row in rows}.items():
        first = today + timedelta(days=(weekday - today.weekday()) % 7)
        for day in [first + _WEEK * weeks for weeks in range(_WEEKS_TRIED)]:
            start = business.moment(day, clock)
            is_open = start > turn.now + business.lead_time and not business.is_closed(day)
            if is_open and (service, start) not in booked and (not days or day in days):
                repeats.append((start, row))
    if days and rows and not repeats:  # "My usual on Friday", from someone who comes on Thursdays.
        repeats = [(business.moment(days[0], business.local(rows[-1].start).time()), rows[-1])]
    if not repeats:
        return Outcome("none")
    start, row = min(repeats, key=lambda repeat: repeat[0])
    request = Request(party=row.seats, attendees=tuple(row.attendees), staff=None if row.class_id else row.staff)
    request = request.pinned_to(row.service, row.variant, business.local(start))
    if asked.windows:
        request = replace(request, when=replace(request.when, windows=asked.windows, times=asked.times))
    return Outcome("found", request=request)
