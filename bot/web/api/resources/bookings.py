"""Bookings."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.engine.turn import Turn
from bot.features.booking import arranging, attendance
from bot.features.booking.values import Visit
from bot.features.field.paperwork import PROVISIONAL
from bot.refusal import NeedsConfirming, Refusal
from bot.web.api.caller import Caller
from bot.web.api.operations import operation
from bot.web.api.resources.schedule import Price, SpanPaging, booking_named, check_service
from bot.web.api.shapes import ApiError, Line, Moment, Page, Shape
from storage import bookings, listings

_POSITION = TypeAdapter(tuple[Moment, Line])


class Booking(Shape):
    reference: str
    contact: str = Field(description="The contact's id.")
    status: str = Field(description="`confirmed` or `cancelled`.")
    provisional: bool = Field(description="It waits for a document.")
    attended: bool | None
    service: str
    variant: str | None
    start: datetime
    finish: datetime
    staff: str | None
    place: str | None
    seats: int
    attendees: list[str]
    price: Price = Field(description="For all its seats.")


class BookingQuery(SpanPaging):
    contact: Line | None = None
    status: Literal["confirmed", "cancelled"] | None = None


class Arrangement(Shape):
    tell: bool = Field(default=True, description="Whether the client is texted about it.")


class Move(Arrangement):
    start: Moment
    staff: Line | None = None


class NewBooking(Move):
    contact: Line = Field(description="An id or an address. A new phone number becomes a contact.")
    service: Line
    variant: Line | None = None
    seats: int = Field(1, ge=1)
    attendees: Annotated[list[Line], Field(max_length=100)] = []
    address: Line | None = Field(default=None, description="For a service at the client's home.")
    anyway: bool = Field(default=False, description="Book it even if that address is outside the service's postcodes.")


def _shown(caller: Caller, row: bookings.Booking) -> Booking:
    return Booking(
        reference=row.reference,
        contact=row.contact,
        status=row.status,
        provisional=bool(row.notes.get(PROVISIONAL)),
        attended=attendance.has_attended(row),
        service=row.service,
        variant=row.variant,
        start=caller.business.local(row.start),
        finish=caller.business.local(row.finish),
        staff=row.staff,
        place=row.place,
        seats=row.seats,
        attendees=row.attendees,
        price=Price(amount=row.price * row.seats, currency=row.currency),
    )


@operation("GET", "/bookings", "bookings:read")
def list_bookings(caller: Caller, query: BookingQuery) -> Page[Booking]:
    """List the bookings that overlap a span of time, in order of time."""
    with caller.runtime.database.read() as db:
        contact = caller.contact(db, query.contact).id if query.contact else None
        wanted = query.filters(db, caller.business) | {"status": query.status, "contact": contact}
        rows = listings.bookings_during(
            db, caller.business.id, query.since, query.until, wanted, after=query.after(_POSITION), most=query.limit + 1
        )
    return query.page(rows, lambda row: (row.start, row.reference), lambda row: _shown(caller, row))


@operation("GET", "/bookings/{reference}", "bookings:read")
def get_booking(caller: Caller, reference: str) -> Booking:
    """Get a booking."""
    return _shown(caller, _named(caller, reference))


@operation("POST", "/bookings", "bookings:write", 201)
def book(caller: Caller, body: NewBooking) -> Booking:
    """Book for a client.

    Capacity and the waitlist hold as for anyone. No money is taken.
    """
    business = caller.business
    check_service(business, body.service, body.variant)
    if max(body.seats, len(body.attendees)) > business.largest_party:
        field = "seats" if body.seats > business.largest_party else "attendees"
        raise ApiError(422, field, f"A booking is for at most {business.largest_party}")
    if business.services[body.service].postcodes and not body.address:
        raise ApiError(422, "address", "This is required for a service at the client's home")
    wanted = arranging.Wanted(
        service=body.service,
        start=body.start,
        variant=body.variant,
        staff=body.staff,
        seats=body.seats,
        attendees=tuple(body.attendees),
        address=body.address,
        anyway=body.anyway,
    )
    return _arranged(
        caller, body.contact, "start", lambda turn: arranging.book(turn, wanted, by=caller.name, tell=body.tell)
    )


@operation("POST", "/bookings/{reference}/move", "bookings:write")
def move_booking(caller: Caller, reference: str, body: Move) -> Booking:
    """Move a booking to another time. It keeps its reference, its price and any deposit."""
    row = _named(caller, reference)

    def move(turn: Turn) -> Visit:
        booking_named(caller, turn.db, reference, confirmed=True)
        return arranging.move(turn, row.id, body.start, staff=body.staff, by=caller.name, tell=body.tell)

    return _arranged(caller, row.contact, "start", move)


@operation("POST", "/bookings/{reference}/cancel", "bookings:write")
def cancel_booking(caller: Caller, reference: str, body: Arrangement) -> Booking:
    """Cancel a booking, with no fee."""
    row = _named(caller, reference)
    return _arranged(
        caller, row.contact, "reference", lambda turn: arranging.cancel(turn, row.id, by=caller.name, tell=body.tell)
    )


def _named(caller: Caller, reference: str) -> bookings.Booking:
    with caller.runtime.database.read() as db:
        return booking_named(caller, db, reference)


def _arranged(caller: Caller, contact: str, field: str, arrange: Callable[[Turn], Visit]) -> Booking:
    """`field` is the one to blame if it cannot be done."""

    def work(turn: Turn) -> Booking:
        try:
            visit = arrange(turn)
        except NeedsConfirming as doubt:
            raise ApiError(409, "anyway", f"{doubt}. Set this to go ahead") from None
        except Refusal as reason:
            raise ApiError(409, field, f"It cannot be done: {reason}") from None
        row = bookings.get(turn.db, visit.id)
        assert row
        return _shown(caller, row)

    return caller.take_turn(contact, work)
