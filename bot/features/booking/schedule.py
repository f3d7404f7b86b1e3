"""What classes and appointments have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter

from bot.business.settings import Business
from bot.features.booking.request import Request
from bot.features.booking.values import Occasion, Slot
from bot.messaging import hours
from storage import waitlist
from storage.database import Connection
from storage.waitlist import Place

REQUEST_JSON = TypeAdapter(Request)


@dataclass(frozen=True, slots=True)
class Promise:
    """A free slot that is owed to someone on the waitlist."""

    place: Place
    request: Request
    slot: Slot


@dataclass
class Schedule(ABC):
    """The schedule as one contact sees it: what is owed to others on the waitlist is not free."""

    db: Connection
    business: Business
    now: datetime
    contact: str | None

    @abstractmethod
    def slots(self, request: Request, services: Sequence[str], earliest: datetime, latest: datetime) -> Iterator[Slot]:
        """In order of time, full ones too, with the staff and place that the request accepts."""

    @abstractmethod
    def claim(self, slot: Occasion, seats: int, *, ignoring: Sequence[str] = (), held: bool = False) -> bool:
        """Lock the slot until this transaction ends, and say whether it has room.

        `ignoring` are bookings that make way for this one. Seats that are already `held` are ahead of the waitlist.
        """

    @abstractmethod
    def lock(self, slot: Occasion) -> None: ...

    @abstractmethod
    def promises(self, earliest: datetime, latest: datetime) -> list[Promise]: ...

    def _line(self, earliest: datetime, latest: datetime, *, for_classes: bool) -> list[tuple[Place, Request]]:
        return [
            (place, REQUEST_JSON.validate_json(place.request))
            for place in waitlist.overlapping(self.db, self.business.id, earliest, latest)
            if (place.class_id is not None) == for_classes and place.service in self.business.services
            if place.skipped_until is None or place.skipped_until <= self.now
        ]

    def _first_offerable_start(self) -> datetime:
        """The waitlist has no claim on what begins before an offer could reach anyone."""
        return hours.next_service_time(self.business.home, self.now) + max(self.business.lead_time, self.business.hold)
