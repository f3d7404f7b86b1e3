"""A booking or a meeting as an iCalendar file."""

from collections.abc import Iterable
from datetime import UTC, datetime

from flask import Response
from icalendar import Calendar, Event

from bot.features.team.meetings import Roster
from bot.web.booking_view import BookingView


def calendar_file(view: BookingView) -> Response:
    return _download(view.booking.reference, map(_booking_event, (view, *view.other_dates)))


def meeting_file(roster: Roster, now: datetime) -> Response:
    row = roster.row
    event = _event(row.id, row.revision, now, row.start, row.start + row.length, cancelled=row.status == "cancelled")
    event.add("summary", roster.name)
    event.add("description", ", ".join(roster.names[each.contact] for each in row.invitees if not each.declined))
    if roster.join_link:
        event.add("location", roster.join_link)
        event.add("url", roster.join_link)
    return _download("meeting", [event])


def _download(name: str, events: Iterable[Event]) -> Response:
    calendar = Calendar()
    calendar.add("prodid", "-//Textdesk//Booking//EN")
    calendar.add("version", "2.0")
    for event in events:
        calendar.add_component(event)
    headers = {"Content-Disposition": f'attachment; filename="{name}.ics"'}
    return Response(calendar.to_ical(), mimetype="text/calendar", headers=headers)


def _event(id: str, revision: int, now: datetime, start: datetime, finish: datetime, *, cancelled: bool) -> Event:
    event = Event()
    # A calendar replaces the entry that it has when the UID is the same and the SEQUENCE is higher.
    event.add("uid", f"{id}@textdesk")
    event.add("sequence", revision)
    event.add("status", "CANCELLED" if cancelled else "CONFIRMED")
    event.add("dtstamp", now.astimezone(UTC))
    event.add("dtstart", start.astimezone(UTC))
    event.add("dtend", finish.astimezone(UTC))
    return event


def _booking_event(view: BookingView) -> Event:
    booking, visit, words = view.booking, view.visit, view.words
    details = {"staff": visit.staff, "attendees": visit.attendees, "reference": visit.reference}
    lines = [f"{words.say(name)}: {words.show(value)}" for name, value in details.items() if value]

    cancelled = view.state == "cancelled"
    event = _event(booking.id, booking.revision, view.now, booking.start, booking.finish, cancelled=cancelled)
    event.add("summary", f"{words.show(visit.title)} - {words.tenant.business.name}")
    event.add("description", "\n".join([*lines, words.say("how_to_text")]))
    event.add("url", visit.link)
    if view.place:
        event.add("location", ", ".join(view.place))
    return event
