"""Actions that let one flow start another: for the same client, or for the business's own people."""

from typing import Any

from bot.engine.actions import Event, EventKind, Outcome, action
from bot.engine.turn import FlowError, Turn
from bot.features.general import people
from bot.messaging.transaction import name_of
from bot.registry import declared


def values_for(turn: Turn, event: str) -> dict[str, Any]:
    """Those of the acting run's values that the event is declared to bring."""
    assert turn.acting
    own = declared(EventKind).get(event)
    expected = own.values if own else turn.tenant.dialogue.outside_events.get(event)
    if expected is None:
        raise FlowError("there is no such event. Declare it under 'outside_events:'")
    known = turn.acting.values | {
        "client_name": name_of(turn.business, turn.contact),
        "thread_link": f"{turn.tenant.public_url}/console/thread/{turn.contact.id}",
    }
    return {name: known[name] for name in expected if name in known}


@action("raised")
def raise_event(turn: Turn, event: str, subject: str | None = None) -> Outcome:
    """Raise `event` for this client, with the values that it is expected to bring."""
    turn.emit(Event(event, subject, values_for(turn, event)))
    return Outcome("raised")


@action("sent", "nobody")
def notify(turn: Turn, event: str, role: people.RoleName | None = None) -> Outcome:
    """Raise `event` for each holder of `role`, or for the person of that name.

    Beside this flow's values, it can bring `client_name` and `thread_link`.
    """
    assert turn.acting
    found, values = people.others_in(turn, role), values_for(turn, event)
    for contact in found:
        people.post(turn, contact, event, turn.acting.id, **values)
    return Outcome("sent" if found else "nobody")
