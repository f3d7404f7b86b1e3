"""How much one turn's sentences and conditions may do. It is counted, not timed, so a turn fails always or never."""

from typing import Any, NoReturn

MOST_OPERATIONS = 50_000  # An operation is about a microsecond's work.
MOST_CHARACTERS = 100_000
MOST_DIGITS = 100

_TOO_LARGE = 10**MOST_DIGITS


class OverBudget(Exception):
    """The message names the limit, and holds nothing that was being worded."""


class Budget:
    __slots__ = ("characters", "operations", "raises", "used")

    def __init__(self, raises: type[Exception] = OverBudget) -> None:
        self.raises = raises
        self.operations = self.characters = 0
        self.used: set[object] = set()  # The templates whose compiling has been paid for.

    def spend(self, operations: int, characters: int = 0) -> None:
        """Call this before doing the work."""
        self.operations += operations
        self.characters += characters
        if self.operations > MOST_OPERATIONS:
            self._refuse(f"{MOST_OPERATIONS:,} operations in one turn")
        if self.characters > MOST_CHARACTERS:
            self._refuse(f"{MOST_CHARACTERS:,} characters in one turn")

    def spend_on(self, value: Any) -> None:
        """Pay for reading or copying all of a value."""
        if isinstance(value, str):
            self.spend(1, len(value))
        elif isinstance(value, int):
            if abs(value) >= _TOO_LARGE:
                self._refuse(f"{MOST_DIGITS} digits in a number")
            self.spend(1)
        elif isinstance(value, list | tuple):
            self.spend(1)
            for item in value:
                self.spend_on(item)
        else:
            self.spend(2, len(repr(value)))

    def _refuse(self, limit: str) -> NoReturn:
        # A turn that drops the question at fault must still be able to word its apology.
        self.operations = self.characters = 0
        raise self.raises(f"wording went past the limit of {limit}")
