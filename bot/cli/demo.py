"""The demo."""


def demo() -> None:
    """Serve a starter business with a phone simulator, on this machine only. Needs no account."""
