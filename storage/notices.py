"""The latest change that the business made to each booking, hold or place in line, and whether its client knows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, case, select

from storage.contacts import Contact
from storage.tables.console import notices
from storage.tables.core import contacts

State = Literal["waiting", "told", "not reached", "dealt with"]


@dataclass
class Notice:
    id: str
    business: str
    contact: str
    subject: str  # As an event names it.
    class_id: int | None
    start: datetime
    at: datetime
    event: str  # The one that starts the flow which tells them.
    summary: str  # For staff. It names no client.
    last_heard: dict[str, Any] = field(default_factory=dict)  # The time, staff and place that the client knew before.
    state: State = "waiting"
    until: datetime | None = None
    reason: str | None = None


Listed = tuple[Notice, Contact]


def add(db: Connection, notice: Notice) -> None:
    db.execute(notices.insert(), vars(notice))


def take(db: Connection, contact: str, subject: str) -> Notice | None:
    """Remove it, and give it as it was."""
    row = db.execute(notices.delete().where(_is_about(contact, subject)).returning(notices)).first()
    return Notice(*row) if row else None


def _is_about(contact: str, subject: str) -> ColumnElement[bool]:
    return (notices.c.contact == contact) & (notices.c.subject == subject)


def remove(db: Connection, ids: Collection[str], subject: str | None = None) -> None:
    db.execute(notices.delete().where(notices.c.id.in_(ids), *([notices.c.subject == subject] if subject else [])))


def set_state(
    db: Connection, ids: Collection[str], state: State, *, until: datetime | None = None, reason: str | None = None
) -> list[Notice]:
    """Gives the notices that are still there. A later change will have replaced the others."""
    change = notices.update().where(notices.c.id.in_(ids)).values(state=state, until=until, reason=reason)
    rows: Sequence[Any] = db.execute(change.returning(notices)).all()
    return [Notice(*row) for row in rows]


def mark_dealt_with(db: Connection, contact: str) -> None:
    unreached = (notices.c.contact == contact) & (notices.c.state == "not reached")
    db.execute(notices.update().where(unreached).values(state="dealt with"))


def about(db: Connection, contact: str, subject: str) -> list[Listed]:
    return _listed(db, _is_about(contact, subject))


def not_reached(db: Connection, contact_ids: Collection[str]) -> list[Listed]:
    return _listed(db, notices.c.contact.in_(contact_ids) & (notices.c.state == "not reached"))


def of_class(db: Connection, class_id: int) -> list[Listed]:
    return _listed(db, notices.c.class_id == class_id)


def made_since(db: Connection, business: str, since: datetime, most: int) -> list[Listed]:
    return _listed(db, (notices.c.business == business) & (notices.c.at >= since), most)


def _listed(db: Connection, wanted: ColumnElement[bool], most: int | None = None) -> list[Listed]:
    """Those who were not reached come first, and then those who are waiting."""
    urgency = case({"not reached": 0, "waiting": 1}, value=notices.c.state, else_=2)
    query = select(notices, contacts).join(contacts).where(wanted)
    rows: Sequence[Any] = db.execute(query.order_by(urgency, notices.c.at.desc(), notices.c.start).limit(most)).all()
    return [(Notice(*row[: len(notices.c)]), Contact(*row[len(notices.c) :])) for row in rows]


def forget_before(db: Connection, business: str, moment: datetime) -> None:
    db.execute(notices.delete().where(notices.c.business == business, notices.c.at < moment, notices.c.start < moment))
