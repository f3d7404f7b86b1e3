"""Actions for telling the others in a meeting that someone is running late."""

from datetime import timedelta

from bot.engine import answering
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.team import events
from bot.features.team.meetings import attending, not_over, reference_of, tell, view
from bot.features.team.values import Meeting
from bot.messaging.transaction import name_of
from nlu.meetings import read_request
from storage.meetings import MeetingRow

_SOON = timedelta(hours=2)


def _on_or_soon(turn: Turn) -> list[MeetingRow]:
    return [row for row in not_over(turn) if row.status == "confirmed" and row.start - _SOON <= turn.now]


@action("found", "none", provides={"meeting": Meeting, "delay": timedelta})
def find_meeting_at_hand(turn: Turn) -> Outcome:
    """Of those that are on or start within two hours, the one whose start is nearest. `delay` is any in the text."""
    row = min(_on_or_soon(turn), key=lambda row: abs(row.start - turn.now), default=None)
    if row is None:
        return Outcome("none")
    context = answering.context_for(turn, None)
    delay = read_request(turn.tenant.understander, turn.text or "", [], context).length
    return Outcome("found", meeting=view(turn, row), delay=delay)


@action("told", "changed")
def tell_of_lateness(turn: Turn, meeting: Meeting, delay: timedelta | None = None) -> Outcome:
    """The others who are coming to `meeting` hear that they are running late."""
    me = turn.contact
    row = next((row for row in _on_or_soon(turn) if (row.id, row.start) == (meeting.id, meeting.when)), None)
    if row is None:
        return Outcome("changed")
    turn.record(events.LATE, meeting=reference_of(row), start=row.start)
    others = [contact for contact in attending(row) if contact != me.id]
    tell(turn, events.LATE, row, others, latecomer=name_of(turn.business, me), delay=delay)
    return Outcome("told")
