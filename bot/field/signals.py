"""Actions that let one flow start another: for the same client, or for the business's own people."""

from typing import Any

from bot.engine.actions import EVENTS, Event, Outcome, action
from bot.engine.conversation import Conversation, FlowError
from bot.field import people
from bot.messaging.thread import name_of


def values_for(conversation: Conversation, event: str) -> dict[str, Any]:
    """Those of the acting run's values that the event is declared to bring."""
    assert conversation.acting
    declared = EVENTS.get(event, conversation.desk.dialogue.outside_events.get(event))
    if declared is None:
        raise FlowError("there is no such event. Declare it under 'outside_events:'")
    known = conversation.acting.values | {
        "client_name": name_of(conversation.business, conversation.contact),
        "thread_link": f"{conversation.desk.public_url}/console/thread/{conversation.contact.id}",
    }
    return {name: known[name] for name in declared if name in known}


@action("raised")
def raise_event(conversation: Conversation, event: str, subject: str | None = None) -> Outcome:
    """Raise `event` for this client, with the values that it is declared to bring."""
    conversation.emit(Event(event, subject, values_for(conversation, event)))
    return Outcome("raised")


@action("sent", "nobody")
def notify(conversation: Conversation, event: str, role: people.RoleName | None = None) -> Outcome:
    """Raise `event` for each holder of `role`, or for the person of that name.

    Beside this flow's values, it can bring `client_name` and `thread_link`.
    """
    assert conversation.acting
    found, values = people.others_in(conversation, role), values_for(conversation, event)
    for contact in found:
        people.post(conversation, contact, event, conversation.acting.id, **values)
    return Outcome("sent" if found else "nobody")
