"""What an action may see and do, unless its feature has tables or runs of its own to look after."""

from datetime import datetime
from typing import Any, Protocol

from bot.business.settings import Business
from bot.engine.actions import Event
from bot.engine.run import Run
from nlu import Meaning
from storage.contacts import Contact


class ActionContext(Protocol):
    """A narrow view of the `Turn`, with no database and no run but the action's own."""

    now: datetime
    contact: Contact  # A change to it is saved with the turn.
    acting: Run | None  # The run whose step this is. None when staff or a job call the same function.
    text: str | None  # None in the turn of a timer or an event.
    plain_text: str  # The text without case, accents or punctuation.
    meaning: Meaning

    @property
    def business(self) -> Business:
        """The settings, on the contact's own clock."""

    @property
    def language(self) -> str: ...

    @property
    def public_url(self) -> str:
        """Where links to this server begin."""

    def evaluate(self, run: Run, text: str) -> Any:
        """Work out an expression, as a flow's `if` would."""

    def record(self, event: str, /, **facts: Any) -> None:
        """Add a ledger entry. Anything that erasure must remove goes under `personal`."""

    def note_personal(self, *phrases: str) -> None:
        """Remember names and addresses, so that an export can mask them."""

    def emit(self, event: Event) -> None:
        """Raise an event for this contact. The flows that it starts begin once this run has stopped."""
