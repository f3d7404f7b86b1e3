"""Why an imported booking found no place, and what the owner can do about it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from bot.engine.turn import Turn
from bot.features.booking.appointments import busy_until, is_on_shift
from bot.features.booking.values import Slot
from storage import bookings, classes, rosters


def why_no_place(turn: Turn, slots: Sequence[Slot], lines: Mapping[str, int]) -> str:
    """`lines` has the row of each booking that came from this file."""
    if turn.tenant.business.is_closed(slots[0].day):
        return f"the business is closed on {slots[0].day}. Open that day, or change this row"
    if slots[0].class_id:
        return _of_a_class(turn, slots[0])
    return ". ".join(_of_an_appointment(turn, slot, lines) for slot in slots)


def _of_a_class(turn: Turn, slot: Slot) -> str:
    assert slot.class_id
    row = classes.lock(turn.db, slot.class_id, turn.now)
    if row is None or row.called_off or turn.tenant.business.is_away(row.staff, row.start):
        return "this class is called off, or its teacher is away. Arrange cover, or remove the row"
    if row.capacity - row.taken >= slot.free:
        return "the free seats of this class are owed to its waitlist. Raise its capacity, or remove the row"
    return f"this class has {row.capacity} seats, and too few are left. Raise its capacity, or remove the row"


def _of_an_appointment(turn: Turn, slot: Slot, lines: Mapping[str, int]) -> str:
    db, business, now, name = turn.db, turn.tenant.business, turn.now, str(slot.staff)
    if business.is_away(name, slot.when):
        return f"{name} is away on {slot.day}. Change their days away, or this row"
    if not is_on_shift(business, name, slot.when, slot.finish):
        return f"{name} is not working then ({slot.when:%a %H:%M}-{slot.finish:%H:%M}). Change their hours, or this row"
    until = busy_until(business, slot)
    if other := rosters.appointment_in_the_way(db, business.id, name, slot.when, until, now):
        hours = f"{business.local(other.start):%H:%M}-{business.local(other.finish):%H:%M}"
        which = f"{hours}, in row {lines[other.id]}" if other.id in lines else hours
        if other.finish <= slot.when:
            return _too_close(name, f"another booking ({which})", other.service, other.busy_until - other.finish)
        if slot.finish <= other.start:
            return _too_close(name, f"another booking ({which})", slot.service, until - slot.finish)
        return f"{name} has another booking then ({which}). Change one of the two"
    if bookings.busy(db, business.id, name, slot.service, slot.when, slot.finish - timedelta(seconds=1), now, ()):
        return f"{name} is teaching a class then, or is marked absent. Change that, or this row"
    if bookings.busy(db, business.id, name, slot.service, slot.when, until - timedelta(seconds=1), now, ()):
        return _too_close(name, "a class or an absence", slot.service, until - slot.finish)
    return f"{name}'s time is owed to a client on the waitlist. Take them off it, or change this row"


def _too_close(name: str, to: str, service: str, buffer: timedelta) -> str:
    kept = f"{buffer // timedelta(minutes=1)} minutes free after it"
    return f"{name} has {to} too close to this one, as {service} keeps {kept}. Shorten that buffer, or change this row"
