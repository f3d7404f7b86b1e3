"""Numbers that flows keep count of, for one client or for the whole business."""

from datetime import timedelta

from bot.engine.actions import Outcome, action
from bot.engine.turn import FlowError, Turn
from bot.features.general.arguments import length_in, number_in
from storage import counters
from storage.counters import Counter


def _locked(turn: Turn, name: str, whose: str) -> Counter:
    if whose not in ("client", "business"):
        raise FlowError("'whose' is either client or business")
    owner = turn.contact.id if whose == "client" else counters.THE_BUSINESS
    return counters.lock(turn.db, turn.business.id, owner, str(name), turn.now)


@action("counted", "over_limit", provides={"total": int})
def add_to_counter(
    turn: Turn,
    name: str,
    by: str | int = 1,
    limit: str | int | None = None,
    per: str | timedelta | None = None,
    whose: str = "client",
) -> Outcome:
    """Add to the `total` of the client's counter, or with `whose: business` to one that all clients share.

    It stays as it is if that would take it past the `limit` or below 0. With `per`, it starts from 0 again that long
    after it began.
    """
    counter, change = _locked(turn, name, whose), number_in(by)
    if counter.total == 0 or (per and turn.now >= counter.since + length_in(per)):
        counter.total, counter.since = 0, turn.now
    if counter.total + change < 0 or (limit is not None and counter.total + change > number_in(limit)):
        return Outcome("over_limit", total=counter.total)
    counter.total += change
    counters.save(turn.db, counter)
    return Outcome("counted", total=counter.total)


@action("reset")
def reset_counter(turn: Turn, name: str, whose: str = "client") -> Outcome:
    """Set a counter back to 0."""
    counter = _locked(turn, name, whose)
    counter.total = 0
    counters.save(turn.db, counter)
    return Outcome("reset")
