"""Standing bookings, which take each new week's seat as it comes into the booking window."""

from dataclasses import replace
from datetime import date, timedelta

from pydantic import TypeAdapter

from bot.engine.action_context import ActionContext
from bot.engine.inputs import turn_job
from bot.engine.turn import Turn
from bot.features.booking import events, seats
from bot.features.booking.charging import charging
from bot.features.booking.request import Request
from bot.features.booking.search import Search
from bot.features.booking.values import Visit
from nlu import When, Window
from storage import bookings

_WEEK = timedelta(weeks=1)
_VISIT = TypeAdapter(Visit)
_BOOK_WEEK = "book_standing_week"


def begin(turn: Turn, booked: list[Visit]) -> None:
    for series, last in {visit.series: visit for visit in booked if visit.series}.items():
        if is_active(turn, series):
            continue
        home = turn.business.home
        day, horizon = home.local(last.when).date(), home.local(turn.now + home.book_within).date()
        turn.contact.profile.setdefault("standing", []).append(series)
        _plan_week(turn, last, day + _WEEK * ((horizon - day) // _WEEK + 1))


def is_active(turn: ActionContext, series: str | None) -> bool:
    return series in turn.contact.profile.get("standing", ())


def end(turn: ActionContext, series: str | None) -> None:
    if series and is_active(turn, series):
        turn.contact.profile["standing"].remove(series)


def _plan_week(turn: Turn, like: Visit, day: date) -> None:
    """`day` is the business's: its timetable and its booking window keep to its clock, not the client's."""
    home = turn.business.home
    opens = home.moment(day - timedelta(days=home.book_within.days))
    turn.transaction.add_job(_BOOK_WEEK, opens, like=_VISIT.dump_json(like).decode(), day=day.isoformat())


@turn_job(_BOOK_WEEK)
def book_standing_week(turn: Turn, like: str, day: str) -> None:
    model, wanted, business = _VISIT.validate_json(like), date.fromisoformat(day), turn.business
    if not is_active(turn, model.series) or model.service not in business.services:
        return
    _plan_week(turn, model, wanted + _WEEK)
    if turn.contact.opted_out:
        return
    start = business.local(business.home.moment(wanted, business.home.local(model.when).time()))
    # Someone may have left the party since it began.
    so_far = bookings.confirmed_for(turn.db, turn.contact.id, turn.now, start)
    party = next((row for row in reversed(so_far) if row.series == model.series), None) or model
    when = When(windows=(Window(start.time(), start.time()),))
    request = Request(when=when, party=party.seats, attendees=tuple(party.attendees), address=model.place)
    slots = list(Search(turn, request).like(model, [start.date()]).values())
    held = seats.hold(turn, slots, request, turn.now + business.hold, {start.weekday(): model.series})
    if held:
        charging().book_week(turn, held[0], party.id)
    else:
        turn.emit(events.about(events.STANDING_MISSED, replace(model, when=start)))
