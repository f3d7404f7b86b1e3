"""An SMS provider that fails on cue, and remembers what it accepted."""

from collections import Counter, deque
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import get_args

from bot.channels.channel import CALL_TIMEOUT, Report, Trouble, Undelivered

TROUBLES = get_args(Trouble)
ANSWER_LOST = "accepted, but the answer was lost"
REPORT_FIRST = "accepted, and the report beat the answer"
SLOW_DOWN = "busy, with Retry-After"
MISHAPS = (*TROUBLES, ANSWER_LOST, REPORT_FIRST, SLOW_DOWN)


@dataclass(frozen=True)
class Accepted:
    id: str
    job: str
    to: str
    text: str
    at: datetime


class Provider:
    def __init__(self, world):
        self._world = world
        self.accepted = []
        self.mishaps = deque()  # What goes wrong with the next calls.
        self.met = Counter()

    def send(self, letter):
        mishap = self.mishaps.popleft() if self.mishaps else None
        self.met[mishap or "accepted"] += 1
        if mishap == SLOW_DOWN:
            raise Undelivered("busy", mishap, timedelta(minutes=3))
        if mishap == "unknown":
            self._time_out()
        if mishap in TROUBLES:
            raise Undelivered(mishap, mishap)
        message = Accepted(f"SM{len(self.accepted)}", letter.job, letter.to, letter.text, self._world.now)
        self.accepted.append(message)
        self._world.notice(message)
        if mishap == ANSWER_LOST:
            self._time_out()
        if mishap == REPORT_FIRST:
            self._world.take_report(message, report_on(message, "delivered"))
        return message.id

    def find(self, letter, since):
        self.met["search"] += 1
        if self.mishaps and self.mishaps[0] in ("busy", "unknown"):
            raise Undelivered(self.mishaps.popleft(), "the search failed")
        # Like the real channel, it allows for a provider's clock that is a minute out.
        recent = [message for message in self.accepted if message.at >= since - timedelta(minutes=1)]
        return [message.id for message in reversed(recent) if (message.to, message.text) == (letter.to, letter.text)]

    def _time_out(self):
        self._world.now += CALL_TIMEOUT
        raise Undelivered("unknown", "no answer")


def report_on(message, outcome):
    failure = Undelivered(outcome, outcome) if outcome in TROUBLES else None
    return Report(id=message.id, job=message.job, delivered=outcome == "delivered", failure=failure)
