"""What a business offers, and when it has room."""

import heapq
from datetime import datetime, timedelta
from typing import Literal

from pydantic import Field, TypeAdapter

from bot.business.phrase import Money
from bot.business.settings import Business
from bot.features.booking.appointments import AppointmentSchedule
from bot.features.booking.classes import ClassSchedule
from bot.features.booking.request import Request
from bot.features.booking.values import Slot, offering
from bot.suggestions import did_you_mean
from bot.web.api.caller import Caller
from bot.web.api.operations import operation
from bot.web.api.shapes import ApiError, Line, Moment, Page, Paging, Shape
from storage import listings
from storage.bookings import Booking
from storage.database import Connection

_SLOT_POSITION = TypeAdapter(tuple[Moment, str, int])


class Span(Shape):
    since: Moment = Field(alias="from")
    until: Moment
    service: Line | None = None
    staff: Line | None = None

    def filters(self, db: Connection, business: Business, within: str = "") -> dict[str, str | None]:
        """Gives the service and staff member, once the span is known to make sense."""
        if self.until <= self.since:
            raise ApiError(422, f"{within}until", "This must be after `from`")
        if self.service:
            check_service(business, self.service, field=f"{within}service")
        if self.staff and self.staff not in business.staff:
            known = listings.staff_names(db, business.id)
            if self.staff not in known:
                raise ApiError(422, f"{within}staff", f"Nobody has this name. {did_you_mean(self.staff, known)}")
        return {"service": self.service, "staff": self.staff}


class SpanPaging(Span, Paging):
    pass


class ScheduleQuery(SpanPaging):
    variant: Line | None = Field(
        default=None, description="With `service`: times that are long enough for this variant."
    )


class Price(Shape):
    amount: int = Field(description="In the currency's smallest unit.")
    currency: str

    @classmethod
    def of(cls, money: Money) -> "Price":
        return cls(amount=money.minor, currency=money.currency)


class Variant(Shape):
    id: str
    name: str
    minutes: float
    price: Price


class Service(Variant):
    kind: Literal["class", "appointment"]
    staff: list[str]
    variants: list[Variant]


class Services(Shape):
    items: list[Service]


class Opening(Shape):
    service: str
    start: datetime
    finish: datetime
    staff: str | None
    place: str | None
    free: int = Field(description="Seats that are not booked, held or owed to the waitlist.")
    capacity: int | None = Field(description="Null for an appointment.")
    price: Price


def check_service(business: Business, service: str | None, variant: str | None = None, field: str = "service") -> None:
    if service not in business.services:
        raise ApiError(422, field, f"There is no such service. {did_you_mean(service or '', business.services)}")
    if variant and variant not in (variants := business.services[service].variants):
        raise ApiError(422, "variant", f"The service has no such variant. {did_you_mean(variant, variants)}")


def booking_named(
    caller: Caller, db: Connection, reference: str, field: str = "reference", *, confirmed: bool = False
) -> Booking:
    row = listings.booking(db, caller.business.id, reference.strip().upper())
    if row is None:
        raise ApiError(404, field, "There is no booking with this reference")
    if confirmed and row.status != "confirmed":
        raise ApiError(409, field, "This booking was cancelled")
    return row


@operation("GET", "/services", "schedule:read")
def list_services(caller: Caller) -> Services:
    """List the services."""

    def described(service: str, variant: str | None = None) -> Variant:
        offered = offering(caller.business, service, variant)
        minutes = offered.length / timedelta(minutes=1)
        return Variant(id=variant or service, name=str(offered.name), minutes=minutes, price=Price.of(offered.price))

    return Services(
        items=[
            Service(
                **vars(described(id)),
                kind="appointment" if service.staff else "class",
                staff=list(service.staff),
                variants=[described(id, variant) for variant in service.variants],
            )
            for id, service in caller.business.services.items()
        ]
    )


@operation("GET", "/schedule", "schedule:read")
def list_schedule(caller: Caller, query: ScheduleQuery) -> Page[Opening]:
    """List classes and appointment times that are still ahead, full ones too, in order of time."""
    business, now, after = caller.business, caller.runtime.clock(), query.after(_SLOT_POSITION)
    if query.variant:
        check_service(business, query.service, query.variant)
    earliest, latest = max(query.since, after[0] if after else now, now), min(query.until, now + business.book_within)
    request = Request(staff=query.staff, variant=query.variant)
    with caller.runtime.database.read() as db:
        query.filters(db, business)
        each = []
        for id, service in business.services.items():
            if query.service in (None, id):
                schedule = (AppointmentSchedule if service.staff else ClassSchedule)(db, business, now, None)
                each.append(schedule.slots(request, [id], earliest, latest))
        slots = (slot for slot in heapq.merge(*each, key=_position) if not after or _position(slot) > after)
        return query.page((slot for slot in slots if slot.when < query.until), _position, _opening)


def _position(slot: Slot) -> tuple[datetime, str, int]:
    return slot.when, slot.service, slot.class_id or 0


def _opening(slot: Slot) -> Opening:
    return Opening(
        service=slot.service,
        start=slot.when,
        finish=slot.finish,
        staff=slot.staff,
        place=slot.place,
        free=slot.free,
        capacity=slot.capacity,
        price=Price.of(slot.price_each),
    )
