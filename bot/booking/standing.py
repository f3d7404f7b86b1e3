"""Standing bookings, which take each new week's seat as it comes into the booking window."""

from dataclasses import replace
from datetime import date, timedelta

from pydantic import TypeAdapter

from bot.booking import events, seats
from bot.booking.request import Request
from bot.booking.search import Search
from bot.booking.values import Visit
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.payments import weekly
from nlu import When, Window
from storage import bookings

_WEEK = timedelta(weeks=1)
_VISIT = TypeAdapter(Visit)


def begin(conversation: Conversation, booked: list[Visit]) -> None:
    for series, last in {visit.series: visit for visit in booked if visit.series}.items():
        if is_active(conversation, series):
            continue
        home = conversation.business.home
        day, horizon = home.local(last.when).date(), home.local(conversation.now + home.book_within).date()
        conversation.contact.profile.setdefault("standing", []).append(series)
        _plan_week(conversation, last, day + _WEEK * ((horizon - day) // _WEEK + 1))


def is_active(conversation: Conversation, series: str | None) -> bool:
    return series in conversation.contact.profile.get("standing", ())


def end(conversation: Conversation, series: str | None) -> None:
    if series and is_active(conversation, series):
        conversation.contact.profile["standing"].remove(series)


def _plan_week(conversation: Conversation, like: Visit, day: date) -> None:
    """`day` is the business's: its timetable and its booking window keep to its clock, not the client's."""
    home = conversation.business.home
    opens = home.moment(day - timedelta(days=home.book_within.days))
    conversation.thread.add_job(_BOOK_WEEK, opens, like=_VISIT.dump_json(like).decode(), day=day.isoformat())


def book_standing_week(conversation: Conversation, like: str, day: str) -> None:
    model, wanted, business = _VISIT.validate_json(like), date.fromisoformat(day), conversation.business
    if not is_active(conversation, model.series) or model.service not in business.services:
        return
    _plan_week(conversation, model, wanted + _WEEK)
    if conversation.contact.opted_out:
        return
    start = business.local(business.home.moment(wanted, business.home.local(model.when).time()))
    # Someone may have left the party since it began.
    so_far = bookings.confirmed_for(conversation.db, conversation.contact.id, conversation.now, start)
    party = next((row for row in reversed(so_far) if row.series == model.series), None) or model
    when = When(windows=(Window(start.time(), start.time()),))
    request = Request(when=when, party=party.seats, attendees=tuple(party.attendees), address=model.place)
    slots = list(Search(conversation, request).like(model, [start.date()]).values())
    held = seats.hold(conversation, slots, request, conversation.now + business.hold, {start.weekday(): model.series})
    if held:
        weekly.book_or_ask(conversation, held[0], party.id)
    else:
        conversation.emit(events.about(events.STANDING_MISSED, replace(model, when=start)))


_BOOK_WEEK = errand(book_standing_week)
