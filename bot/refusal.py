"""The one exception whose message is meant for a person. Any other is a fault, and is never shown as a reason."""


class Refusal(ValueError):
    """What was asked cannot be done. It is a ValueError, so the validators of settings and requests may raise it."""
