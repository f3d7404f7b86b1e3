"""Actions that put times to a vote, count the votes, and confirm the first time to meet the rule."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from pydantic import TypeAdapter

from bot.engine import answering
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.team import availability, events
from bot.features.team.meetings import Roster, fix_time, invitee_of, locked, patience, reference_of, tell, view
from bot.features.team.values import Candidate, Meeting, Participant, Plan, Proposal, Timed
from bot.messaging import hours
from bot.messaging.transaction import business_for
from nlu import When
from nlu.votes import read_votes
from storage import contacts, meetings
from storage.meetings import Invitee, MeetingRow

_WISHES = TypeAdapter(When)
_LEAST_WARNING = timedelta(minutes=10)  # The organiser hears at least this long before the last time on offer.
Standing = Literal["met", "open", "lost"]


def _votes_in_text(turn: Turn, times: Sequence[Timed]) -> dict[int, bool]:
    meaning = turn.meaning
    if turn.is_click:
        of_all = dict.fromkeys(range(1, len(times) + 1), meaning.answer != "no")
        return {meaning.choice: True} if meaning.choice else of_all
    # They may have changed zone since the times were stored.
    options = tuple(Timed(when=turn.business.local(each.when)).option for each in times)
    context = replace(answering.context_for(turn, None), options=options)
    return read_votes(turn.tenant.understander, turn.text or "", context)


@action("picked", "all", "none", provides={"proposals": list[Proposal]})
def pick_times(turn: Turn, proposals: list[Proposal]) -> Outcome:
    """Keep only the `proposals` that the text picks, as in "1 and 3" or "not 2"."""
    votes = _votes_in_text(turn, proposals)
    unnamed = bool(votes) and not any(votes.values())
    picked = [each for number, each in enumerate(proposals, start=1) if votes.get(number, unnamed)]
    return Outcome("all" if picked == proposals else "picked", proposals=picked) if picked else Outcome("none")


@action("opened", "too_late", "closed", provides={"meeting": Meeting})
def open_poll(turn: Turn, plan: Plan, proposals: list[Proposal]) -> Outcome:
    """Put `proposals` to a vote, as a new meeting or as the next round of one. The organiser approves them all."""
    starts = [int(each.when.timestamp()) for each in proposals if each.when > turn.now]
    row = locked(turn, plan.meeting_id) if plan.meeting_id else _new_meeting(turn, plan)
    if row is None or row.status != "polling":
        return Outcome("closed")
    if not starts:
        return Outcome("too_late")
    row.rounds, row.start = [*row.rounds, starts], max(each.when for each in proposals)
    for invitee in row.invitees:
        invitee.votes = [False if invitee.declined else invitee.contact == row.contact or None] * len(starts)
    (meetings.save if plan.meeting_id else meetings.add)(turn.db, row)
    times = [each.when.isoformat() for each in proposals if each.when > turn.now]
    turn.record(events.POLL_OPENED, meeting=reference_of(row), round=len(row.rounds), times=times)
    asked = [each.contact for each in row.invitees if None in each.votes]
    tell(turn, events.INVITED, row, asked)
    tell(turn, events.POLL_OPENED, row, [row.contact], answers_due=_answers_due(turn, row, asked))
    return Outcome("opened", meeting=view(turn, row))


def _new_meeting(turn: ActionContext, plan: Plan) -> MeetingRow:
    id = secrets.token_hex(16)
    return MeetingRow(
        id=id,
        business=turn.business.id,
        contact=turn.contact.id,
        status="polling",
        title=plan.title,
        minutes=plan.length // timedelta(minutes=1),
        quorum=plan.quorum or availability.FEWEST,
        wishes=_WISHES.dump_python(plan.wishes, mode="json"),
        rounds=[],
        start=turn.now,
        invitees=[Invitee(id, each.contact, at, each.required) for at, each in enumerate(plan.participants)],
    )


def _answers_due(turn: Turn, row: MeetingRow, asked: list[str]) -> datetime:
    """Says when the last of them will have had the question and the nudge, and time to answer each."""
    now, due = turn.now, turn.now
    for contact in contacts.by_id(turn.db, asked).values():
        business, moment = business_for(turn.business, contact), now
        for _message in ("question", "nudge"):
            moment = hours.next_service_time(business, moment) + patience(business, row, now)
        due = max(due, moment)
    return min(due, row.start - _LEAST_WARNING)


def plan_of(turn: Turn, row: MeetingRow) -> Plan:
    names = Roster(turn.db, turn.business, row).names
    return Plan(
        participants=tuple(Participant(each.contact, names[each.contact], each.required) for each in row.invitees),
        length=row.length,
        title=row.title,
        quorum=row.quorum,
        wishes=_WISHES.validate_python(row.wishes),
        passed=tuple(start for times in row.rounds for start in times),
        meeting_id=row.id,
    )


def _open_round(turn: Turn, meeting: Meeting) -> MeetingRow | None:
    """Gives the locked row, if the times that the reader saw are still the ones being voted on."""
    row = locked(turn, meeting.id)
    return row if row and row.status == "polling" and len(row.rounds) == meeting.round else None


@action("ready", "given_up", "closed", provides={"plan": Plan})
def plan_next_round(turn: Turn, meeting: Meeting) -> Outcome:
    """The plan for three more times, unless the poll has had its `team.rounds` or a required person has left it."""
    row = _open_round(turn, meeting)
    if row is None:
        return Outcome("closed")
    staying = [each for each in row.invitees if not each.declined]
    is_hopeless = len(staying) < row.quorum or any(each.required and each.declined for each in row.invitees)
    if is_hopeless or len(row.rounds) >= turn.business.team.rounds:
        return Outcome("given_up")
    return Outcome("ready", plan=plan_of(turn, row))


def _standing(meeting: MeetingRow, option: int, taken: Collection[str]) -> Standing:
    """Whoever is `taken` has had another meeting confirmed at that time, whatever they voted."""
    votes = [(each.required, False if each.contact in taken else each.votes[option]) for each in meeting.invitees]
    of_required = [vote for required, vote in votes if required]
    if False in of_required or sum(vote is not False for _, vote in votes) < meeting.quorum:
        return "lost"
    return "met" if all(of_required) and sum(bool(vote) for _, vote in votes) >= meeting.quorum else "open"


def _standings(turn: Turn, row: MeetingRow) -> list[Standing]:
    starts, people = row.rounds[-1], [each.contact for each in row.invitees]
    taken = availability.taken_at(turn, people, starts, row.length, row.id)
    now = turn.now.timestamp()
    return [_standing(row, at, taken[at]) if start > now else "lost" for at, start in enumerate(starts)]


def decide(turn: Turn, row: MeetingRow) -> None:
    """Confirm the best time that has met the rule, or tell the organiser that none can. Needs the lock."""
    standings = _standings(turn, row)
    if "met" in standings:
        fix_time(turn, row, row.rounds[-1][standings.index("met")])
    elif "open" not in standings:
        tell(turn, events.POLL_FAILED, row, [row.contact])


def count(turn: Turn, row: MeetingRow, invitee: Invitee, votes: list[bool | None]) -> Outcome:
    """Keep someone's votes, and act on what they decide. Call this with the lock held."""
    invitee.votes = votes
    meetings.save_invitee(turn.db, invitee)
    written = " ".join({True: "yes", False: "no", None: "open"}[vote] for vote in votes)
    turn.record(events.VOTED, meeting=reference_of(row), round=len(row.rounds), votes=written)
    decide(turn, row)
    if row.status == "confirmed":
        return Outcome("confirmed")
    return Outcome("partial" if None in votes else "counted", meeting=view(turn, row))


@action("counted", "partial", "confirmed", "unclear", "closed", provides={"meeting": Meeting})
def cast_votes(turn: Turn, meeting: Meeting) -> Outcome:
    """Read the text as votes on `meeting.times`. A button names only one time, so that alone is `partial`."""
    row = _open_round(turn, meeting)
    invitee = row and invitee_of(row, turn.contact.id)
    if not (row and invitee):
        return Outcome("closed")
    said = _votes_in_text(turn, meeting.times)
    if not said:
        return Outcome("unclear")
    votes, approvals = invitee.votes, sum(said.values())
    if approvals and None not in votes:
        votes = [None] * len(votes)  # They are changing their mind, and start afresh.
    # "Not 2" is a yes to the rest, and "1 and 3" is a no to the rest.
    rest = True if not approvals else False if len(said) > 1 else None
    votes = [said.get(number, rest if vote is None else vote) for number, vote in enumerate(votes, start=1)]
    return count(turn, row, invitee, votes)


@action("counted", "confirmed", "closed", provides={"meeting": Meeting})
def decline_the_rest(turn: Turn, meeting: Meeting) -> Outcome:
    """Decline each of `meeting.times` that they have not approved."""
    row = _open_round(turn, meeting)
    invitee = row and invitee_of(row, turn.contact.id)
    if not (row and invitee):
        return Outcome("closed")
    return count(turn, row, invitee, [bool(vote) for vote in invitee.votes])


@action("confirmed", "taken", "closed")
def confirm_time(turn: Turn, meeting: Meeting, choice: Candidate) -> Outcome:
    """The organiser confirms `choice` without waiting for the rule."""
    row = _open_round(turn, meeting)
    if row is None or row.contact != turn.contact.id:
        return Outcome("closed")
    if not is_still_free(turn, row, choice):
        return Outcome("taken")
    fix_time(turn, row, int(choice.when.timestamp()))
    return Outcome("confirmed")


def is_still_free(turn: Turn, row: MeetingRow, time: Timed) -> bool:
    required = [each.contact for each in row.invitees if each.required]
    [taken] = availability.taken_at(turn, required, [int(time.when.timestamp())], row.length, row.id)
    return time.when > turn.now and not taken
