"""Counting what each business sends, to tell staff of a surge and to stop at the day's ceiling."""

import threading
from collections import Counter, defaultdict, deque
from datetime import datetime, timedelta

from bot.business.addresses import BY_PHONE, SMS
from bot.business.settings import Business
from bot.messaging import ceiling, problems, sms
from bot.messaging.outbox import Message
from storage import spending
from storage.database import Connection, Database
from storage.problems import names as open_problems

# A surge is a first reply to this many numbers within this time.
_SURGE, _SURGE_WITHIN = 100, timedelta(minutes=10)
_TOLD_AGAIN_AFTER = timedelta(hours=6)
# The count is stored each time that it has grown by this part of the ceiling, so nearly every send is spared a write.
_STORED_EVERY = 0.01


class Spending:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._unstored: Counter[str] = Counter()
        self._first_replies: defaultdict[str, deque[datetime]] = defaultdict(lambda: deque(maxlen=_SURGE))

    def add(self, database: Database, business: Business, message: Message, now: datetime) -> None:
        if message.channel not in BY_PHONE:
            return
        with self._lock:
            self._unstored[business.id] += sms.segments(message.text) if message.channel == SMS else 1
            is_due = self._unstored[business.id] >= business.most_daily_segments * _STORED_EVERY
            segments = self._unstored.pop(business.id) if is_due else 0
            is_a_surge = message.number == 1 and message.kind == "reply" and self._is_a_surge(business, now)
        if segments:
            database.write(lambda db: _store(db, business, segments, now), recoverable=True)
        if is_a_surge:
            description = (
                f"{_SURGE} new numbers have texted within a few minutes. Unless you have just advertised, it may be a "
                "prank. Look through the inbox, and put any such numbers on the do-not-contact list."
            )
            until = now + _TOLD_AGAIN_AFTER
            database.write(lambda db: problems.report(db, business.id, "surge", description, now, until=until))

    def _is_a_surge(self, business: Business, now: datetime) -> bool:
        times = self._first_replies[business.id]
        times.append(now)
        if len(times) < _SURGE or now - times[0] > _SURGE_WITHIN:
            return False
        times.clear()
        return True


def _store(db: Connection, business: Business, segments: int, now: datetime) -> None:
    today = business.local(now).date()
    if ceiling.REACHED in open_problems(db, business.id, now):
        return
    if spending.add(db, business.id, today, segments) >= business.most_daily_segments:
        spending.start_again(db, business.id)  # Staff who dismiss the problem allow as much again.
        description = (
            f"Today's texts have reached the ceiling of {business.most_daily_segments:,} segments (daily_segments). "
            "Until midnight, only clients who have booked, or are booking, are written to, and no marketing goes. "
            "Mark this as dealt with to allow as many again."
        )
        midnight = business.moment(today + timedelta(days=1))
        problems.report(db, business.id, ceiling.REACHED, description, now, until=midnight)
