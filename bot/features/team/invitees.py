"""Actions for adding people to a meeting or to its vote, and for dropping them."""

from dataclasses import replace

from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.team import availability, events, finding, people, polls, requests
from bot.features.team.meetings import current, invitee_of, locked, reference_of, set_reminders, tell
from bot.features.team.planning import MOST_PEOPLE
from bot.features.team.values import Meeting, PeopleChange
from storage import contacts, meetings
from storage.meetings import Invitee, MeetingRow


@action(
    "ready",
    "nobody",
    "unknown",
    "not_joined",
    "muted",
    "not_allowed",
    provides={"change": PeopleChange, "names": list[str]},
)
def read_people_change(turn: Turn) -> Outcome:
    """Whom the text adds to a meeting, and whom it drops. `names` are those at fault."""
    if not people.is_teammate(turn.business, turn.contact):
        return Outcome("not_allowed")
    request = requests.read(turn)
    if request.refusal:
        return request.refusal
    joining = {
        each.contact: replace(each, required=place not in request.said.optional)
        for place, each in request.wanted.items()
    }
    change = PeopleChange(joining=tuple(joining.values()), leaving=tuple(dict.fromkeys(request.unwanted)))
    return Outcome("ready", change=change) if change.joining or change.leaving else Outcome("nobody")


@action("one", "several", "none", provides={"meeting": Meeting, "meetings": list[Meeting]})
def find_meeting_to_change(turn: Turn, change: PeopleChange) -> Outcome:
    """As `find_meeting`, but preferring those that they organise and that `change` would alter."""
    theirs = finding.ahead(turn)
    fitting = finding.described(turn, theirs, ignoring=[*change.added, *change.dropped])
    if not (fitting or change.leaving):  # "Invite @dee for tomorrow", with nothing then, asks for a new meeting.
        return Outcome("none")

    def would_alter(meeting: Meeting) -> bool:
        return not set(change.added) <= set(meeting.people) or not set(change.dropped).isdisjoint(meeting.people)

    own = [each for each in fitting if each.is_mine]
    return finding.narrowed(turn, list(filter(would_alter, own)) or own or fitting, theirs)


@action("ready", "needless", "nobody_left", "too_many", "changed", provides={"change": PeopleChange, "busy": list[str]})
def check_people_change(turn: Turn, meeting: Meeting, change: PeopleChange) -> Outcome:
    """Keep only the part of `change` that alters `meeting`. `busy` are newcomers who have another meeting then."""
    row = current(turn, meeting.id)
    if row is None:
        return Outcome("changed")
    change = _what_alters(row, change)
    if obstacle := _obstacle(row, change):
        return Outcome(obstacle)
    newcomers = [each.contact for each in change.joining] if row.status == "confirmed" else []
    [taken] = availability.taken_at(turn, newcomers, [int(row.start.timestamp())], row.length, row.id)
    return Outcome("ready", change=change, busy=[each.name for each in change.joining if each.contact in taken])


@action("done", "changed")
def change_people(turn: Turn, meeting: Meeting, change: PeopleChange) -> Outcome:
    """The organiser makes `change`. Those whom it names hear, and an open vote is counted again."""
    row = locked(turn, meeting.id)
    if row is None or row.contact != turn.contact.id or (row.revision > 0) != meeting.is_confirmed:
        return Outcome("changed")
    newcomers = contacts.by_id(turn.db, [each.contact for each in change.joining])
    are_willing = all(people.may_be_invited(turn, each) for each in newcomers.values())
    if not are_willing or _what_alters(row, change) != change or _obstacle(row, change):
        return Outcome("changed")
    _drop(turn, row, [each.contact for each in change.leaving])
    _add(turn, row, change)
    row.quorum = min(row.quorum, len(row.invitees))
    meetings.save(turn.db, row)
    counts = {"added": len(change.joining), "dropped": len(change.leaving)}
    turn.record(events.PEOPLE_CHANGED, meeting=reference_of(row), **counts)
    if row.status == "polling":
        polls.decide(turn, row)
    if row.status == "polling":
        tell(turn, events.INVITED, row, newcomers)
    elif meeting.is_confirmed:  # Otherwise this change has settled the vote, and everyone has just been told.
        tell(turn, events.ADDED, row, newcomers)
        set_reminders(turn, row, list(newcomers))
    return Outcome("done")


def _what_alters(row: MeetingRow, change: PeopleChange) -> PeopleChange:
    return PeopleChange(
        joining=tuple(each for each in change.joining if not invitee_of(row, each.contact)),
        leaving=tuple(each for each in change.leaving if invitee_of(row, each.contact)),
    )


def _obstacle(row: MeetingRow, change: PeopleChange) -> str | None:
    if not (change.joining or change.leaving):
        return "needless"
    heads = len(row.invitees) + len(change.joining) - len(change.leaving)
    return "nobody_left" if heads < availability.FEWEST else "too_many" if heads > MOST_PEOPLE else None


def _drop(turn: Turn, row: MeetingRow, leaving: list[str]) -> None:
    tell(turn, events.DROPPED, row, leaving)
    row.invitees = [each for each in row.invitees if each.contact not in leaving]
    meetings.drop_invitees(turn.db, row.id, leaving)


def _add(turn: Turn, row: MeetingRow, change: PeopleChange) -> None:
    """Where a count of people will do, no newcomer is required."""
    goes_by_count = row.quorum > availability.FEWEST
    for each in change.joining:
        position, is_required = row.invitees[-1].position + 1, each.required and not goes_by_count
        row.invitees.append(Invitee(row.id, each.contact, position, is_required, [None] * len(row.rounds[-1])))
        meetings.add_invitee(turn.db, row.invitees[-1])
