"""Actions for finding someone's meetings, and for declining, moving and cancelling one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.messaging.thread import name_of
from bot.team import events, people, polls
from bot.team.meetings import attending, current, fix_time, invitee_of, locked, reference_of, tell, view
from bot.team.values import Meeting, Plan, Proposal, Timed
from nlu import When, Window, fold
from nlu.meetings import fits
from storage import meetings

MOST_LISTED = 10

_MOST_SEARCHED = 50
_DAYS_FOR_A_MOVE = 7


@action("confirmed", "polling", "over", provides={"meeting": Meeting})
def look_up_meeting(conversation: Conversation, meeting: Meeting) -> Outcome:
    """Bring `meeting` up to date. It is `over` once it is cancelled or has begun."""
    row = current(conversation, meeting.id)
    return Outcome(row.status, meeting=view(conversation, row)) if row else Outcome("over")


def _upcoming(conversation: Conversation, most: int) -> list[Meeting]:
    rows = meetings.upcoming(conversation.db, conversation.contact.id, conversation.now, most)
    return [view(conversation, row) for row in rows]


@action("some", "none_then", "none", provides={"meetings": list[Meeting]})
def list_meetings(conversation: Conversation) -> Outcome:
    """Their next meetings and open polls, on the days that the text names. `none_then` gives those on other days."""
    upcoming, days = _upcoming(conversation, _MOST_SEARCHED), set(conversation.meaning.when.dates)

    def is_then(meeting: Meeting) -> bool:
        times: Sequence[Timed] = [meeting] if meeting.is_confirmed else meeting.times
        return not days or any(each.when.date() in days for each in times)

    if then := list(filter(is_then, upcoming)):
        return Outcome("some", meetings=then[:MOST_LISTED])
    return Outcome("none_then", meetings=upcoming[:MOST_LISTED]) if upcoming else Outcome("none")


@action("one", "several", "none", provides={"meeting": Meeting, "meetings": list[Meeting]})
def find_meeting(conversation: Conversation) -> Outcome:
    """The meetings that the text could mean, by their day, time or name. If it fits none, all are `several`."""
    upcoming, meaning = _upcoming(conversation, _MOST_SEARCHED), conversation.meaning
    when = meaning.moved_from if meaning.intent == "reschedule" else meaning.when
    timely = [each for each in upcoming if not (when.dates or when.windows) or fits(when, each.option)]
    words = set(conversation.plain_text.split()) - set(
        fold(name_of(conversation.business, conversation.contact)).split()
    )
    named = [each for each in timely if words & {word for word in fold(each.name).split() if len(word) > 2}]
    return _narrowed(conversation, named or timely) if timely else _narrowed(conversation, upcoming, is_sure=False)


@action("one", "several", "none", provides={"meeting": Meeting, "meetings": list[Meeting]})
def find_poll(conversation: Conversation) -> Outcome:
    """Their open polls."""
    upcoming = _upcoming(conversation, _MOST_SEARCHED)
    return _narrowed(conversation, [each for each in upcoming if not each.is_confirmed])


def _narrowed(conversation: Conversation, found: list[Meeting], *, is_sure: bool = True) -> Outcome:
    if len(found) == 1 and is_sure:
        return pick_meeting(conversation, found[0])
    return Outcome("several", meetings=found[:MOST_LISTED]) if found else Outcome("none")


@action("one", provides={"meeting": Meeting})
def pick_meeting(conversation: Conversation, choice: Meeting) -> Outcome:
    """Make `choice` the `meeting` that this run is about."""
    assert conversation.acting
    conversation.acting.subject = choice.id
    return Outcome("one", meeting=choice, choice=None)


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


@action("cancelled", "changed")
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
        for row in meetings.upcoming(conversation.db, me.id, conversation.now, _MOST_SEARCHED):
            if row.status == "confirmed":
                tell(conversation, events.SCHEDULED, row, [me.id])
    return Outcome("done")
