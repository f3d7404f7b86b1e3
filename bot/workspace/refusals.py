"""Why a valid edit is not published as it stands."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.workspace.versions import PublishingError


class Stale(PublishingError):
    """The edit began from an earlier version, so publishing it would undo what has been published since."""

    def __init__(self, based_on: int, current: int, difference: str) -> None:
        self.based_on, self.current, self.difference = based_on, current, difference
        super().__init__(f"This copy began from version {based_on}, so it would undo the edits up to version {current}")


@dataclass(frozen=True)
class Affected:
    subject: str  # Such as "booking K7M2QX" or "a hold".
    contact: str
    name: str | None
    address: str
    service: str
    start: datetime  # As it was booked, on the business's clock.
    fate: str  # cancelled, moved or changed
    detail: str

    @property
    def what(self) -> str:
        """It names nobody, so it may go in a log."""
        return f"{self.service} {self.start:%a %Y-%m-%d %H:%M}, {self.subject}: {self.fate} ({self.detail})"

    def __str__(self) -> str:
        return f"{self.name} {self.address}, {self.what}" if self.name else f"{self.address}, {self.what}"


class Unconfirmed(PublishingError):
    """The edit changes bookings, or breaks a schedule rule. Publish it again with `token`, which stands for these."""

    def __init__(self, affected: Sequence[Affected], concerns: Sequence[str], also_told: Sequence[Affected]) -> None:
        # Holds and waitlist places come and go by the minute, so the token does not stand for `also_told`.
        self.affected, self.concerns, self.also_told = affected, concerns, also_told
        stated = [*sorted(each.what for each in affected), *concerns]
        self.token = hashlib.sha256("\n".join(stated).encode()).hexdigest()
        count = f"affects {len(affected)} booking{'s' * (len(affected) != 1)}"
        super().__init__(f"This edit {count if affected else 'may be a mistake'}")
