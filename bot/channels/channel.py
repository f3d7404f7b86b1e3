"""What the rest of Textdesk needs from a provider."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, Protocol

from storage.lease import LEASE

CALL_TIMEOUT = LEASE / 2

Trouble = Literal[
    "busy",  # Certainly not sent, and worth another try.
    "unknown",  # It may have been sent.
    "opted_out",
    "blocked",  # Perhaps by the client, so nothing may go round it.
    "unreachable",  # The address cannot take messages at all.
    "absent",  # The phone could not be found, perhaps because it is switched off.
    "no_marketing",  # They have told the channel that they want no marketing.
    "stale",  # Its use-by time passed in the provider's queue.
    "refused",
]


class Undelivered(Exception):
    def __init__(
        self, trouble: Trouble, reason: str, retry_after: timedelta | None = None, *, is_unanswered: bool = False
    ) -> None:
        super().__init__(reason)
        self.is_unanswered = is_unanswered  # The provider may still be working on it.
        self.trouble, self.reason, self.retry_after = trouble, reason, retry_after


@dataclass(frozen=True, slots=True, kw_only=True)
class Letter:
    job: str
    channel: str
    sender: str  # The business's number or, off the phone network, its name.
    to: str  # Within the channel, without its name.
    text: str
    valid_for: timedelta
    buttons: Sequence[Sequence[str]] = ()  # Each label, and its value.
    template: str | None = None
    variables: Sequence[str] = ()  # The template's, before the last, which is the text.
    subject: str = ""
    unsubscribe: str = ""  # A link.


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """What a provider says, later, about a message that it accepted."""

    id: str
    job: str | None
    delivered: bool = False
    failure: Undelivered | None = None


class Channel(Protocol):
    def send(self, letter: Letter) -> str:
        """Gives the provider's id for the message, or raises Undelivered."""

    def find(self, letter: Letter, since: datetime) -> list[str]:
        """Gives the ids of messages like this one that the provider has accepted since then. Raises Undelivered."""
