"""Actions on the bookings that a client already has."""

from dataclasses import replace
from datetime import timedelta

from bot.booking import seats, standing
from bot.booking.finding import remembered_attendees
from bot.booking.request import Request
from bot.booking.values import Visit
from bot.engine.actions import ON_OPT_OUT, Outcome, action
from bot.engine.conversation import Conversation
from nlu import When, fold
from storage import bookings as stored
from storage.bookings import Booking

MOST_LISTED = 9

_IN_DOUBT = "opted_out_since"
_FAR_AHEAD = timedelta(days=3660)


def _upcoming(conversation: Conversation, *, since: timedelta = timedelta()) -> list[Booking]:
    now = conversation.now
    return stored.confirmed_for(conversation.db, conversation.contact.id, now - since, now + _FAR_AHEAD)


def _one_per_series(conversation: Conversation, visits: list[Visit]) -> list[Visit]:
    """A standing booking is shown once for each of its days of the week."""
    first: dict[object, Visit] = {}
    for visit in visits:
        repeats = standing.is_active(conversation, visit.series)
        first.setdefault(
            (visit.series, visit.day.weekday()) if repeats else visit.id, replace(visit, whole_series=repeats)
        )
    return list(first.values())


@action("found", "none", provides={"bookings": list[Visit], "booking": Visit})
def list_bookings(conversation: Conversation) -> Outcome:
    """The client's upcoming bookings, soonest first. `booking` is the next."""
    visits = _one_per_series(conversation, [seats.visit(conversation, row) for row in _upcoming(conversation)])
    return (
        Outcome("found", bookings=visits[:MOST_LISTED], booking=visits[0]) if visits else Outcome("none", bookings=[])
    )


@action("one", "several", "none", provides={"bookings": list[Visit], "booking": Visit})
def find_booking(conversation: Conversation) -> Outcome:
    """Work out which upcoming booking the text is about, by its reference, service, time, staff or attendee."""
    meaning = conversation.meaning
    visits = [seats.visit(conversation, row) for row in _upcoming(conversation)]
    if not visits:
        return Outcome("none")
    when = meaning.moved_from if meaning.intent == "reschedule" else meaning.when
    found, cancels = _described(conversation, visits, when), meaning.intent == "cancel"
    if when.weekly:
        found = [visit for visit in _one_per_series(conversation, found) if visit.whole_series]
    elif not when.dates:
        found = _each_series_twice(conversation, found, whole=cancels)
    sure = len(found) == 1
    found = found or _each_series_twice(conversation, visits, whole=cancels)
    return Outcome("one" if sure else "several", bookings=found[:MOST_LISTED], booking=found[0])


def _each_series_twice(conversation: Conversation, visits: list[Visit], *, whole: bool) -> list[Visit]:
    """Offer a standing booking's next date and, if `whole`, all of it."""
    options = []
    for visit in _one_per_series(conversation, visits):
        options += [replace(visit, whole_series=False)] + [visit] * (whole and visit.whole_series)
    return options


def _described(conversation: Conversation, visits: list[Visit], when: When) -> list[Visit]:
    meaning, words = conversation.meaning, fold(conversation.text or "").split()
    if by_reference := [visit for visit in visits if visit.reference.lower() in words]:
        visits = by_reference
    else:
        services = {match.id for match in meaning.services}
        visits = [visit for visit in visits if Request(when=when).fits(visit.when)]
        named = [visit for visit in visits if not services or visit.service in services]
        with_staff = [visit for visit in named if meaning.staff in (None, visit.staff)]
        # In a move, the service or staff named may be the new ones.
        visits = with_staff or (named or visits if meaning.intent == "reschedule" else [])
    names = {fold(name) for name in (*meaning.attendees, *remembered_attendees(conversation))}
    theirs = [_part(visit, tuple(name for name in visit.attendees if fold(name) in names)) for visit in visits]
    if named_parts := [part for part in theirs if part.attendees]:
        return named_parts
    if meaning.party:
        return [
            visit if visit.attendees or meaning.party >= visit.seats else _seats(visit, meaning.party)
            for visit in visits
        ]
    return visits


def _part(visit: Visit, attendees: tuple[str, ...]) -> Visit:
    return replace(_seats(visit, len(attendees)), attendees=attendees)


def _seats(visit: Visit, count: int) -> Visit:
    return replace(visit, seats=count, is_part=count < visit.seats)


@action("picked", provides={"booking": Visit})
def pick_booking(conversation: Conversation, choice: Visit) -> Outcome:
    """Make the client's choice the `booking` that the next steps are about."""
    return Outcome("picked", booking=choice, bookings=[choice], choice=None)


@action("cancelled", "gone")
def cancel_booking(conversation: Conversation, booking: Visit) -> Outcome:
    """Cancel the booking, the named attendees' part of it, or every date of a standing one."""
    rows = _upcoming(conversation)
    if booking.whole_series:
        rows = [row for row in rows if row.series == booking.series]
        if not booking.is_part:
            standing.end(conversation, booking.series)
    else:
        rows = [row for row in rows if row.id == booking.id and row.start == booking.when]
    for row in rows:
        visit = seats.visit(conversation, row)
        part = replace(visit, seats=booking.seats, attendees=booking.attendees) if booking.is_part else visit
        seats.cancel(conversation, row, part, by="client")
    return Outcome("cancelled" if rows else "gone")


@action("planned", provides={"request": Request, "moving": Visit})
def plan_move(conversation: Conversation, booking: Visit, request: Request | None = None) -> Outcome:
    """Turn the request into one that replaces the booking. What it leaves open stays as it is."""
    request = request or Request()
    kept = Request().pinned_to(booking.service, booking.variant, booking.when)
    asked = replace(request.when, each_date=False, weekly=False)
    when = asked
    if asked.windows and not asked.dates:
        when = replace(asked, dates=kept.when.dates)
    elif asked.dates and not asked.windows and asked.dates != kept.when.dates:
        when = replace(asked, windows=kept.when.windows, times=kept.when.times)
    elif not asked and conversation.meaning.when.shift:
        when = kept.corrected(conversation.meaning, [booking.when]).when
    request = replace(
        request,
        services=kept.services if booking.service in request.services else request.services or kept.services,
        variant=request.variant or booking.variant,
        staff=None if request.staff == booking.staff else request.staff,
        when=when,
        carried_over=not asked.windows and bool(asked.dates),
        party=booking.seats,
        attendees=booking.attendees,
        address=booking.place if booking.class_id is None else None,
        moving=booking.id,
        moves_part=booking.is_part,
    )
    return Outcome("planned", request=request, moving=replace(booking, whole_series=False))


@action("planned", provides={"request": Request})
def plan_rebooking(conversation: Conversation, booking: Visit) -> Outcome:
    """Start a request for the same again, as near to the booking's time as can be."""
    request = Request(party=booking.seats, attendees=booking.attendees)
    return Outcome("planned", request=request.pinned_to(booking.service, booking.variant, booking.when))


@action("confirmed")
def confirm_attendance(conversation: Conversation, booking: Visit, bookings: list[Visit] | None = None) -> Outcome:
    """Record that the client says they are coming."""
    for visit in bookings or [booking]:
        if (row := stored.get(conversation.db, visit.id)) and row.status == "confirmed":
            row.notes.pop(_IN_DOUBT, None)
            row.notes["coming"] = True
            stored.save(conversation.db, row)
            seats.record(conversation, "attendance.confirmed", visit)
    return Outcome("confirmed")


@action("reported", "none", provides={"booking": Visit})
def report_lateness(conversation: Conversation) -> Outcome:
    """Tell staff that the client is late for a booking that is about to begin, or has just begun."""
    now = conversation.now
    near = [row for row in _upcoming(conversation, since=timedelta(hours=12)) if row.finish > now]
    if not near or near[0].start > now + timedelta(hours=12):
        return Outcome("none")
    visit = seats.visit(conversation, near[0])
    seats.record(conversation, "booking.running_late", visit)
    conversation.thread.tell_staff(f"running late for booking {visit.reference}")
    return Outcome("reported", booking=visit)


@action("found", "none", provides={"bookings": list[Visit], "booking": Visit})
def find_bookings_in_doubt(conversation: Conversation) -> Outcome:
    """The bookings that were ahead when the client opted out, which their CANCEL may have meant."""
    visits = [seats.visit(conversation, row) for row in _upcoming(conversation) if row.notes.get(_IN_DOUBT)]
    visits = _each_series_twice(conversation, visits, whole=False)[:MOST_LISTED]
    return Outcome("found", bookings=visits, booking=visits[0]) if visits else Outcome("none")


def _doubt_bookings(conversation: Conversation) -> None:
    rows = _upcoming(conversation)
    for row in rows:
        row.notes[_IN_DOUBT] = True
        stored.save(conversation.db, row)
    if rows:
        conversation.thread.tell_staff(
            f"opted out with booking {rows[0].reference} ahead, and may have meant to cancel it"
        )


ON_OPT_OUT.append(_doubt_bookings)
