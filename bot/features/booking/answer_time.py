"""When a client who waits for a person can expect one."""

from datetime import datetime, timedelta

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.messaging import hours

_TIME_TO_ANSWER = timedelta(minutes=10)


@action("soon", "later", "unknown", provides={"back_at": datetime})
def find_answer_time(turn: ActionContext) -> Outcome:
    """Whether staff are there now, and if not when they are back: by the hours under `alerts:`, or the business's."""
    business, now = turn.business.home, turn.now
    usual = business.hours or (None if business.services else business.team.working_hours)
    weeks = [each.hours or usual for each in business.alerts if not each.escalation] or [usual]
    # Someone who is about to go home is as good as gone.
    soon = now + _TIME_TO_ANSWER
    back_at = min(filter(None, (hours.next_at_work(business, week, soon) for week in weeks)), default=None)
    if back_at is None:
        return Outcome("unknown")
    return Outcome("soon") if back_at == soon else Outcome("later", back_at=turn.business.local(back_at))
