"""Actions for declining, moving and cancelling a meeting."""

from dataclasses import replace
from datetime import timedelta

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.team import events, people, polls
from bot.features.team.meetings import attending, current, fix_time, invitee_of, locked, reference_of, tell, upcoming
from bot.features.team.values import Meeting, Plan, Proposal
from bot.messaging.transaction import name_of
from nlu import When, Window
from storage import meetings

_DAYS_FOR_A_MOVE = 7


@action("declined", "changed")
def decline_meeting(turn: Turn, meeting: Meeting) -> Outcome:
    """They can't make it. The organiser hears, and whether it can go ahead without them."""
    row, me = locked(turn, meeting.id), turn.contact
    invitee = row and invitee_of(row, me.id)
    if not (row and invitee) or invitee.declined or row.start != meeting.when:
        return Outcome("changed")
    invitee.declined = True
    meetings.save_invitee(turn.db, invitee)
    turn.record(events.DECLINED, meeting=reference_of(row), start=row.start)
    tell(turn, events.DECLINED, row, [me.id])
    if row.status == "polling":
        polls.count(turn, row, invitee, [False] * len(invitee.votes))
    else:
        is_needed = any(each.required and each.declined for each in row.invitees) or len(attending(row)) < row.quorum
        name = name_of(turn.business, me)
        tell(turn, events.REGRETS, row, [row.contact], absent=name, is_needed=is_needed)
    return Outcome("declined")


@action("cancelled", "changed", binding=True)
def cancel_meeting(turn: Turn, meeting: Meeting) -> Outcome:
    """The organiser calls it off, unless it was confirmed or moved since they saw it. The others hear."""
    row = locked(turn, meeting.id)
    if row is None or row.contact != turn.contact.id or (row.revision > 0) != meeting.is_confirmed:
        return Outcome("changed")
    row.status = "cancelled"
    row.revision += meeting.is_confirmed  # So that calendars take the cancellation for the newer word.
    meetings.save(turn.db, row)
    turn.record(events.CANCELLED, meeting=reference_of(row), start=row.start)
    tell(turn, events.CANCELLED, row, attending(row))
    return Outcome("cancelled")


@action("ready", "changed", provides={"plan": Plan})
def plan_other_time(turn: Turn, meeting: Meeting, asked_for: When | None = None) -> Outcome:
    """The plan for another time: when the text asks for, or else in the week after."""
    row = current(turn, meeting.id)
    if row is None or row.status != "confirmed":
        return Outcome("changed")
    was, asked = turn.business.local(row.start), asked_for or When()
    if asked.shift_by:
        start = was + (asked.shift_by if asked.shift == "later" else -asked.shift_by)
        asked = When(dates=(start.date(),), windows=(Window(start.time(), start.time()),), times=(start.time(),))
    week_after = tuple(was.date() + timedelta(days=ahead + 1) for ahead in range(_DAYS_FOR_A_MOVE))
    wishes = replace(asked, dates=asked.dates or ((was.date(),) if asked.windows else week_after))
    passed = () if asked.times else (int(row.start.timestamp()),)
    return Outcome("ready", plan=replace(polls.plan_of(turn, row), wishes=wishes, passed=passed))


@action("noted", provides={"asked_for": When})
def note_time_asked_for(turn: ActionContext) -> Outcome:
    """Keep the day and time in the text as `asked_for`, for `plan_other_time`."""
    return Outcome("noted", asked_for=turn.meaning.when or None)


@action("moved", "taken", "changed")
def move_meeting(turn: Turn, meeting: Meeting, choice: Proposal) -> Outcome:
    """The organiser moves it to `choice`. Everyone hears, whoever had declined too."""
    row = locked(turn, meeting.id)
    if row is None or row.contact != turn.contact.id or row.status != "confirmed":
        return Outcome("changed")
    if choice.when == row.start or not polls.is_still_free(turn, row, choice):
        return Outcome("taken")
    fix_time(turn, row, int(choice.when.timestamp()))
    return Outcome("moved")


@action("done")
def schedule_meetings_again(turn: Turn) -> Outcome:
    """Raise `meeting.scheduled` for each of their confirmed meetings, if they may still be asked to meetings."""
    me = turn.contact
    if people.may_be_invited(turn, me):
        for row in upcoming(turn):
            if row.status == "confirmed":
                tell(turn, events.SCHEDULED, row, [me.id])
    return Outcome("done")
