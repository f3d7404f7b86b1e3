"""One client's turn in a text that staff send to many."""

from typing import Literal

from bot.engine import direct
from bot.engine.inputs import turn_job
from bot.engine.turn import Turn
from bot.features.booking import events
from bot.messaging.ledger_events import ledger_event
from bot.messaging.outbox import NO_LONGER_TRUE
from storage import bookings, ledger

INCLUDED = ledger_event("broadcast.included", "`by` sent a text to a roster, a day or a list that the client is on.")
TAKE_BROADCAST = "take_broadcast"


@turn_job(TAKE_BROADCAST)
def take_broadcast(
    turn: Turn,
    broadcast: str,
    text: str,
    sender: str,
    kind: Literal["service", "marketing"],
    booking: str | None = None,
    start: float | None = None,
) -> None:
    """However often its form is sent, a broadcast reaches each client once.

    If they are on its list for one `booking`, it goes only while that stands at the same `start`.
    """
    source = f"broadcast {broadcast}"
    if not ledger.from_source(turn.db, turn.contact.id, source):
        turn.record(INCLUDED, source=source, by=sender)
        row = bookings.get_confirmed(turn.db, booking) if booking else None
        if booking and not (row and row.start.timestamp() == start):
            turn.record("message.withheld", personal={"text": text}, sender=sender, reason=NO_LONGER_TRUE)
        else:
            until = (booking, (events.CANCELLED, events.MOVED)) if booking else None
            direct.send_text(turn, text, sender=sender, kind=kind, true_until=until)
