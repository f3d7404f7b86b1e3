"""Following up a request that was dropped before it became a booking."""

from dataclasses import replace
from datetime import datetime

from bot.booking.finding import find_times
from bot.booking.request import Request
from bot.booking.search import Search
from bot.booking.values import Hold, Slot
from bot.engine.actions import Event, Outcome, action, event
from bot.engine.conversation import Conversation

DROPPED = event("request.dropped", request=Request, dropped_at=datetime)


@action("reported")
def report_dropped(conversation: Conversation, request: Request, proposed: Hold | None = None) -> Outcome:
    """Raise `request.dropped`, dated from when its hold ran out or, with none, from the client's last text."""
    assert conversation.acting
    dropped_at = conversation.acting.heard_at or conversation.now
    if proposed:
        request = request.pinned_to(proposed.service, proposed.variant, proposed.when)
        dropped_at = max(dropped_at, min(proposed.expires, conversation.now))
    if not request.moving:
        conversation.emit(
            Event(DROPPED, values={"request": replace(request, carried_over=False), "dropped_at": dropped_at})
        )
    return Outcome("reported")


@action("found", "nothing", "had_one_today", provides={"options": list[Slot], "more": bool, "request": Request})
def find_rescue_times(conversation: Conversation, request: Request) -> Outcome:
    """What is free now, at or near the time that the client wanted. Nothing, once that time has come."""
    tally, today = conversation.contact.tally, conversation.thread.today
    if tally.get("rescued_on") == today:
        return Outcome("had_one_today")
    outcome = find_times(conversation, request)
    if not any(slot.free for slot in outcome.values["options"]) or Search(conversation, request).obstacle() == "past":
        return Outcome("nothing")
    tally["rescued_on"] = today
    return Outcome("found", **outcome.values)
