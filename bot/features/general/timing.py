"""Actions about when a flow speaks."""

from datetime import datetime

from bot.business.spelling import as_list
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.features.booking.reminders import in_time_for
from bot.features.general.arguments import length_in
from bot.messaging import hours


@action("set")
def give_up_at(turn: ActionContext, time: datetime | None = None) -> Outcome:
    """End this flow at `time`, wherever it is, or with none never.

    A notice goes in quiet hours only if that time makes it pressing.
    """
    assert turn.acting
    turn.acting.use_by = time
    return Outcome("set")


@action("ahead", "none", provides={"moment": datetime}, only={"moment": ["ahead"]})
def count_down(turn: ActionContext, to: datetime, marks: str) -> Outcome:
    """The next `moment` that is one of the `marks`, like "2 hours", before `to`.

    One that quiet hours would lose comes just before they begin.
    """
    moments = [in_time_for(turn.business, to, to - length_in(mark)) for mark in as_list(marks)]
    ahead = [moment for moment in moments if moment > turn.now]
    return Outcome("ahead", moment=min(ahead)) if ahead else Outcome("none")


@action("first", "again")
def once_in(turn: ActionContext, length: str, name: str) -> Outcome:
    """Go on as `first` at most once in `length`, for this client and `name`."""
    last_done, now = turn.contact.tally.setdefault("last_done", {}), turn.now.timestamp()
    if now < last_done.get(name, 0) + length_in(length).total_seconds():
        return Outcome("again")
    last_done[name] = now
    return Outcome("first")


@action("open", "closed", provides={"opens": datetime})
def check_hours(turn: ActionContext) -> Outcome:
    """Whether the business is open now and, if it is not, when it next `opens`. With no `hours:`, it is open."""
    business, now = turn.business.home, turn.now
    if business.hours is None:
        return Outcome("open")
    opens = hours.next_at_work(business, business.hours, now)
    return Outcome("open") if opens == now else Outcome("closed", opens=opens)
