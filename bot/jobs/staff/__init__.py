"""What staff can do, from the console, a command or the API. Each raises ValueError, with the reason, if it cannot."""

from bot.jobs.staff.classes import change_class
from bot.jobs.staff.threads import hand_back, record_opt_out

__all__ = ["change_class", "hand_back", "record_opt_out"]
