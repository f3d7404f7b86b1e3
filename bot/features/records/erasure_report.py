"""What an erasure did and what it left, as the commands and the console say it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Erased:
    """It names nobody, and is kept in the entry that records the erasure."""

    bookings_cancelled: int = 0
    refunds_made: int = 0  # For those bookings.
    meetings_called_off: int = 0
    other_threads: int = 0  # These had named them.
    held_threads: int = 0  # These still do, being under a legal hold.
    unsure_threads: int = 0  # These still hold the name, which may be someone else's there.
    is_own_wording: bool = False
    other_contact: str | None = None  # The id of the thread that they have at another address.
    is_blocked: bool = False

    @property
    def done(self) -> list[str]:
        counts = {
            "Bookings cancelled": self.bookings_cancelled,
            "Refunds made for those": self.refunds_made,
            "Meetings called off": self.meetings_called_off,
            "Other threads from which their name or number is removed": self.other_threads,
        }
        return [f"{what}: {count}." for what, count in counts.items() if count]

    @property
    def left(self) -> list[str]:
        sentences = {
            f"Threads under a legal hold that still name them: {self.held_threads}.": self.held_threads,
            f"Threads that keep the name, which may be someone else's: {self.unsure_threads}.": self.unsure_threads,
            "Their name is also in the business's own settings or flows, where it stays, as it does in other people's "
            "texts.": self.is_own_wording,
            f"They also wrote from another address. Erase that contact too: {self.other_contact}.": self.other_contact,
            "Their address is still blocked.": self.is_blocked,
        }
        return [sentence for sentence, applies in sentences.items() if applies]

    def __str__(self) -> str:
        return " ".join([*self.done, *self.left])
