"""Acting on a client's bookings."""

from datetime import datetime, timedelta

from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.booking import arranging, attendance
from bot.features.booking.arranging import Wanted
from bot.features.booking.values import Visit
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.runtime.staff_turns import in_turn
from storage import bookings
from storage.bookings import Booking

_ARRIVALS_BEGIN = timedelta(hours=2)


def book(runtime: Runtime, tenant: Tenant, contact: str, wanted: Wanted, *, by: str, tell: bool = True) -> Visit:
    return in_turn(runtime, tenant, contact, lambda turn: arranging.book(turn, wanted, by=by, tell=tell))


def move_booking(
    runtime: Runtime,
    tenant: Tenant,
    booking: Booking,
    start: datetime,
    *,
    class_id: int | None = None,
    staff: str | None = None,
    by: str,
    tell: bool = True,
) -> Visit:
    def move(turn: Turn) -> Visit:
        return arranging.move(turn, booking.id, start, class_id=class_id, staff=staff, by=by, tell=tell)

    return in_turn(runtime, tenant, booking.contact, move)


def cancel_booking(runtime: Runtime, tenant: Tenant, booking: Booking, *, by: str, tell: bool = True) -> Visit:
    return in_turn(runtime, tenant, booking.contact, lambda turn: arranging.cancel(turn, booking.id, by=by, tell=tell))


def can_mark(booking: Booking, now: datetime) -> bool:
    return booking.status == "confirmed" and now >= booking.start - _ARRIVALS_BEGIN


def mark_attendance(runtime: Runtime, tenant: Tenant, booking: Booking, *, attended: bool | None, by: str) -> None:
    def mark(turn: Turn) -> None:
        row = bookings.get(turn.db, booking.id) or booking
        if attended is not None and turn.now < row.start - (_ARRIVALS_BEGIN if attended else timedelta()):
            raise Refusal(f"it is too early to say whether they came to booking {row.reference}")
        attendance.mark_attendance(turn, row, attended, by)

    in_turn(runtime, tenant, booking.contact, mark)
