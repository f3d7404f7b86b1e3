"""One client's turn in a text that staff send to many."""

from typing import Literal

from bot.engine import direct
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.messaging.ledger_events import ledger_event
from storage import ledger

INCLUDED = ledger_event("broadcast.included", "`by` sent a text to a roster, a day or a list that the client is on.")


def take_broadcast(
    conversation: Conversation, broadcast: str, text: str, sender: str, kind: Literal["service", "marketing"]
) -> None:
    """However often its form is sent, a broadcast reaches each client once."""
    source = f"broadcast {broadcast}"
    if not ledger.from_source(conversation.db, conversation.contact.id, source):
        conversation.record(INCLUDED, source=source, by=sender)
        direct.send_text(conversation, text, sender=sender, kind=kind)


TAKE_BROADCAST = errand(take_broadcast)
