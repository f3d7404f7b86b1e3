"""Following up a request that was dropped before it became a booking."""

from dataclasses import replace
from datetime import datetime

from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, Outcome, action, event
from bot.engine.turn import Turn
from bot.features.booking.finding import find_times
from bot.features.booking.request import Request
from bot.features.booking.search import Search
from bot.features.booking.values import Hold, Slot

DROPPED = event("request.dropped", request=Request, dropped_at=datetime)


@action("reported")
def report_dropped(turn: ActionContext, request: Request, proposed: Hold | None = None) -> Outcome:
    """Raise `request.dropped`, dated from when its hold ran out or, with none, from the client's last text."""
    assert turn.acting
    dropped_at = turn.acting.heard_at or turn.now
    if proposed:
        request = request.pinned_to(proposed.service, proposed.variant, proposed.when)
        dropped_at = max(dropped_at, min(proposed.expires, turn.now))
    if not request.moving:
        turn.emit(Event(DROPPED, values={"request": replace(request, carried_over=False), "dropped_at": dropped_at}))
    return Outcome("reported")


@action("found", "nothing", "had_one_today", provides={"options": list[Slot], "more": bool, "request": Request})
def find_rescue_times(turn: Turn, request: Request) -> Outcome:
    """What is free now, at or near the time that the client wanted. Nothing, once that time has come."""
    tally, today = turn.contact.tally, turn.transaction.today
    if tally.get("rescued_on") == today:
        return Outcome("had_one_today")
    outcome = find_times(turn, request)
    if not any(slot.free for slot in outcome.values["options"]) or Search(turn, request).obstacle() == "past":
        return Outcome("nothing")
    tally["rescued_on"] = today
    return Outcome("found", **outcome.values)
