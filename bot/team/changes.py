"""Actions for declining, moving and cancelling a meeting."""

from dataclasses import replace
from datetime import timedelta

from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.messaging.thread import name_of
from bot.team import events, people, polls
from bot.team.meetings import attending, current, fix_time, invitee_of, locked, reference_of, tell, upcoming
from bot.team.values import Meeting, Plan, Proposal
from nlu import When, Window
from storage import meetings

_DAYS_FOR_A_MOVE = 7


@action("declined", "changed")
def decline_meeting(conversation: Conversation, meeting: Meeting) -> Outcome:
    """They can't make it. The organiser hears, and whether it can go ahead without them."""
    row, me = locked(conversation, meeting.id), conversation.contact
    invitee = row and invitee_of(row, me.id)
    if not (row and invitee) or invitee.declined or row.start != meeting.when:
        return Outcome("changed")
    invitee.declined = True
    meetings.save_invitee(conversation.db, invitee)
    conversation.record(events.DECLINED, meeting=reference_of(row), start=row.start)
    tell(conversation, events.DECLINED, row, [me.id])
    if row.status == "polling":
        polls.count(conversation, row, invitee, [False] * len(invitee.votes))
    else:
        is_needed = any(each.required and each.declined for each in row.invitees) or len(attending(row)) < row.quorum
        name = name_of(conversation.business, me)
        tell(conversation, events.REGRETS, row, [row.contact], absent=name, is_needed=is_needed)
    return Outcome("declined")


@action("cancelled", "changed", binding=True)
def cancel_meeting(conversation: Conversation, meeting: Meeting) -> Outcome:
    """The organiser calls it off, unless it was confirmed or moved since they saw it. The others hear."""
    row = locked(conversation, meeting.id)
    if row is None or row.contact != conversation.contact.id or (row.revision > 0) != meeting.is_confirmed:
        return Outcome("changed")
    row.status = "cancelled"
    row.revision += meeting.is_confirmed  # So that calendars take the cancellation for the newer word.
    meetings.save(conversation.db, row)
    conversation.record(events.CANCELLED, meeting=reference_of(row), start=row.start)
    tell(conversation, events.CANCELLED, row, attending(row))
    return Outcome("cancelled")


@action("ready", "changed", provides={"plan": Plan})
def plan_other_time(conversation: Conversation, meeting: Meeting, asked_for: When | None = None) -> Outcome:
    """The plan for another time: when the text asks for, or else in the week after."""
    row = current(conversation, meeting.id)
    if row is None or row.status != "confirmed":
        return Outcome("changed")
    was, asked = conversation.business.local(row.start), asked_for or When()
    if asked.shift_by:
        start = was + (asked.shift_by if asked.shift == "later" else -asked.shift_by)
        asked = When(dates=(start.date(),), windows=(Window(start.time(), start.time()),), times=(start.time(),))
    week_after = tuple(was.date() + timedelta(days=ahead + 1) for ahead in range(_DAYS_FOR_A_MOVE))
    wishes = replace(asked, dates=asked.dates or ((was.date(),) if asked.windows else week_after))
    passed = () if asked.times else (int(row.start.timestamp()),)
    return Outcome("ready", plan=replace(polls.plan_of(conversation, row), wishes=wishes, passed=passed))


@action("noted", provides={"asked_for": When})
def note_time_asked_for(conversation: Conversation) -> Outcome:
    """Keep the day and time in the text as `asked_for`, for `plan_other_time`."""
    return Outcome("noted", asked_for=conversation.meaning.when or None)


@action("moved", "taken", "changed")
def move_meeting(conversation: Conversation, meeting: Meeting, choice: Proposal) -> Outcome:
    """The organiser moves it to `choice`. Everyone hears, whoever had declined too."""
    row = locked(conversation, meeting.id)
    if row is None or row.contact != conversation.contact.id or row.status != "confirmed":
        return Outcome("changed")
    if choice.when == row.start or not polls.is_still_free(conversation, row, choice):
        return Outcome("taken")
    fix_time(conversation, row, int(choice.when.timestamp()))
    return Outcome("moved")


@action("done")
def schedule_meetings_again(conversation: Conversation) -> Outcome:
    """Raise `meeting.scheduled` for each of their confirmed meetings, if they may still be asked to meetings."""
    me = conversation.contact
    if people.may_be_invited(conversation, me):
        for row in upcoming(conversation):
            if row.status == "confirmed":
                tell(conversation, events.SCHEDULED, row, [me.id])
    return Outcome("done")
