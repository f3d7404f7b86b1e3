"""What staff can do, from the console, a command or the API. Each raises ValueError, with the reason, if it cannot."""

from bot.jobs.staff.bookings import book, cancel_booking, mark_attendance, move_booking
from bot.jobs.staff.classes import change_class
from bot.jobs.staff.threads import hand_back, record_opt_out

__all__ = ["book", "cancel_booking", "change_class", "hand_back", "mark_attendance", "move_booking", "record_opt_out"]
