"""Acting on a client's bookings."""

from datetime import datetime, timedelta

from bot.booking import arranging, attendance
from bot.booking.arranging import Wanted
from bot.booking.values import Visit
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.office.office import Office
from bot.office.staff.turns import in_turn
from bot.refusal import Refusal
from storage import bookings
from storage.bookings import Booking

_ARRIVALS_BEGIN = timedelta(hours=2)


def book(office: Office, desk: Desk, contact: str, wanted: Wanted, *, by: str, tell: bool = True) -> Visit:
    return in_turn(office, desk, contact, lambda turn: arranging.book(turn, wanted, by=by, tell=tell))


def move_booking(
    office: Office,
    desk: Desk,
    booking: Booking,
    start: datetime,
    *,
    class_id: int | None = None,
    staff: str | None = None,
    by: str,
    tell: bool = True,
) -> Visit:
    def move(conversation: Conversation) -> Visit:
        return arranging.move(conversation, booking.id, start, class_id=class_id, staff=staff, by=by, tell=tell)

    return in_turn(office, desk, booking.contact, move)


def cancel_booking(office: Office, desk: Desk, booking: Booking, *, by: str, tell: bool = True) -> Visit:
    return in_turn(office, desk, booking.contact, lambda turn: arranging.cancel(turn, booking.id, by=by, tell=tell))


def can_mark(booking: Booking, now: datetime) -> bool:
    return booking.status == "confirmed" and now >= booking.start - _ARRIVALS_BEGIN


def mark_attendance(office: Office, desk: Desk, booking: Booking, *, attended: bool | None, by: str) -> None:
    def mark(conversation: Conversation) -> None:
        row = bookings.get(conversation.db, booking.id) or booking
        if attended is not None and conversation.now < row.start - (_ARRIVALS_BEGIN if attended else timedelta()):
            raise Refusal(f"it is too early to say whether they came to booking {row.reference}")
        attendance.mark_attendance(conversation, row, attended, by)

    in_turn(office, desk, booking.contact, mark)
