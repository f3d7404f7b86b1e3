"""Actions for telling the others in a meeting that someone is running late."""

from datetime import timedelta

from bot.engine import answering
from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.messaging.thread import name_of
from bot.team import events
from bot.team.meetings import attending, not_over, reference_of, tell, view
from bot.team.values import Meeting
from nlu.meetings import read_request
from storage.meetings import MeetingRow

_SOON = timedelta(hours=2)


def _at_hand(conversation: Conversation) -> list[MeetingRow]:
    return [
        row for row in not_over(conversation) if row.status == "confirmed" and row.start - _SOON <= conversation.now
    ]


@action("found", "none", provides={"meeting": Meeting, "delay": timedelta})
def find_meeting_at_hand(conversation: Conversation) -> Outcome:
    """Of those that are on or start within two hours, the one whose start is nearest. `delay` is any in the text."""
    row = min(_at_hand(conversation), key=lambda row: abs(row.start - conversation.now), default=None)
    if row is None:
        return Outcome("none")
    context = answering.context_for(conversation, None)
    delay = read_request(conversation.desk.understander, conversation.text or "", [], context).length
    return Outcome("found", meeting=view(conversation, row), delay=delay)


@action("told", "changed")
def tell_of_lateness(conversation: Conversation, meeting: Meeting, delay: timedelta | None = None) -> Outcome:
    """The others who are coming to `meeting` hear that they are running late."""
    me = conversation.contact
    row = next((row for row in _at_hand(conversation) if (row.id, row.start) == (meeting.id, meeting.when)), None)
    if row is None:
        return Outcome("changed")
    conversation.record(events.LATE, meeting=reference_of(row), start=row.start)
    others = [contact for contact in attending(row) if contact != me.id]
    tell(conversation, events.LATE, row, others, latecomer=name_of(conversation.business, me), delay=delay)
    return Outcome("told")
