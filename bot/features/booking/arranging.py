"""Booking, moving and cancelling for a client, in their own turn.

Each raises Refusal, with the reason, and its turn is then rolled back. Capacity and the waitlist's claims hold for
staff as for anyone, but the notice that clients must give does not.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.business.settings import Business
from bot.engine.actions import returning_actions
from bot.engine.turn import Turn
from bot.features.booking import events, seats, telling
from bot.features.booking.appointments import AppointmentSchedule
from bot.features.booking.charging import charging
from bot.features.booking.classes import ClassSchedule
from bot.features.booking.home_visits import coverage_of
from bot.features.booking.request import Request
from bot.features.booking.search import already_booked
from bot.features.booking.values import Hold, Slot, Visit
from bot.messaging.ledger_events import ledger_event
from bot.refusal import NeedsConfirming, Refusal
from bot.suggestions import did_you_mean
from storage import bookings
from storage.bookings import Booking
from storage.database import Connection

ARRANGED = ledger_event("booking.arranged", "`by` did what the entry before says, on the client's behalf.")

_LONGEST_DETAIL = 200


@dataclass(frozen=True, kw_only=True)
class Wanted:
    service: str
    start: datetime
    variant: str | None = None
    staff: str | None = None
    class_id: int | None = None  # Picks between classes that start together.
    seats: int = 1
    attendees: tuple[str, ...] = ()
    address: str | None = None  # For a service at the client's home.
    anyway: bool = False  # Even if that is outside the service's postcodes.


def slots_for(
    db: Connection, business: Business, now: datetime, contact: str, request: Request, span: tuple[datetime, datetime]
) -> list[Slot]:
    """The times of the request's one service that are not yet over, full ones too."""
    [service] = request.services
    if service not in business.services:
        raise Refusal(f"there is no service '{service}'. {did_you_mean(service, business.services)}")
    variants = business.services[service].variants
    if request.variant and request.variant not in variants:
        fix = did_you_mean(request.variant, variants, otherwise=None if variants else "It has no variants")
        raise Refusal(f"{service} has no variant '{request.variant}'. {fix}")
    if not 1 <= request.seats <= business.largest_party:
        raise Refusal(f"a booking is for 1 to {business.largest_party} people")
    schedule = (AppointmentSchedule if business.services[service].staff else ClassSchedule)(db, business, now, contact)
    return [slot for slot in schedule.slots(request, [service], *span) if slot.finish > now]


def book(turn: Turn, wanted: Wanted, *, by: str, tell: bool = True) -> Visit:
    """With `tell`, a flow lets the client know."""
    if wanted.seats < 1:
        raise Refusal("a booking is for at least 1 person")
    if any(len(words) > _LONGEST_DETAIL for words in (*wanted.attendees, wanted.address or "")):
        raise Refusal(f"a name or an address has at most {_LONGEST_DETAIL} characters")
    request = Request(
        services={wanted.service: 1.0},
        variant=wanted.variant,
        staff=wanted.staff,
        party=wanted.seats,
        attendees=wanted.attendees,
        address=wanted.address,
    )
    visit = _confirm_own_hold(turn, wanted, request) or _take(turn, request, wanted.start, wanted.class_id)
    postcodes = turn.business.services[wanted.service].postcodes
    if postcodes and not wanted.anyway and coverage_of(visit.place or "", postcodes) == "outside":
        raise NeedsConfirming([f"That address is outside the postcodes of {visit.title}"])
    turn.note_personal(*wanted.attendees, *filter(None, [wanted.address]))
    turn.record(ARRANGED, reference=visit.reference, by=by)
    if tell:
        telling.tell(turn, [events.STAFF_BOOKED], [(visit, visit)])
    return visit


def move(
    turn: Turn,
    booking: str,
    start: datetime,
    *,
    class_id: int | None = None,
    staff: str | None = None,
    by: str,
    tell: bool = True,
) -> Visit:
    """To another time of the same service. It keeps its reference, its attendees and its price.

    A message about it that has yet to go is brought up to date, even without `tell`.
    """
    row = _still_booked(turn, booking)
    if row.start == start and class_id in (None, row.class_id) and staff in (None, row.staff):
        raise Refusal("the booking is already at that time")
    was = seats.visit(turn, row)
    unheard = telling.withdraw_from(turn, was)
    known = unheard.known if unheard else was
    visit = _take(turn, request_to_move(row, staff), start, class_id, replaces=was)
    turn.record(ARRANGED, reference=visit.reference, by=by)
    if unheard and unheard.event == events.STAFF_BOOKED:
        telling.tell(turn, [events.STAFF_BOOKED], [(visit, visit)])
    elif (tell or unheard) and (visit.when, visit.staff, visit.place) != (known.when, known.staff, known.place):
        telling.tell(turn, [events.STAFF_MOVED], [(visit, known)])
    return visit


def request_to_move(row: Booking, staff: str | None) -> Request:
    return Request(
        services={row.service: 1.0},
        variant=row.variant,
        staff=staff,
        usual_staff=row.staff,
        party=row.seats,
        attendees=tuple(row.attendees),
        address=None if row.class_id else row.place,
        moving=row.id,
    )


def cancel(turn: Turn, booking: str, *, by: str, tell: bool = True) -> Visit:
    """A client who gets something back is told of the cancellation even without `tell`, or the refund would puzzle."""
    row = _still_booked(turn, booking)
    visit = seats.visit(turn, row)
    unheard = telling.withdraw_from(turn, visit)
    if tell or charging().has_anything_to_return(turn, row, visit):  # This comes before any word of a refund.
        known = unheard.known if unheard else visit
        telling.tell(turn, [events.STAFF_CANCELLED], [(known, known)])
    seats.cancel(turn, row, visit, by="business")
    turn.record(ARRANGED, reference=visit.reference, by=by)
    return visit


def _still_booked(turn: Turn, booking: str) -> Booking:
    row = bookings.get(turn.db, booking)
    if row is None or row.contact != turn.contact.id:
        raise Refusal("the client has no such booking")
    if row.status != "confirmed":
        raise Refusal(f"booking {row.reference} is {'only held' if row.status == 'held' else row.status}")
    if row.finish <= turn.now:
        raise Refusal(f"booking {row.reference} is over")
    return row


def _confirm_own_hold(turn: Turn, wanted: Wanted, request: Request) -> Visit | None:
    """A client who rings up while the bot holds this very place gets that one, and is no longer asked about it."""
    for run in turn.runs:
        for held in (run.values.get(name) for name in returning_actions()):
            if not isinstance(held, Hold) or held.further or held.replaces or held.expires <= turn.now:
                continue
            same = (held.service, held.variant, held.when) == (wanted.service, wanted.variant, wanted.start)
            same_party = held.seats == request.seats and wanted.attendees in ((), held.attendees)
            same_place = wanted.class_id in (None, held.class_id) and wanted.staff in (None, held.staff)
            if same and same_party and same_place and (booked := seats.confirm(turn, [held])):
                turn.end(run, why="staff booked it")
                return booked[0]
    return None


def _take(turn: Turn, request: Request, start: datetime, class_id: int | None, replaces: Visit | None = None) -> Visit:
    business, now = turn.business, turn.now
    slots = slots_for(turn.db, business, now, turn.contact.id, request, (start, start))
    slots = [slot for slot in slots if class_id in (None, slot.class_id)]
    what = f"{next(iter(request.services))} at {business.local(start):%Y-%m-%d %H:%M}"
    if not slots:
        raise Refusal(f"{what} is over" if start < now else f"there is no {what}")
    if business.services[slots[0].service].postcodes and not request.address:
        raise Refusal(f"{slots[0].service} takes place at the client's home, so it needs their address")
    if same := already_booked(turn, request, slots).get((start, slots[0].service)):
        raise Refusal(f"the client already has {what}, as booking {same.reference}. For someone else, give a name")
    for slot in slots:
        priced = replace(slot, price_each=replaces.price_each) if replaces else slot
        if slot.free >= request.seats and (held := seats.hold(turn, [priced], request, now + business.hold)):
            return seats.confirm(turn, held, replaces)[0]
    free = max(slot.free for slot in slots)
    raise Refusal(f"{what} has room for only {free}" if 0 < free < request.seats else f"{what} is full")
