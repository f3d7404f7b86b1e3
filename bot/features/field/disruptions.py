"""Bookings that cannot go ahead as planned, and other times to offer."""

import secrets
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import chain
from typing import Any

from bot.business.settings import Business
from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, Outcome, action, event
from bot.engine.turn import FlowError, Turn
from bot.features.booking import reminders, telling
from bot.features.booking.arranging import request_to_move
from bot.features.booking.request import Request
from bot.features.booking.search import PAGE, Search
from bot.features.booking.values import Slot, Visit
from bot.features.payments.policy import DISRUPTED_UNTIL
from storage import absences, bookings
from storage.absences import ANYONE, Absence
from storage.bookings import Booking
from storage.database import Connection

DISRUPTED = event("booking.disrupted")

_TO_ANSWER = timedelta(hours=2)


def as_it_stands(turn: Turn, booking: Visit) -> Booking | None:
    """Its row, unless it has been moved or cancelled."""
    row = bookings.get_confirmed(turn.db, booking.id)
    return row if row and row.start == booking.when else None


def is_disrupted(row: Booking, moment: datetime) -> bool:
    """Whether an event has said that this booking cannot take place then."""
    return bool(moment.timestamp() < row.notes.get(DISRUPTED_UNTIL, 0))


def checked_time(name: str, given: Any) -> datetime:
    if not isinstance(given, datetime):
        raise FlowError(f"'{name}' is not a time. Give it with its offset, like 2027-03-10T14:20:00-05:00")
    return given


def close_unbooked_span(
    db: Connection,
    business: Business,
    name: str,
    since: datetime,
    until: datetime,
    staff: str | None,
    service: str | None,
) -> None:
    """An event that reaches no booking starts no flow, but what it rules out must still not be booked."""
    if "reschedule_offer" not in business.extras or until <= since:
        return
    if staff and name in ("staff.absent", "schedule.overrun"):
        absences.add_unless_known(db, Absence(secrets.token_hex(8), business.id, staff, since, until))
    elif service and name == "weather.rain":
        absences.add_unless_known(
            db, Absence(secrets.token_hex(8), business.id, staff or ANYONE, since, until, service)
        )


def _clear_from(turn: ActionContext, row: Booking, until: datetime | None) -> datetime:
    business = turn.business.home
    next_day = business.moment(business.local(row.start).date() + timedelta(days=1))
    return max(checked_time("until", until) if until else next_day, row.start + timedelta(minutes=1))


@action("called_off", "gone")
def call_off(
    turn: Turn,
    booking: Visit,
    since: datetime | None = None,
    until: datetime | None = None,
    staff: str | None = None,
) -> Outcome:
    """Say that a booking cannot take place before `until`: by default, the end of its day.

    If it is `staff` who cannot do it, nobody else can book that person until then. Otherwise its whole service closes
    from `since` or, with no `since`, only its own place. Raises `booking.disrupted`, and stops its reminders.
    """
    if (row := as_it_stands(turn, booking)) is None:
        return Outcome("gone")
    start, clear_from = min(checked_time("since", since or row.start), row.start), _clear_from(turn, row, until)

    def close(who: str, service: str | None, finish: datetime = clear_from) -> None:
        absence = Absence(secrets.token_hex(8), row.business, who, start, finish, service)
        absences.add_unless_known(turn.db, absence)

    if staff:
        close(staff, None)
        # An absence alone leaves a class for a substitute to take, but this one's clients are told that it is off.
        if row.class_id:
            close(staff, row.service)
    elif since:
        close(ANYONE, row.service)
    else:
        close(row.staff if row.staff and not row.class_id else ANYONE, row.service, min(row.finish, clear_from))
    # Until it is moved, nothing may say "see you there", or take its client for a no-show.
    row.notes[DISRUPTED_UNTIL] = clear_from.timestamp()
    row.notes[reminders.SENT] = [flow.name for flow in turn.tenant.dialogue.timed]
    bookings.save(turn.db, row)
    turn.emit(Event(DISRUPTED, row.id))
    if turn.acting:
        turn.acting.notices += (telling.open_notice(turn, DISRUPTED, booking, booking, "cannot go ahead"),)
    return Outcome("called_off")


@action(
    "found",
    "none",
    "gone",
    provides={"options": list[Slot], "request": Request, "moving": Visit, "answer_by": datetime},
    only=dict.fromkeys(("options", "request", "moving", "answer_by"), ("found",)),
)
def find_other_times(turn: Turn, booking: Visit, until: datetime | None = None, absent: str | None = None) -> Outcome:
    """Three free times for a booking that cannot take place before `until`: by default, the end of its day.

    If it is only that someone is `absent`, the times that other staff have before then count too.
    `answer_by` is in two hours, or before the flow gives up.
    """
    business, row = turn.business.home, as_it_stands(turn, booking)
    if row is None:
        return Outcome("gone")
    clear_from = _clear_from(turn, row, until)
    if row.service not in business.services:
        return Outcome("none")
    request = replace(request_to_move(row, None), not_before=None if absent else clear_from)
    search = Search(turn, request)
    slots = search.slots([row.service], clear_from, search.horizon)
    if absent:
        others = Search(turn, replace(request, moving=None, excluded_staff=(absent,)))
        slots = chain(others.slots([row.service], row.start, clear_from - timedelta(seconds=1)), slots)
    options = search.page(slots)[:PAGE]
    if not options:
        return Outcome("none")
    ends = turn.acting.use_by if turn.acting else None
    answer_by = min(filter(None, [turn.now + _TO_ANSWER, ends and ends - timedelta(seconds=1)]))
    return Outcome("found", options=options, request=request, moving=booking, answer_by=answer_by)
