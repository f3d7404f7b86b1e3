"""Meetings, from their polls on, and who is asked to them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, select

from storage import businesses
from storage.tables.core import contacts
from storage.tables.team import invitees, meetings


@dataclass
class Invitee:
    meeting: str
    contact: str
    position: int
    required: bool
    votes: list[bool | None] = field(default_factory=list)  # On each time of the latest round.
    declined: bool = False
    awkwardness: float = 0  # Of the confirmed time, for them.


@dataclass
class MeetingRow:
    id: str
    business: str
    contact: str  # The organiser, who is an invitee too.
    status: Literal["polling", "confirmed", "cancelled"]
    title: str | None
    minutes: int
    quorum: int  # How many must come, the required among them.
    wishes: Any  # The days and times that were asked for.
    rounds: list[list[int]]  # The times of each round, best first, in seconds since 1970.
    start: datetime  # Until it is confirmed, the last time on offer.
    was: datetime | None = None
    revision: int = 0  # 0 until it is confirmed.
    invitees: list[Invitee] = field(default_factory=list)

    @property
    def length(self) -> timedelta:
        return timedelta(minutes=self.minutes)


class Attendance(NamedTuple):
    contact: str
    meeting: str
    start: datetime
    minutes: int
    awkwardness: float


def lock(db: Connection, business: str) -> None:
    """One lock covers all of a business's meetings, since two polls can compete for one person's time."""
    businesses.lock(db, business)


def get(db: Connection, meeting: str) -> MeetingRow | None:
    row = db.execute(select(meetings).where(meetings.c.id == meeting)).first()
    if row is None:
        return None
    found = MeetingRow(*row)
    asked = select(invitees).where(invitees.c.meeting == meeting).order_by(invitees.c.position)
    found.invitees = [Invitee(*each) for each in db.execute(asked)]
    return found


def _columns(meeting: MeetingRow) -> dict[str, Any]:
    return {column: value for column, value in vars(meeting).items() if column != "invitees"}


def add(db: Connection, meeting: MeetingRow) -> None:
    db.execute(meetings.insert(), _columns(meeting))
    db.execute(invitees.insert(), [vars(invitee) for invitee in meeting.invitees])


def save(db: Connection, meeting: MeetingRow) -> None:
    db.execute(meetings.update().where(meetings.c.id == meeting.id), _columns(meeting))
    for invitee in meeting.invitees:
        save_invitee(db, invitee)


def save_invitee(db: Connection, invitee: Invitee) -> None:
    theirs = (invitees.c.meeting == invitee.meeting) & (invitees.c.contact == invitee.contact)
    db.execute(invitees.update().where(theirs), vars(invitee))


def add_invitee(db: Connection, invitee: Invitee) -> None:
    db.execute(invitees.insert(), vars(invitee))


def drop_invitees(db: Connection, meeting: str, people: Collection[str]) -> None:
    db.execute(invitees.delete().where(invitees.c.meeting == meeting, invitees.c.contact.in_(people)))


def upcoming(db: Connection, contact: str, now: datetime, most: int) -> list[MeetingRow]:
    """Gives the meetings and open polls that they have not declined, soonest first."""
    query = (
        select(meetings.c.id)
        .join(invitees)
        .where(invitees.c.contact == contact, ~invitees.c.declined | (meetings.c.contact == contact))
        .where(meetings.c.status != "cancelled", meetings.c.start > now)
        .order_by(meetings.c.start, meetings.c.id)
        .limit(most)
    )
    return [meeting for id in db.execute(query).scalars().all() if (meeting := get(db, id))]


def attendances(db: Connection, people: Collection[str], since: datetime) -> list[Attendance]:
    """Gives their confirmed meetings, in order of time."""
    query = (
        select(invitees.c.contact, meetings.c.id, meetings.c.start, meetings.c.minutes, invitees.c.awkwardness)
        .join_from(invitees, meetings)
        .where(invitees.c.contact.in_(people), ~invitees.c.declined)
        .where(meetings.c.status == "confirmed", meetings.c.start >= since)
        .order_by(meetings.c.start)
    )
    return [Attendance(*row) for row in db.execute(query)]


def names_in_slack(db: Connection, business: str) -> dict[str, str]:
    """Gives the names of Slack's members by address."""
    query = select(contacts.c.address, contacts.c.name).where(
        contacts.c.business == business, contacts.c.address.startswith("slack:"), contacts.c.name.is_not(None)
    )
    return {row.address: row.name for row in db.execute(query)}
