"""The documents that clients have given. Each row is one submission."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, select

from storage.tables.core import bookings
from storage.tables.field_service import documents

Status = Literal["in_review", "accepted", "rejected"]


@dataclass
class Submission:
    id: str
    business: str
    contact: str
    name: str
    version: str
    attendee: str | None
    status: Status
    given: datetime
    expires: datetime | None = None  # As the document itself says, where a reviewer has read that.


def add(db: Connection, submission: Submission) -> None:
    db.execute(documents.insert(), vars(submission))


def of_contact(db: Connection, contact: str) -> list[Submission]:
    query = select(documents).where(documents.c.contact == contact, documents.c.status != "rejected")
    return [Submission(*row) for row in db.execute(query)]


def close_review(db: Connection, submission: str, status: Status, expires: datetime | None = None) -> None:
    db.execute(documents.update().where(documents.c.id == submission), {"status": status, "expires": expires})


def bookings_ahead(db: Connection, business: str, now: datetime) -> list[tuple[str, str, dict[str, Any]]]:
    """Gives the contact, service and notes of each confirmed booking to come."""
    query = select(*bookings.c["contact", "service", "notes"]).where(
        bookings.c.business == business, bookings.c.status == "confirmed", bookings.c.start > now
    )
    return [(contact, service, notes) for contact, service, notes in db.execute(query)]
