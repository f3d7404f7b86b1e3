"""One standby queue as it stands: its order, its pace, and what flows know of a place in it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from math import ceil
from statistics import median

from bot.business.phrase import Phrase
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.messaging.transaction import name_of
from nlu import Option
from storage import businesses, contacts, queue_places
from storage.queue_places import QueuePlace

_CALLS_FOR_PACE = 6
_NEWS_LASTS = timedelta(minutes=30)
_MINUTE = timedelta(minutes=1)


@stored_as("QueueName")
@dataclass(frozen=True, kw_only=True)
class QueueName:
    id: str
    title: Phrase

    @property
    def option(self) -> Option:
        return Option(label=str(self.title))


@stored_as("Standby")
@dataclass(frozen=True, kw_only=True)
class Standby:
    """A place in a standby queue."""

    id: int
    queue: str
    title: Phrase
    keyword: str
    run_by: str | None
    name: str
    answers: tuple[str, ...]
    position: int  # From 1. Once they have been called, 0.
    wait: timedelta
    behind: int
    is_here: bool
    grace: timedelta
    expires: datetime  # When the place lapses or, once they have been called, their turn does.
    stale_at: datetime  # When news of it is no longer worth sending.


def subject_of(place: int) -> str:
    return f"queue place {place}"


class Line:
    """Making one locks the queues until the turn ends. The lock is the business's, as an empty line has no row."""

    def __init__(self, turn: Turn, queue: str) -> None:
        self.turn, self.queue = turn, queue
        self.settings = turn.business.queues[queue]
        self._since = turn.now - self.settings.lapse
        businesses.lock(turn.db, turn.business.id)
        self.places = queue_places.open_in(turn.db, turn.business.id, queue, self._since)

    @property
    def waiting(self) -> list[QueuePlace]:
        return [place for place in self.places if place.status == "waiting"]

    def own(self) -> QueuePlace | None:
        return next((place for place in self.places if place.contact == self.turn.contact.id), None)

    def put(self, place: QueuePlace, behind: int) -> None:
        """Make it a waiting place, with that many ahead of it or else all."""
        order = [other for other in self.waiting if other is not place]
        order.insert(behind, place)
        place.status, place.called = "waiting", None
        place.warned = order.index(place) < self.settings.warn_at
        for rank, each in enumerate(order, start=1):
            if each is place or each.rank != rank:
                each.rank = rank
                queue_places.save(self.turn.db, each)
        self.places.sort(key=lambda each: each.rank)

    def _wait_at(self, position: int) -> timedelta:
        turn = self.turn
        calls = queue_places.last_called(turn.db, turn.business.id, self.queue, self._since, _CALLS_FOR_PACE)
        # A gap in which the line stood empty says nothing of its pace, and the median passes over a lunch break.
        gaps = [called - before for (called, joined), (before, _) in pairwise(calls) if joined <= before < called]
        pace = timedelta(seconds=median(gap.total_seconds() for gap in gaps)) if gaps else self.settings.pace
        gone_by = min(turn.now - calls[0][0], pace) if calls else timedelta()
        return max(1, ceil((pace * position - gone_by) / _MINUTE)) * _MINUTE

    def standby(self, place: QueuePlace) -> Standby:
        turn, settings, waiting = self.turn, self.settings, self.waiting
        position = waiting.index(place) + 1 if place in waiting else 0
        wait = self._wait_at(position) if position else timedelta()
        is_own = place.contact == turn.contact.id
        contact = turn.contact if is_own else contacts.get(turn.db, place.contact)
        return Standby(
            id=place.id,
            queue=self.queue,
            title=settings.name,
            keyword=settings.keywords[0].upper(),
            run_by=settings.run_by,
            name=name_of(turn.business, contact),
            answers=tuple(filter(None, place.answers.values())),
            position=position,
            wait=wait,
            behind=len(waiting) - position,
            is_here=place.is_here,
            grace=settings.grace,
            stale_at=turn.now + min(wait, _NEWS_LASTS) + settings.grace + _NEWS_LASTS,
            expires=place.called + settings.grace if place.called else place.joined + settings.lapse,
        )
