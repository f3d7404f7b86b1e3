"""The one exception whose message is meant for a person. Any other is a fault, and is never shown as a reason."""

from collections.abc import Sequence


class Refusal(ValueError):
    """What was asked cannot be done. It is a ValueError, so the validators of settings and requests may raise it."""


class NeedsConfirming(Refusal):
    """It looks like a mistake. It can be done all the same, by asking again with `anyway`."""

    def __init__(self, concerns: Sequence[str]) -> None:
        self.concerns = concerns
        super().__init__(". ".join(concerns))
