"""Actions that hold a seat while the client decides, and book it when they say yes."""

import secrets
from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.engine.actions import Event, Outcome, action
from bot.engine.turn import FlowError, Turn
from bot.features.booking import events, limits, seats, several
from bot.features.booking.charging import charging
from bot.features.booking.request import Request
from bot.features.booking.search import Search, already_booked, is_already_booked
from bot.features.booking.values import Hold, Occasion, Slot, Visit
from nlu import starting_on
from storage import bookings

_LONGEST_VISIT = timedelta(days=1)


def as_hold(
    turn: Turn,
    held: list[Visit],
    expires: datetime,
    *,
    can_extend: bool,
    missed: tuple[date, ...] = (),
    replaces: Visit | None = None,
    is_several: bool = False,
    differs: bool = False,
) -> Hold:
    hold = Hold(
        **vars(held[0]),
        expires=turn.business.local(expires),
        can_extend=can_extend,
        further=tuple(held[1:]),
        missed=missed,
        replaces=replaces,
        is_several=is_several,
        differs=differs,
    )
    return charging().with_terms(turn, hold)


def _take(turn: Turn, request: Request, chosen: Occasion, moving: Visit | None) -> Outcome:
    business, now = turn.business, turn.now
    if chosen.when <= now or chosen.service not in business.services:
        return Outcome("taken")
    if request.when.every_weeks:
        request = replace(request, when=starting_on(request.when, chosen.day, business.local(now).date()))
    slots, wanted = _slots_like(turn, request, chosen, moving)
    if request.parts[1:]:
        return _take_several(turn, request, slots[0], moving)

    booked = already_booked(turn, request, slots)
    slots = [slot for slot in slots if (slot.when, slot.service) not in booked]
    if not slots:
        return Outcome("already_booked", booking=seats.visit(turn, booked[chosen.when, chosen.service]))
    if limits.is_left_to_staff(turn, len(slots) * request.seats - (moving.seats if moving else 0)):
        return Outcome("taken")

    expires = min(now + charging().hold_length(turn, chosen), *(slot.when for slot in slots))
    # Each day of the week is a standing booking of its own, and can be given up alone.
    series = {day: secrets.token_hex(6) for day in range(7)} if request.when.weekly and not moving else None
    held = seats.hold(turn, slots, request, expires, series)
    if not held:
        return Outcome("taken")
    had = {visit.day for visit in held} | {business.local(start).date() for start, _ in booked}
    missed = tuple(sorted({chosen.day, *wanted} - had))
    hold = as_hold(turn, held, expires, can_extend=expires < held[0].when, missed=missed, replaces=moving)
    turn.emit(Event(events.HOLD_PLACED))
    return Outcome("held", hold=hold, proposed=None, options=None, choice=None)


def _slots_like(
    turn: Turn, request: Request, chosen: Occasion, moving: Visit | None
) -> tuple[list[Occasion], list[date]]:
    """Gives the chosen slot with its like on the other dates that were asked for, and those dates."""
    if moving:  # The same thing at another time keeps its price.
        is_alike = (moving.service, moving.variant) == (chosen.service, chosen.variant)
        return [replace(chosen, price_each=moving.price_each) if is_alike else chosen], []
    if not request.several_dates:
        return [chosen], []
    search = Search(turn, request)
    others = (day for day in search.dates_wanted() if day != chosen.day)
    wanted = [day for day in others if turn.business.moment(day, chosen.time) > turn.now]
    return [chosen, *(search.like(chosen, wanted).values() if wanted else ())], wanted


def _take_several(turn: Turn, request: Request, first: Occasion, moving: Visit | None) -> Outcome:
    """Hold a time for everything that was asked for or, if one cannot be had, for nothing."""
    if (arranged := several.arrange(turn, request, first)) is None:
        return Outcome("taken")
    new = [(slot, part) for slot, part in arranged if not is_already_booked(turn, part, slot)]
    if not new:
        row = already_booked(turn, request, [first])[first.when, first.service]
        return Outcome("already_booked", booking=seats.visit(turn, row))
    if limits.is_left_to_staff(turn, sum(part.seats for _, part in new) - (moving.seats if moving else 0)):
        return Outcome("taken")
    soonest = min(slot.when for slot, _ in new)
    expires = min(soonest, *(turn.now + charging().hold_length(turn, slot) for slot, _ in new))
    if not (held := seats.hold_all(turn, new, expires)):
        return Outcome("taken")
    differs = any(not part.fits(slot.when) for slot, part in arranged[1:])
    hold = as_hold(
        turn,
        held,
        expires,
        can_extend=expires < soonest,
        replaces=moving,
        is_several=len(held) > 1,
        differs=differs,
    )
    turn.emit(Event(events.HOLD_PLACED))
    return Outcome("held", hold=hold, proposed=None, options=None, choice=None)


@action("clear", "overlaps", provides={"booking": Visit}, only={"booking": ["overlaps"]})
def find_overlap(turn: Turn, request: Request, choice: Slot) -> Outcome:
    """Look for a booking of the client's own at the chosen time, unless this is for someone else."""
    if request.is_extra or request.adds_seats or request.several_dates or (request.party and not request.moving):
        return Outcome("clear")
    for slot, part in several.arrange(turn, request, choice) or ():
        rows = bookings.confirmed_for(turn.db, turn.contact.id, slot.when - _LONGEST_VISIT, slot.finish)
        for row in rows:
            is_the_same = row.id == request.moving or (row.start, row.service) == (slot.when, slot.service)
            is_for_them = set(part.attendees) <= set(row.attendees)
            if row.start < slot.finish and slot.when < row.finish and is_for_them and not is_the_same:
                return Outcome("overlaps", booking=seats.visit(turn, row))
    return Outcome("clear")


@action(
    "held",
    "taken",
    "already_booked",
    provides={"hold": Hold, "booking": Visit},
    takes="hold",
    only={"hold": ["held"], "booking": ["already_booked"]},
)
def hold_seat(turn: Turn, request: Request, choice: Slot, moving: Visit | None = None) -> Outcome:
    """Hold the chosen slot, and its like on any other dates that were asked for."""
    return _take(turn, request, choice, moving)


@action(
    "held",
    "in_time",
    "taken",
    "already_booked",
    provides={"hold": Hold, "booking": Visit},
    takes="hold",
    only={"hold": ["held", "in_time"], "booking": ["already_booked"]},
)
def hold_again(turn: Turn, request: Request, proposed: Hold, moving: Visit | None = None) -> Outcome:
    """Hold what was proposed once more. `in_time`: the client's text had arrived before the first hold ran out."""
    outcome = _take(turn, request, proposed, moving)
    if outcome.name == "held" and turn.now < proposed.expires:
        hold = outcome.values["hold"]
        is_as_shown = not hold.is_several or [each.option for each in hold.further] == [
            each.option for each in proposed.further
        ]
        outcome.name = "in_time" if is_as_shown and not hold.missed else "held"
    return outcome


@action(
    "extended",
    "refused",
    "taken",
    provides={"hold": Hold, "proposed": Hold},
    only={"proposed": ["taken"]},
    forgets={"hold": ["taken"]},
)
def extend_hold(turn: Turn, hold: Hold) -> Outcome:
    """Give the client longer to decide, once."""
    if not hold.can_extend:
        return Outcome("refused")
    # The text may have arrived in time and been handled late, after someone else saw the hold run out.
    if not seats.still_has_room(turn, hold.visits, hold.replaces):
        return Outcome("taken", **release_hold(turn, hold).values)
    longer = hold.expires + turn.business.hold_extension
    expires = turn.business.local(min(longer, *(each.when for each in hold.visits)))
    seats.extend(turn, hold, expires)
    return Outcome("extended", hold=replace(hold, expires=expires, can_extend=False))


@action("released", provides={"proposed": Hold}, gives_back="hold")
def release_hold(turn: Turn, hold: Hold | None = None) -> Outcome:
    """Give the held seats back. What they were is kept as `proposed`."""
    if hold is None:
        return Outcome("released")
    seats.release(turn, hold)
    return Outcome("released", hold=None, proposed=replace(hold, expires=min(hold.expires, turn.now)))


@action(
    "booked",
    "moved",
    "taken",
    provides={"booking": Visit, "bookings": list[Visit], "proposed": Hold, "replaced": Visit},
    only={
        "booking": ["booked", "moved"],
        "bookings": ["booked", "moved"],
        "proposed": ["taken"],
        "replaced": ["moved"],
    },
    forgets={"hold": ["booked", "moved", "taken"]},
)
def confirm_booking(turn: Turn, hold: Hold) -> Outcome:
    """Book what is held, once any payment has come. If it replaces a booking, only now is the old seat given up."""
    return charging().book(turn, hold)


@action(
    "moved",
    "taken",
    provides={"booking": Visit, "bookings": list[Visit], "proposed": Hold},
    only={"booking": ["moved"], "bookings": ["moved"], "proposed": ["taken"]},
    forgets={"hold": ["moved", "taken"]},
)
def confirm_move(turn: Turn, hold: Hold) -> Outcome:
    """Make a move that the business asked for. What was paid carries over, and no more is asked."""
    if hold.replaces is None:
        raise FlowError("confirm_move needs a hold that replaces a booking. Use confirm_booking")
    return charging().move_as_paid(turn, hold)
