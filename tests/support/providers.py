"""A provider whose failures a test decides."""

from collections import deque

from bot.channels.channel import Undelivered


class ScriptedChannel:
    def __init__(self, clock=None):
        self.clock = clock
        self.failures = deque()
        self.accepted = []
        self.calls = []
        self.can_be_asked = True

    def fail(self, trouble, times=1, *, accepting=False, retry_after=None):
        self.failures += [(Undelivered(trouble, f"scripted {trouble}", retry_after), accepting)] * times

    def send(self, letter):
        self.calls.append(self.clock and self.clock())
        failure, accepting = self.failures.popleft() if self.failures else (None, True)
        if accepting:
            self.accepted.append(letter)
        if failure:
            raise failure
        return f"SM{len(self.accepted)}"

    def find(self, letter, since):
        if not self.can_be_asked:
            raise Undelivered("busy", "scripted outage")
        alike = enumerate(self.accepted, start=1)
        return [f"SM{number}" for number, each in alike if (each.to, each.text) == (letter.to, letter.text)]
