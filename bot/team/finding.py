"""Actions for listing someone's meetings, and for finding the one that a text is about."""

from collections.abc import Iterable, Sequence

from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.messaging.thread import name_of
from bot.team.meetings import current, not_over, upcoming, view
from bot.team.values import Meeting, Timed
from nlu import fold
from nlu.votes import fits

MOST_LISTED = 10


@action("confirmed", "polling", "over", provides={"meeting": Meeting})
def look_up_meeting(conversation: Conversation, meeting: Meeting) -> Outcome:
    """Bring `meeting` up to date. It is `over` once it is cancelled or has begun."""
    row = current(conversation, meeting.id)
    return Outcome(row.status, meeting=view(conversation, row)) if row else Outcome("over")


def ahead(conversation: Conversation) -> list[Meeting]:
    return [view(conversation, row) for row in upcoming(conversation)]


@action("some", "none_then", "none", provides={"meetings": list[Meeting]})
def list_meetings(conversation: Conversation) -> Outcome:
    """Their next meetings and open polls, on the days that the text names. `none_then` gives those on other days."""
    theirs, days = ahead(conversation), set(conversation.meaning.when.dates)

    def is_then(meeting: Meeting) -> bool:
        times: Sequence[Timed] = [meeting] if meeting.is_confirmed else meeting.times
        return not days or any(each.when.date() in days for each in times)

    if then := list(filter(is_then, theirs)):
        return Outcome("some", meetings=then[:MOST_LISTED])
    return Outcome("none_then", meetings=theirs[:MOST_LISTED]) if theirs else Outcome("none")


def described(conversation: Conversation, meetings: list[Meeting], ignoring: Iterable[str] = ()) -> list[Meeting]:
    """Those at the time that the text names and, if it has a word of some of their names, only those."""
    meaning = conversation.meaning
    when = meaning.moved_from if meaning.intent == "reschedule" else meaning.when
    timely = [each for each in meetings if not (when.dates or when.windows) or fits(when, each.option)]
    ignored = fold(" ".join([name_of(conversation.business, conversation.contact), *ignoring])).split()
    words = {word for word in conversation.plain_text.split() if len(word) > 2 and word not in ignored}
    return [each for each in timely if not words.isdisjoint(fold(each.name).split())] or timely


@action("one", "several", "none", provides={"meeting": Meeting, "meetings": list[Meeting]})
def find_meeting(conversation: Conversation) -> Outcome:
    """The meetings that the text could mean, by their day, time or name. If it fits none, all are `several`."""
    theirs = ahead(conversation)
    return narrowed(conversation, described(conversation, theirs), theirs)


@action("one", "several", "none", provides={"meeting": Meeting, "meetings": list[Meeting]})
def find_poll(conversation: Conversation) -> Outcome:
    """Their open polls."""
    return narrowed(conversation, [each for each in ahead(conversation) if not each.is_confirmed])


@action("found", "none", provides={"meeting": Meeting})
def find_next_meeting(conversation: Conversation) -> Outcome:
    """Of the meetings that the text could mean, the one that starts nearest to now. It may be under way."""
    fitting = described(conversation, [view(conversation, row) for row in not_over(conversation)])
    nearest = min(fitting, key=lambda each: (not each.is_confirmed, abs(each.minutes_left)), default=None)
    return Outcome("found", meeting=nearest) if nearest else Outcome("none")


def narrowed(conversation: Conversation, fitting: list[Meeting], others: Sequence[Meeting] = ()) -> Outcome:
    """The one that fits, or else a list to choose from: of the `others`, if none fits."""
    if len(fitting) == 1:
        return pick_meeting(conversation, fitting[0])
    listed = fitting or list(others)
    return Outcome("several", meetings=listed[:MOST_LISTED]) if listed else Outcome("none")


@action("one", provides={"meeting": Meeting})
def pick_meeting(conversation: Conversation, choice: Meeting) -> Outcome:
    """Make `choice` the `meeting` that this run is about."""
    assert conversation.acting
    conversation.acting.subject = choice.id
    return Outcome("one", meeting=choice, choice=None)
