"""Giving each imported booking its place. It gets its reminders, and no receipt is sent."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from hashlib import blake2s

from bot.business.phrase import Money
from bot.engine.turn import Turn
from bot.features.booking import events, reminders, seats
from bot.features.booking.classes import ClassSchedule
from bot.features.booking.request import Request
from bot.features.booking.values import Slot, offering
from bot.features.importing.names import could_be_one_person, staff_named
from bot.features.importing.no_place import why_no_place
from bot.features.importing.visits import Wanted
from bot.suggestions import did_you_mean
from bot.workspace.table import Row
from nlu import fold
from storage import bookings, classes, rosters
from storage.bookings import Booking

# Notes on a booking, by which a second import knows it even after a move, or a change of the client's name.
_FROM_FILE, _FOR_WHOM = "imported", "imported_for"
# A hold outlasts the longest import, and one that was killed leaves no seat taken for long.
_HELD_FOR = timedelta(hours=1)


def hold(turn: Turn, wanted: Wanted, client: str | None, lines: dict[str, int]) -> str | None:
    """Gives the hold's id, or None if they have had this booking before. `lines` has the bookings of earlier rows.

    `client` is the name that goes with the number. A row in another name is for someone who shares their phone.
    """
    name = wanted.person.name
    is_for_another = name and client and not could_be_one_person(name, client)
    attendees = wanted.attendees or ((name,) if name and is_for_another else ())
    for had in rosters.ever_booked_by(turn.db, turn.contact.id):
        if had.id not in lines and _is_the_same(had, wanted, attendees, client or ""):
            lines[had.id] = wanted.row.line
            return None
    request = Request(party=wanted.seats, attendees=attendees)
    is_class = not turn.tenant.business.services[wanted.service].staff
    slots = _classes(turn, wanted) if is_class else list(_appointments(turn, wanted))
    for slot in slots:
        if wanted.price is not None:
            slot = replace(slot, price_each=Money.of(wanted.price, turn.business.currency))
        for held in seats.hold(turn, [slot], request, turn.now + _HELD_FOR):
            lines[held.id] = wanted.row.line
            return held.id
    raise wanted.row.error(_time_column(wanted.row), why_no_place(turn, slots, lines))


def _is_the_same(had: Booking, wanted: Wanted, attendees: tuple[str, ...], client: str) -> bool:
    if _mark(wanted.service, wanted.start) not in (had.notes.get(_FROM_FILE), _mark(had.service, had.start)):
        return False
    if any(could_be_one_person(one, other) for one in had.attendees or [client] for other in attendees or [client]):
        return True
    if _FROM_FILE in had.notes:
        return had.notes.get(_FOR_WHOM) in (None, _whom(wanted))
    # Only one of the two systems may know the name of a pet or a child.
    return not had.attendees if wanted.attendees else not attendees and had.class_id is None


def _mark(service: str, start: datetime) -> str:
    return f"{service} {start.timestamp():.0f}"


def _whom(wanted: Wanted) -> str:
    """Gives a digest of the names, so that erasure has no copy of a name to find."""
    return blake2s(fold(" ".join((wanted.person.name or "", *wanted.attendees))).encode(), digest_size=4).hexdigest()


def _time_column(row: Row) -> str:
    return "start" if row["start"] else "date"


def confirm(turn: Turn, booking: str, wanted: Wanted, author: str | None) -> bool:
    """Gives False if it has lost its place. No event is raised, so no flow welcomes, questions or charges them."""
    row = bookings.get(turn.db, booking)
    if row is None or not seats.still_has_room(turn, [seats.visit(turn, row)], None):
        return False
    is_at_home = turn.tenant.business.services[row.service].postcodes
    turn.note_personal(*row.attendees, *([row.place] if is_at_home and row.place else []))
    row.status, row.held_until, row.notes[_FROM_FILE] = "confirmed", None, _mark(row.service, row.start)
    row.notes[_FOR_WHOM] = _whom(wanted)
    if wanted.notes:
        row.notes[seats.CLIENT_NOTES] = list(wanted.notes)
    bookings.save(turn.db, row)
    reminders.schedule(turn, row)
    facts = {"price": row.price * row.seats, "currency": row.currency, "reason": "import", "by": author}
    seats.record(turn, events.CONFIRMED, seats.visit(turn, row), **facts)
    return True


def _classes(turn: Turn, wanted: Wanted) -> list[Slot]:
    """Gives the class that the row is for, or several where nothing tells them apart."""
    db, business, now, row = turn.db, turn.tenant.business, turn.now, wanted.row
    found = classes.between(db, business.id, [wanted.service], wanted.start, wanted.start, now)
    if len(found) > 1:
        found = [each for each in found if fold(each.place or "") == fold(row["location"])] or found
        found = [each for each in found if fold(each.staff or "") == fold(row["staff"])] or found
    when = f"{business.local(wanted.start):%a %Y-%m-%d at %H:%M}"
    if not found:
        message = f"there is no {wanted.service} class on {when}. Add it to the timetable, or correct the row"
        raise row.error(_time_column(row), message)
    for column, names in ("location", {each.place for each in found}), ("staff", {each.staff for each in found}):
        if len(named := sorted(filter(None, names))) > 1:
            message = f"there are {len(found)} such classes on {when}. Give the '{column}': {' or '.join(named)}"
            raise row.error(column, message)
    schedule = ClassSchedule(db, business, now, None)
    return [schedule.slot(each, wanted.variant, wanted.seats) for each in sorted(found, key=lambda each: each.id)]


def _appointments(turn: Turn, wanted: Wanted) -> Iterator[Slot]:
    """Gives a slot with each person who could give the appointment."""
    business, row = turn.tenant.business, wanted.row
    service, offered = business.services[wanted.service], offering(business, wanted.service, wanted.variant)
    asked_for = row.read_if_any("staff", lambda text: staff_named(text, business) or text)
    names = [name for name in service.staff if asked_for in (None, name)]
    if not names:
        hint = did_you_mean(row["staff"], service.staff)
        raise row.error("staff", f"'{row['staff']}' does not give {wanted.service}. {hint}")
    place = row.read("location", str) if service.postcodes else None
    for name in names:
        yield Slot(
            service=wanted.service,
            variant=offered.variant,
            title=offered.title,
            when=business.local(wanted.start),
            finish=business.local(wanted.finish or wanted.start + offered.length * wanted.seats),
            staff=name,
            place=place,
            class_id=None,
            price_each=offered.price,
            free=wanted.seats,
        )
