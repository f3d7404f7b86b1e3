"""Actions for listing someone's meetings, and for finding the one that a text is about."""

from collections.abc import Iterable, Sequence

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.team.meetings import current, not_over, upcoming, view
from bot.features.team.values import Meeting, Timed
from bot.messaging.transaction import name_of
from nlu import fold
from nlu.votes import fits

MOST_LISTED = 10


@action("confirmed", "polling", "over", provides={"meeting": Meeting})
def look_up_meeting(turn: Turn, meeting: Meeting) -> Outcome:
    """Bring `meeting` up to date. It is `over` once it is cancelled or has begun."""
    row = current(turn, meeting.id)
    return Outcome(row.status, meeting=view(turn, row)) if row else Outcome("over")


def ahead(turn: Turn) -> list[Meeting]:
    return [view(turn, row) for row in upcoming(turn)]


@action("some", "none_then", "none", provides={"meetings": list[Meeting]})
def list_meetings(turn: Turn) -> Outcome:
    """Their next meetings and open polls, on the days that the text names. `none_then` gives those on other days."""
    theirs, days = ahead(turn), set(turn.meaning.when.dates)

    def is_then(meeting: Meeting) -> bool:
        times: Sequence[Timed] = [meeting] if meeting.is_confirmed else meeting.times
        return not days or any(each.when.date() in days for each in times)

    if then := list(filter(is_then, theirs)):
        return Outcome("some", meetings=then[:MOST_LISTED])
    return Outcome("none_then", meetings=theirs[:MOST_LISTED]) if theirs else Outcome("none")


def described(turn: ActionContext, meetings: list[Meeting], ignoring: Iterable[str] = ()) -> list[Meeting]:
    """Keeps the meetings at the time that the text names and, if it has a word of some of their names, only those."""
    meaning = turn.meaning
    when = meaning.moved_from if meaning.intent == "reschedule" else meaning.when
    timely = [each for each in meetings if not (when.dates or when.windows) or fits(when, each.option)]
    ignored = fold(" ".join([name_of(turn.business, turn.contact), *ignoring])).split()
    words = {word for word in turn.plain_text.split() if len(word) > 2 and word not in ignored}
    return [each for each in timely if not words.isdisjoint(fold(each.name).split())] or timely


@action("one", "several", "none", provides={"meeting": Meeting, "meetings": list[Meeting]})
def find_meeting(turn: Turn) -> Outcome:
    """The meetings that the text could mean, by their day, time or name. If it fits none, all are `several`."""
    theirs = ahead(turn)
    return narrowed(turn, described(turn, theirs), theirs)


@action("one", "several", "none", provides={"meeting": Meeting, "meetings": list[Meeting]})
def find_poll(turn: Turn) -> Outcome:
    """Their open polls."""
    return narrowed(turn, [each for each in ahead(turn) if not each.is_confirmed])


@action("found", "none", provides={"meeting": Meeting})
def find_next_meeting(turn: Turn) -> Outcome:
    """Of the meetings that the text could mean, the one that starts nearest to now. It may be under way."""
    fitting = described(turn, [view(turn, row) for row in not_over(turn)])
    nearest = min(fitting, key=lambda each: (not each.is_confirmed, abs(each.minutes_left)), default=None)
    return Outcome("found", meeting=nearest) if nearest else Outcome("none")


def narrowed(turn: ActionContext, fitting: list[Meeting], others: Sequence[Meeting] = ()) -> Outcome:
    """Gives the one that fits, or else a list to choose from: of the `others`, if none fits."""
    if len(fitting) == 1:
        return pick_meeting(turn, fitting[0])
    listed = fitting or list(others)
    return Outcome("several", meetings=listed[:MOST_LISTED]) if listed else Outcome("none")


@action("one", provides={"meeting": Meeting})
def pick_meeting(turn: ActionContext, choice: Meeting) -> Outcome:
    """Make `choice` the `meeting` that this run is about."""
    assert turn.acting
    turn.acting.subject = choice.id
    return Outcome("one", meeting=choice, choice=None)
