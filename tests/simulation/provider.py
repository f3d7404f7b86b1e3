"""An SMS provider that fails on cue, and keeps a log of what it accepted and received."""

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
FROZEN = "accepted, and the caller froze for a minute"
OUTAGE = "an outage"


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
        self.refuses_until = self.hides_log_until = world.now
        self.refused = []  # For each call in an outage: its words, and until when they were of use.

    def send(self, letter):
        if self._world.now < self.refuses_until:
            self.met[OUTAGE] += 1
            self.refused.append((letter.text, self._world.now + letter.valid_for))
            raise Undelivered("busy", OUTAGE)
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
        if mishap == FROZEN:
            self._world.freeze(timedelta(minutes=1))
        if mishap == REPORT_FIRST:
            self._world.take_report(message, report_on(message, "delivered"))
        return message.id

    def find(self, letter, since):
        self.met["search"] += 1
        self._open_log()
        if self.mishaps and self.mishaps[0] in ("busy", "unknown"):
            raise Undelivered(self.mishaps.popleft(), "the search failed")
        # Like the real channel, it allows for a provider's clock that is a minute out.
        recent = [message for message in self.accepted if message.at >= since - timedelta(minutes=1)]
        return [message.id for message in reversed(recent) if (message.to, message.text) == (letter.to, letter.text)]

    def received(self, number, since):
        self._open_log()
        return [
            (each.arrived, {"MessageSid": id, "From": each.address, "Body": each.text.body})
            for id, each in self._world.acknowledged.items()
            if each.arrived >= since
        ]

    def sent(self, number, since):
        self._open_log()
        recent = [each for each in self.accepted if each.at >= since]
        return [(each.at, {"MessageSid": each.id, "To": each.to, "Body": each.text}) for each in recent]

    def _open_log(self):
        if self._world.now < self.hides_log_until:
            self.met["log hidden"] += 1
            raise Undelivered("busy", "the log cannot be read")

    def _time_out(self):
        self._world.now += CALL_TIMEOUT
        raise Undelivered("unknown", "no answer")


def report_on(message, outcome):
    failure = Undelivered(outcome, outcome) if outcome in TROUBLES else None
    return Report(id=message.id, job=message.job, delivered=outcome == "delivered", failure=failure)
