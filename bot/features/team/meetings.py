"""A meeting's row: locking it, fixing its time, and showing it to each of its people."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.business.settings import Business
from bot.business.team import LONGEST_MEETING
from bot.engine.actions import Event
from bot.engine.inputs import event_job, turn_job
from bot.engine.turn import Turn
from bot.features.team import availability, events
from bot.features.team.values import Candidate, Meeting
from bot.messaging.transaction import business_for, name_of
from storage import contacts, jobs, meetings, preferences
from storage.contacts import Contact
from storage.database import Connection
from storage.jobs import Job
from storage.meetings import Invitee, MeetingRow

_NAMES_SHOWN = 4
_MOST_SEARCHED = 50
# Their flows wait for days. Raised in the same turn they would be the text's request, which "start over" drops.
_OUTLIVE_THE_TEXT = (events.SCHEDULED, events.POLL_OPENED)
_LEAST_PATIENCE = timedelta(minutes=5)
_START = "start_meeting"


def moment_of(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def locked(turn: Turn, meeting: str | None) -> MeetingRow | None:
    """Takes the lock and gives the meeting, or None if it is cancelled or has begun."""
    meetings.lock(turn.db, turn.business.id)
    return current(turn, meeting)


def current(turn: Turn, meeting: str | None) -> MeetingRow | None:
    row = meetings.get(turn.db, meeting or "")
    is_ahead = row and row.status != "cancelled" and row.start > turn.now
    return row if row and is_ahead and invitee_of(row, turn.contact.id) else None


def upcoming(turn: Turn) -> list[MeetingRow]:
    return meetings.upcoming(turn.db, turn.contact.id, turn.now, _MOST_SEARCHED)


def not_over(turn: Turn) -> list[MeetingRow]:
    """Gives their meetings that are still to come, and those that are under way."""
    now = turn.now
    rows = meetings.upcoming(turn.db, turn.contact.id, now - LONGEST_MEETING, _MOST_SEARCHED)
    return [row for row in rows if now < (row.start + row.length if row.status == "confirmed" else row.start)]


def invitee_of(row: MeetingRow, contact: str) -> Invitee | None:
    return next((invitee for invitee in row.invitees if invitee.contact == contact), None)


def patience(business: Business, row: MeetingRow, now: datetime) -> timedelta:
    """Gives the wait before a nudge, and again before telling the organiser. It is less when the times are near."""
    first = min((start for start in map(moment_of, row.rounds[-1]) if start > now), default=now)
    return max(_LEAST_PATIENCE, min(business.team.nudge_after, (first - now) / 3))


class Roster:
    """A meeting with its people's names, and the link to join it by."""

    def __init__(self, db: Connection, business: Business, row: MeetingRow) -> None:
        self.business, self.row = business.home, row
        self.contacts = contacts.by_id(db, {row.contact, *(each.contact for each in row.invitees)})
        self.names = {id: name_of(business, contact) for id, contact in self.contacts.items()}
        self.join_link = preferences.of(db, row.contact).join_link or business.team.join_link

    @property
    def name(self) -> str:
        names = [self.names[each.contact] for each in self.row.invitees]
        more = f" +{len(names) - _NAMES_SHOWN}" if len(names) > _NAMES_SHOWN else ""
        return self.row.title or " / ".join(names[:_NAMES_SHOWN]) + more

    def seen_by(self, reader: Contact, now: datetime, public_url: str) -> Meeting:
        row, local = self.row, business_for(self.business, reader).local
        own = invitee_of(row, reader.id)
        times = (
            Candidate(
                when=local(moment_of(start)),
                works=own.votes[at] if own else None,
                approvals=sum(bool(each.votes[at]) for each in row.invitees),
            )
            for at, start in enumerate(row.rounds[-1])
        )
        return Meeting(
            id=row.id,
            name=self.name,
            when=local(row.start),
            length=row.length,
            organiser=self.names[row.contact],
            people=tuple(self.names[contact] for contact in attending(row)),
            is_mine=row.contact == reader.id,
            is_attending=bool(own and not own.declined),
            is_confirmed=row.revision > 0,
            was=local(row.was) if row.was else None,
            minutes_left=(row.start - now) / timedelta(minutes=1),
            join_link=self.join_link,
            calendar_link=f"{public_url}/m/{row.id}.ics",
            round=len(row.rounds),
            times=tuple(times),
            unanswered=tuple(self.names[each.contact] for each in row.invitees if None in each.votes),
            nudge_at=now + patience(self.business, row, now),
        )


def view(turn: Turn, row: MeetingRow) -> Meeting:
    return Roster(turn.db, turn.business, row).seen_by(turn.contact, turn.now, turn.tenant.public_url)


def tell(turn: Turn, name: str, row: MeetingRow, people: Iterable[str], **values: Any) -> None:
    """Raise an event for each of those people: at once for the one whose turn it is, and by a job for the rest."""
    roster, now = Roster(turn.db, turn.business, row), turn.now
    use_by = row.start + row.length if name == events.LATE else row.start
    for contact in people:
        meeting = roster.seen_by(roster.contacts[contact], now, turn.tenant.public_url)
        event = Event(name, row.id, {"meeting": meeting} | values, {events.STARTED: use_by})
        if contact == turn.contact.id and name not in _OUTLIVE_THE_TEXT:
            turn.emit(event)
        else:
            turn.transaction.new_jobs.append(event_job(row.business, contact, event, now))


def attending(row: MeetingRow) -> list[str]:
    return [each.contact for each in row.invitees if not each.declined]


def fix_time(turn: Turn, row: MeetingRow, start: int) -> None:
    """Confirm it or move it, and tell everyone. Whoever voted against that time is not expected. Needs the lock."""
    event = events.MOVED if row.revision else events.CONFIRMED
    option = None if row.revision else row.rounds[-1].index(start)
    row.was = row.start if row.revision else None
    row.status, row.start, row.revision = "confirmed", moment_of(start), row.revision + 1
    people = [each.contact for each in row.invitees]
    awkwardness = availability.awkwardness_of(turn, people, start, start + row.minutes * 60)
    for invitee in row.invitees:
        invitee.declined = option is not None and invitee.votes[option] is False
        invitee.awkwardness = awkwardness[invitee.contact]
    meetings.save(turn.db, row)
    turn.record(event, meeting=reference_of(row), start=row.start, was=row.was)
    tell(turn, event, row, people)
    set_reminders(turn, row, attending(row))


def set_reminders(turn: Turn, row: MeetingRow, people: Sequence[str]) -> None:
    tell(turn, events.SCHEDULED, row, people)
    then = {"meeting": row.id, "revision": row.revision}
    turn.transaction.new_jobs += [Job(jobs.new_id(), row.business, id, _START, row.start, 0, then) for id in people]


@turn_job(_START)
def start_meeting(turn: Turn, meeting: str, revision: int) -> None:
    row, me = meetings.get(turn.db, meeting), turn.contact.id
    if row and row.status == "confirmed" and row.revision == revision and me in attending(row):
        tell(turn, events.STARTED, row, [me])


def reference_of(row: MeetingRow) -> str:
    """The ledger has only the start of the id, since the whole id is the key to the calendar file."""
    return row.id[:8]
