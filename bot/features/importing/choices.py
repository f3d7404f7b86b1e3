"""What an owner may say about a file, and the words in which a fault asks for it.

A fault names no flag and no field. The command and the console each add where the choice is made.
"""

from collections.abc import Iterable, Mapping
from typing import Literal

from bot.workspace.faults import Fault

Kind = Literal["schedule", "contacts", "bookings"]
DateOrder = Literal["day-first", "month-first"]
Chosen = Mapping[str, str]  # By heading: the column that it is read as, or NOT_READ.

NOT_READ = "ignore"

SAY_THE_DATE_ORDER = "say whether dates have the day or the month first"
NAME_THE_SHEET = "Name the sheet"
CHOOSE_A_COLUMN = "Choose how the columns are read"


def hints_for(faults: Iterable[Fault], hints: Mapping[str, str]) -> list[str]:
    """The keys of `hints` are the words with which a fault asks for a choice."""
    messages = [fault.message for fault in faults]
    return [hint for words, hint in hints.items() if any(message.endswith(words) for message in messages)]
