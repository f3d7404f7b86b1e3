"""One booking's page, and booking, moving and cancelling for a client."""

import re
from datetime import UTC, date, datetime, timedelta

from flask import request
from werkzeug import Response

from bot.features.booking import arranging, staff_bookings
from bot.features.booking.arranging import Wanted
from bot.features.booking.request import Request
from bot.features.booking.values import Slot, visit_of
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, form, page
from storage import contacts, notices
from storage.bookings import Booking
from storage.contacts import Contact

_DAYS_OF_CLASSES = 7
_MARKS = {"yes": True, "no": False, "unmarked": None}


def slot_value(start: datetime, class_id: int | None, staff: str | None = None) -> str:
    """A class is known by its id, and an appointment by whom it is with."""
    return f"{start.timestamp():.0f}-{class_id or 0}-{'' if class_id else staff or ''}"


def _chosen_slot() -> tuple[datetime, int | None, str | None]:
    chosen = re.fullmatch(r"(\d{1,10})-(\d{1,18})-(.*)", request.form.get("slot", ""))
    if not chosen:
        raise Refusal("choose a time")
    return datetime.fromtimestamp(int(chosen[1]), UTC), int(chosen[2]) or None, chosen[3] or None


def _choices(console: Console, contact: str, wanted: Request, day: date) -> dict[date, dict[str, Slot]]:
    """Gives a week of classes, or a day's free appointments, each under the value that names it in a form."""
    service = console.business.services.get(next(iter(wanted.services)))
    first, last = typed.span_of(console, day, 1 if service and service.staff else _DAYS_OF_CLASSES)
    try:
        with console.read() as db:
            span = first, last - timedelta(seconds=1)
            slots = arranging.slots_for(db, console.business, console.now, contact, wanted, span)
    except Refusal as error:
        console.problem, slots = console.problem or f"There are no times to show: {error}.", []
    days: dict[date, dict[str, Slot]] = {}
    for slot in slots:
        if slot.class_id or slot.free:
            days.setdefault(slot.day, {})[slot_value(slot.when, slot.class_id, slot.staff)] = slot
    return days


def _offerings(console: Console) -> list[tuple[str, str]]:
    return [
        (f"{id}/{variant}" if variant else id, console.title(id, variant))
        for id, service in console.business.services.items()
        for variant in (service.variants if service.staff and service.variants else ["", *service.variants])
    ]


def _request(console: Console) -> Request:
    offerings = _offerings(console)
    service, _, variant = (request.values.get("offering") or (offerings[0][0] if offerings else "")).partition("/")
    known = console.business.services.get(service)
    return Request(
        services={service: 1.0},
        variant=variant or None,
        staff=_staff_among(known.staff if known else ()),
        party=typed.position("seats", 999) or 1,
    )


def _staff_among(names: tuple[str, ...]) -> str | None:
    return name if (name := request.values.get("staff")) in names else None


@page("/clients/<contact>/book", FRONT_DESK)
def choose_booking(console: Console, contact: Contact) -> str:
    wanted, day = _request(console), typed.day_shown(console)
    [service] = wanted.services
    return console.render(
        "book.html",
        contact=contact,
        offerings=_offerings(console),
        offering=f"{service}/{wanted.variant}" if wanted.variant else service,
        service=console.business.services.get(service),
        wanted=wanted,
        day=day,
        days=_choices(console, contact.id, wanted, day),
    )


@form("/clients/<contact>/book", FRONT_DESK, shown_on=choose_booking)
def book_client(console: Console, contact: Contact) -> Response:
    asked, (start, class_id, name) = _request(console), _chosen_slot()
    wanted = Wanted(
        service=next(iter(asked.services)),
        variant=asked.variant,
        staff=name,
        start=start,
        class_id=class_id,
        seats=typed.whole_number("seats", "the number of people", 1),
        attendees=tuple(filter(None, map(str.strip, request.form.get("attendees", "").split(",")))),
        address=request.form.get("address", "").strip() or None,
        anyway="anyway" in request.form,
    )
    by = console.user.name
    visit = staff_bookings.book(console.runtime, console.tenant, contact.id, wanted, by=by, tell=_tells())
    return console.done("Booked.", "booking", booking=visit.id)


def _tells() -> bool:
    return "tell" in request.form


@page("/schedule/bookings/<booking>", FRONT_DESK)
def booking(console: Console, booking: Booking) -> str:
    with console.read() as db:
        contact, told = contacts.get(db, booking.contact), notices.about(db, booking.contact, booking.id)
    visit = visit_of(console.business, booking, console.tenant.public_url)
    return console.render("booking.html", notices=told, booking=booking, visit=visit, contact=contact)


@page("/schedule/bookings/<booking>/move", FRONT_DESK)
def choose_move(console: Console, booking: Booking) -> str:
    business = console.business
    day = typed.day_shown(console, max(console.today, business.local(booking.start).date()))
    service = business.services.get(booking.service)
    wanted = arranging.request_to_move(booking, _staff_among(service.staff if service else ()))
    with console.read() as db:
        contact = contacts.get(db, booking.contact)
    days = _choices(console, contact.id, wanted, day)
    return console.render(
        "move.html", booking=booking, contact=contact, service=service, wanted=wanted, day=day, days=days
    )


@form("/schedule/bookings/<booking>/move", FRONT_DESK, shown_on=choose_move)
def move_booking(console: Console, booking: Booking) -> Response:
    start, class_id, name = _chosen_slot()
    runtime, tenant, by = console.runtime, console.tenant, console.user.name
    visit = staff_bookings.move_booking(
        runtime, tenant, booking, start, class_id=class_id, staff=name, by=by, tell=_tells()
    )
    return _back_from(console, "Moved.", visit.id)


def _back_from(console: Console, notice: str, booking: str) -> Response:
    """Someone who is working through an absence goes back to its list."""
    if absence := request.args.get("covering"):
        return console.done(notice, "cover", absence=absence)
    return console.done(notice, "booking", booking=booking)


@form("/schedule/bookings/<booking>/cancel", FRONT_DESK, shown_on=booking)
def cancel_booking(console: Console, booking: Booking) -> Response:
    staff_bookings.cancel_booking(console.runtime, console.tenant, booking, by=console.user.name, tell=_tells())
    return _back_from(console, "Cancelled.", booking.id)


@form("/schedule/bookings/<booking>/attendance", FRONT_DESK, shown_on=booking)
def mark_attendance(console: Console, booking: Booking) -> Response:
    if (mark := request.form.get("came", "")) not in _MARKS:
        raise Refusal("say whether they came")
    by = console.user.name
    staff_bookings.mark_attendance(console.runtime, console.tenant, booking, attended=_MARKS[mark], by=by)
    if "on_roster" in request.form and booking.class_id:
        return console.done("", "roster", class_=booking.class_id, _anchor=f"booking-{booking.reference}")
    return console.done("", "booking", booking=booking.id)
