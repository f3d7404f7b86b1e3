"""Actions on the bookings that a client already has."""

from dataclasses import replace

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action, on_opt_out
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.charging import Quote, charging
from bot.features.booking.picking import IN_DOUBT, MOST_LISTED, each_series_twice, part_for, part_of, upcoming
from bot.features.booking.request import Request, shifted
from bot.features.booking.several import follows
from bot.features.booking.values import Visit
from nlu import When
from storage import bookings as stored

_A_WHOLE_WEEK = 5


@action("cancelled", "gone", binding=True)
def cancel_booking(turn: Turn, booking: Visit, fee: Quote | None = None) -> Outcome:
    """Cancel the booking, the named attendees' part of it, or every date of a standing one."""
    return Outcome("cancelled" if charging().cancel_for_client(turn, [booking], fee) else "gone")


@action("cancelled", binding=True)
def cancel_bookings(turn: Turn, bookings: list[Visit], fee: Quote | None = None) -> Outcome:
    """Cancel each of `bookings`."""
    charging().cancel_for_client(turn, bookings, fee)
    return Outcome("cancelled")


def _new_time(asked: When, booking: Visit, *, changes_more: bool) -> When:
    """What a move leaves open stays as it is. `changes_more`: it names another service, variant or staff member."""
    kept = Request.repeating(booking).when
    if asked.shift and asked.dates in ((), kept.dates):
        return shifted(asked, [booking.when])
    if not asked:
        return kept if changes_more else asked
    same_weekday = tuple(day for day in asked.dates if day.weekday() == booking.day.weekday() and day != booking.day)
    dates = (len(asked.dates) >= _A_WHOLE_WEEK and same_weekday) or asked.dates or (kept.dates if asked.windows else ())
    keeps_clock = dates and dates != kept.dates and not asked.windows
    clock = kept if keeps_clock else asked
    return replace(
        asked, dates=dates, windows=clock.windows, times=clock.times, each_date=False, weekly=False, every_weeks=None
    )


@action("planned", provides={"request": Request, "moving": Visit})
def plan_move(turn: ActionContext, booking: Visit, request: Request | None = None) -> Outcome:
    """Turn the request into one that replaces the booking."""
    request = request or Request()
    asked, new_staff = request.when, None if request.staff == booking.staff else request.staff
    is_another_service = bool(request.services) and booking.service not in request.services
    changes_more = is_another_service or bool(new_staff) or request.variant not in (None, booking.variant)
    request = replace(
        request,
        services=request.services if is_another_service else {booking.service: 1.0},
        variant=request.variant or booking.variant,
        staff=new_staff,
        usual_staff=booking.staff,
        when=_new_time(asked, booking, changes_more=changes_more),
        carried_over=not (asked.windows or asked.shift or new_staff),
        party=booking.seats,
        attendees=booking.attendees,
        address=booking.place if booking.class_id is None else None,
        moving=booking.id,
        moves_part=booking.is_part,
    )
    return Outcome("planned", request=request, moving=replace(booking, whole_series=False))


@action(
    "planned",
    "none",
    provides={"request": Request, "moving": Visit},
    only={"request": ["planned"], "moving": ["planned"]},
)
def plan_rest_of_visit(turn: Turn, booking: Visit, replaced: Visit) -> Outcome:
    """Once `replaced` has become `booking`, make a request to move the appointment that followed it as well."""
    visits = (seats.visit(turn, row) for row in upcoming(turn) if row.id != booking.id)
    rest = next((each for each in visits if follows(replaced, each) and each.attendees == replaced.attendees), None)
    if rest is None or replaced.is_part or follows(booking, rest):
        return Outcome("none")
    return plan_move(turn, rest, Request().pinned_to(rest.service, rest.variant, booking.finish))


@action("planned", provides={"request": Request})
def plan_rebooking(turn: ActionContext, booking: Visit) -> Outcome:
    """Start a request for the same again, as near to the booking's time as can be."""
    return Outcome("planned", request=Request.repeating(booking))


@action("read", provides={"party": int, "party_change": int})
def read_party_change(turn: ActionContext) -> Outcome:
    """Note how many the client now says are coming, or how many more or fewer."""
    return Outcome("read", party=turn.meaning.party, party_change=turn.meaning.party_change)


@action("more", "fewer", "same", provides={"request": Request, "booking": Visit, "bookings": list[Visit]})
def plan_party_change(
    turn: ActionContext, booking: Visit, party: int | None = None, party_change: int | None = None
) -> Outcome:
    """Make a request for the extra seats, or find the part of the booking to give up: one for each name, if named."""
    change = party_change or (party or booking.seats) - booking.seats
    if change > 0:
        request = Request(party=change, adds_seats=True).pinned_to(booking.service, booking.variant, booking.when)
        return Outcome("more", request=request)
    if change == 0:
        return Outcome("same")
    parts = [part_for(booking, (name,)) for name in booking.attendees] or [
        part_of(booking, min(-change, booking.seats))
    ]
    return Outcome("fewer", booking=parts[0], bookings=parts)


@action(
    "found",
    "none",
    provides={"bookings": list[Visit], "booking": Visit},
    only={"booking": ["found"], "bookings": ["found"]},
)
def find_bookings_in_doubt(turn: Turn) -> Outcome:
    """The bookings that were ahead when the client opted out, which their CANCEL may have meant."""
    visits = [seats.visit(turn, row) for row in upcoming(turn) if row.notes.get(IN_DOUBT)]
    visits = each_series_twice(turn, visits, whole=False)[:MOST_LISTED]
    return Outcome("found", bookings=visits, booking=visits[0]) if visits else Outcome("none")


@on_opt_out
def _doubt_bookings(turn: Turn) -> None:
    rows = upcoming(turn)
    for row in rows:
        row.notes[IN_DOUBT] = True
        stored.save(turn.db, row)
    if rows:
        turn.transaction.tell_staff(
            f"opted out with booking {rows[0].reference} ahead, and may have meant to cancel it"
        )
