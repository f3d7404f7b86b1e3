"""What each person has set for meetings, and the busy times last read from their calendar feed."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection, select

from storage.tables.team import preferences


@dataclass
class Preferences:
    """They are changed only in their own contact's turn, so that the contact's lock covers them."""

    contact: str
    working_hours: dict[str, list[str]] = field(default_factory=dict)  # As `business.yaml` writes a week.
    join_link: str | None = None
    is_guest: bool = False  # They agreed to be texted about meetings.
    feed: str | None = field(default=None, repr=False)
    feed_fault: str | None = None  # Why the last try failed.
    feed_tried: datetime | None = None
    busy: list[list[int]] = field(default_factory=list)  # Starts and ends, in seconds since 1970.


def of_each(db: Connection, contacts: Collection[str]) -> dict[str, Preferences]:
    rows = db.execute(select(preferences).where(preferences.c.contact.in_(contacts)))
    return {contact: Preferences(contact) for contact in contacts} | {row.contact: Preferences(*row) for row in rows}


def of(db: Connection, contact: str) -> Preferences:
    return of_each(db, [contact])[contact]


def save(db: Connection, own: Preferences) -> None:
    if not db.execute(preferences.update().where(preferences.c.contact == own.contact), vars(own)).rowcount:
        db.execute(preferences.insert(), vars(own))
