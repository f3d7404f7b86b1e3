"""What staff can do, from the console, a command or the API. Each raises Refusal, with the reason, if it cannot."""

from bot.office.staff.bookings import book, cancel_booking, mark_attendance, move_booking
from bot.office.staff.classes import change_class, change_class_with_id, end_absence, mark_absent
from bot.office.staff.clients import add_client, correct_details, end_marketing, end_pause, record_opt_out, set_groups
from bot.office.staff.threads import add_note, assign, finish_with, hand_back, reply

__all__ = [
    "add_client",
    "add_note",
    "assign",
    "book",
    "cancel_booking",
    "change_class",
    "change_class_with_id",
    "correct_details",
    "end_absence",
    "end_marketing",
    "end_pause",
    "finish_with",
    "hand_back",
    "mark_absent",
    "mark_attendance",
    "move_booking",
    "record_opt_out",
    "reply",
    "set_groups",
]
