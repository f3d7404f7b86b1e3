"""Taking seats and giving them back: every change to a booking's row, with its ledger entry and its event."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, Final

from bot.engine.action_context import ActionContext
from bot.engine.actions import Event
from bot.engine.turn import Turn
from bot.features.booking import events, limits, reminders
from bot.features.booking.appointments import busy_until
from bot.features.booking.charging import charging
from bot.features.booking.request import Request
from bot.features.booking.schedule import REQUEST_JSON
from bot.features.booking.search import schedule_for
from bot.features.booking.values import Hold, Occasion, Visit, visit_of
from storage import bookings, jobs, waitlist
from storage.bookings import Booking
from storage.jobs import Job
from storage.waitlist import Place

OFFER_SEATS = "offer_seats"
BOOKED_WITH = "booked_with"  # The note that the dates booked by one yes have in common.
ATTENDED, COMING = "attended", "coming"  # The notes that say whether the client came, and that they mean to.
CLIENT_NOTES = "client_notes"  # On a booking: what the client wrote for staff.
NOTES_AHEAD: Final = "notes_ahead"  # On a contact: the same, for the booking that they are still arranging.

_NOTES_WAIT_FOR = timedelta(days=2)

# No 0, 1, I, L or O, which are misread over the phone, and no vowels, which spell words.
_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"


def _code(length: int) -> str:
    number, letters = secrets.randbits(8 * length), ""  # One call: `secrets.choice` would make one for each letter.
    for _ in range(length):
        number, at = divmod(number, len(_LETTERS))
        letters += _LETTERS[at]
    return letters


def new_reference() -> str:
    return _code(6)


def visit(turn: Turn, booking: Booking) -> Visit:
    return visit_of(turn.business, booking, turn.tenant.public_url)


def record(turn: ActionContext, event: str, booking: Visit, **facts: Any) -> None:
    turn.record(
        event,
        service=booking.service,
        variant=booking.variant,
        start=booking.when,
        staff=booking.staff,
        seats=booking.seats,
        reference=booking.reference,
        personal={"attendees": booking.attendees} if booking.attendees else None,
        **facts,
    )


def _in_lock_order(slot: Occasion) -> tuple[int, str]:
    return slot.class_id or 0, slot.staff or ""


def hold(
    turn: Turn,
    slots: Sequence[Occasion],
    request: Request,
    until: datetime,
    series: Mapping[int, str | None] | None = None,
) -> list[Visit]:
    """Hold those of the slots that have room, and give them in order of time. `series` are by day of the week."""
    if turn.acting and limits.seats_are_in_doubt(turn):
        turn.transaction.tell_staff("no seat was offered, because the restored database has yet to be put right")
        return []
    held = []
    for slot in sorted(slots, key=_in_lock_order):
        if schedule_for(turn, slot).claim(slot, request.seats, ignoring=request.leaving):
            names = {"id": _code(16), "reference": new_reference(), "series": (series or {}).get(slot.day.weekday())}
            held.append(_place(turn, slot, request, until, **names))
    return sorted(held, key=lambda each: each.when)


def hold_all(turn: Turn, wanted: Sequence[tuple[Occasion, Request]], until: datetime) -> list[Visit]:
    """Hold each slot for its own request, and give them in the order asked for. If one has no room, hold none."""
    held: dict[int, Visit] = {}
    for index, (slot, request) in sorted(enumerate(wanted), key=lambda each: _in_lock_order(each[1][0])):
        if not (one := hold(turn, [slot], request, until)):
            _give_back(turn, list(held.values()), "given back")
            return []
        held[index] = one[0]
    return [held[index] for index in sorted(held)]


def hold_as_before(turn: Turn, released: Hold, until: datetime) -> list[Visit]:
    """Hold those of a released hold's dates that still have room, under the same references."""
    return [
        _place(turn, each, each, until, id=each.id, reference=each.reference, series=each.series)
        for each in sorted(released.visits, key=_in_lock_order)
        if schedule_for(turn, each).claim(each, each.seats)
    ]


def _place(turn: Turn, slot: Occasion, party: Request | Visit, until: datetime, **names: Any) -> Visit:
    booking = Booking(
        business=turn.business.id,
        contact=turn.contact.id,
        status="held",
        held_until=until,
        service=slot.service,
        variant=slot.variant,
        class_id=slot.class_id,
        staff=slot.staff,
        place=slot.place,
        start=slot.when,
        finish=slot.finish,
        busy_until=busy_until(turn.business, slot),
        seats=party.seats,
        attendees=list(party.attendees),
        price=slot.price_each.minor,
        currency=slot.price_each.currency,
        **names,
    )
    bookings.add(turn.db, booking)
    held = visit(turn, booking)
    record(turn, "hold.placed", held, until=until)
    return held


def extend(turn: Turn, held: Hold, until: datetime) -> None:
    for each in held.visits:
        if (row := bookings.get(turn.db, each.id)) and row.status == "held":
            bookings.save(turn.db, replace(row, held_until=until))
            record(turn, "hold.extended", each, until=until)


def release(turn: Turn, held: Hold) -> None:
    _give_back(turn, held.visits, "expired" if turn.now >= held.expires else "given back")


def _give_back(turn: Turn, held: Sequence[Visit], reason: str) -> None:
    for each in sorted(held, key=_in_lock_order):
        if bookings.remove_hold(turn.db, each.id):
            record(turn, "hold.released", each, reason=reason)
            offer_to_waitlist(turn, each)


def still_has_room(turn: Turn, held: Sequence[Visit], replaces: Visit | None) -> bool:
    """Lock what is held, and check that nobody has taken it and that it still runs."""
    leaving = replaces.id if replaces and not replaces.is_part else ""
    return all(
        schedule_for(turn, each).claim(each, each.seats, ignoring=[each.id, leaving], held=True)
        for each in sorted(held, key=_in_lock_order)
    )


def confirm(turn: Turn, visits: Sequence[Visit], replaces: Visit | None = None) -> list[Visit]:
    """Turn holds into bookings: all of them or, if one has lost its place, none."""
    if not still_has_room(turn, visits, replaces):
        return []
    booked = []
    if replaces and (old := bookings.get(turn.db, replaces.id)):
        booked.append(_move(turn, old, replaces, visits[0]))
    notes: dict[str, Any] = {BOOKED_WITH: visits[0].id} if len(visits) > 1 and not booked else {}
    notes |= _notes_left_ahead(turn) if len(booked) < len(visits) else {}
    for row in filter(None, (bookings.confirm(turn.db, each.id, notes) for each in visits[len(booked) :])):
        confirmed = visit(turn, row)
        record(turn, events.CONFIRMED, confirmed, price=row.price * row.seats, currency=row.currency)
        _follow_up(turn, row)
        turn.emit(events.about(events.CONFIRMED, confirmed))
        booked.append(confirmed)
    return booked


def _notes_left_ahead(turn: ActionContext) -> dict[str, list[str]]:
    """What the client wrote for staff while they were still choosing a time."""
    left = turn.contact.profile.pop(NOTES_AHEAD, ())
    recent = [text for at, text in left if turn.now.timestamp() - at < _NOTES_WAIT_FOR.total_seconds()]
    return {CLIENT_NOTES: recent} if recent else {}


def _follow_up(turn: Turn, row: Booking) -> None:
    """What comes of having a booking at a new time."""
    reminders.schedule(turn, row)
    if row.attendees:
        turn.contact.profile.setdefault("attendees", {}).update(dict.fromkeys(row.attendees, row.variant))
    if turn.contact.tally.get("has_waited"):
        for place in waitlist.of_contact(turn.db, row.contact, turn.now):
            if _is_what_was_awaited(row, place):
                leave_line(turn, place, "booked")


def _is_what_was_awaited(row: Booking, place: Place) -> bool:
    awaited_for = set(REQUEST_JSON.validate_json(place.request).attendees)
    is_for_them = not row.attendees or awaited_for <= set(row.attendees)
    is_alike = (place.service, place.class_id) == (row.service, row.class_id)
    return is_for_them and is_alike and place.earliest <= row.start <= place.latest


def _move(turn: Turn, old: Booking, moving: Visit, held: Visit) -> Visit:
    """A whole booking keeps its row, and so its reference, link and calendar entry. A part gets the new row."""
    new, is_part = bookings.get(turn.db, held.id), moving.seats < old.seats
    assert new
    new.status, new.held_until = "confirmed", None
    charging().follow_move(turn, old, moving, visit(turn, new if is_part else replace(new, id=old.id)))
    if is_part:
        _shrink(turn, old, moving)
    else:
        bookings.remove_hold(turn.db, new.id)
        notes = notes_after_a_move(turn, old) if new.start != old.start else old.notes
        notes = {key: note for key, note in notes.items() if key not in (reminders.SENT, reminders.NO_REMINDERS)}
        new = replace(new, id=old.id, reference=old.reference, revision=old.revision + 1, notes=notes)
    bookings.save(turn.db, new)
    moved = visit(turn, new)
    record(turn, events.MOVED, moved, was=moving.when)
    _follow_up(turn, new)
    turn.emit(events.about(events.MOVED, moved, moving))
    offer_to_waitlist(turn, moving)
    return moved


def notes_after_a_move(turn: ActionContext, row: Booking) -> dict[str, Any]:
    """What was noted about its old time stays behind, so no fee for missing that is taken from the new one."""
    if row.id in (missed := turn.contact.tally.get("no_shows", [])):
        missed[missed.index(row.id)] = f"{row.id} at {row.start.timestamp():.0f}"
    return {key: note for key, note in row.notes.items() if key not in (reminders.SENT, ATTENDED, COMING)}


def cancel(turn: Turn, row: Booking, part: Visit, *, by: str) -> None:
    """Whatever still covers it goes back in full."""
    record(turn, events.CANCELLED, part, by=by)
    charging().follow_cancellation(turn, row, part, by)
    if part.seats < row.seats:
        _shrink(turn, row, part)
    else:
        bookings.save(turn.db, replace(row, status="cancelled", revision=row.revision + 1))
        turn.emit(events.about(events.CANCELLED, part))
        _stop_moving(turn, row.id)
    offer_to_waitlist(turn, part)


def _stop_moving(turn: Turn, booking: str) -> None:
    """A search for a new time is not itself about the booking, so no `ends_on` would end it."""
    for run in turn.runs:
        if run is not turn.acting and (moving := run.values.get("moving")) and moving.id == booking:
            turn.end(run, why="booking cancelled")


def _shrink(turn: Turn, row: Booking, part: Visit) -> None:
    if row.class_id is None:
        freed = (row.finish - row.start) / row.seats * part.seats
        row.finish, row.busy_until = row.finish - freed, row.busy_until - freed
    row.seats -= part.seats
    row.attendees = [name for name in row.attendees if name not in part.attendees][: row.seats]
    row.revision += 1
    bookings.save(turn.db, row)


def offer_to_waitlist(turn: Turn, freed: Occasion) -> None:
    # With the lock, someone joining the line at this moment either is seen here or sees the free seat.
    schedule_for(turn, freed).lock(freed)
    if waitlist.overlapping(turn.db, turn.business.id, turn.now, freed.finish):
        turn.transaction.new_jobs.append(offering_job(turn.business.id, turn.now))


def leave_line(turn: Turn, place: Place, reason: str) -> None:
    waitlist.remove(turn.db, place.id)
    turn.record(events.WAITLIST_LEFT, service=place.service, start=place.earliest, reason=reason)
    turn.emit(Event(events.WAITLIST_LEFT, events.subject_of_place(place.id)))
    # A seat that was owed to them is now the next one's.
    turn.transaction.new_jobs.append(offering_job(place.business, turn.now))


def offering_job(business: str, due: datetime) -> Job:
    return Job(jobs.new_id(), business, None, OFFER_SEATS, due)
