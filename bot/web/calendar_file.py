"""A booking as an iCalendar file."""

from datetime import UTC

from icalendar import Calendar, Event

from bot.web.booking_view import BookingView


def calendar_file(view: BookingView) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Textdesk//Booking//EN")
    calendar.add("version", "2.0")
    for each in (view, *view.other_dates):
        calendar.add_component(_event(each))
    return bytes(calendar.to_ical())


def _event(view: BookingView) -> Event:
    booking, visit, words = view.booking, view.visit, view.words
    details = {"staff": visit.staff, "attendees": visit.attendees, "reference": visit.reference}
    lines = [f"{words.say(name)}: {words.show(value)}" for name, value in details.items() if value]

    event = Event()
    # A calendar replaces the entry that it has when the UID is the same and the SEQUENCE is higher.
    event.add("uid", f"{booking.id}@textdesk")
    event.add("sequence", booking.revision)
    event.add("status", "CANCELLED" if view.state == "cancelled" else "CONFIRMED")
    event.add("dtstamp", view.now.astimezone(UTC))
    event.add("dtstart", booking.start.astimezone(UTC))
    event.add("dtend", booking.finish.astimezone(UTC))
    event.add("summary", f"{words.show(visit.title)} - {words.desk.business.name}")
    event.add("description", "\n".join([*lines, words.say("how_to_text")]))
    event.add("url", visit.link)
    if view.place:
        event.add("location", ", ".join(view.place))
    return event
