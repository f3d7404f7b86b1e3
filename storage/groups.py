"""Client groups: who was put in each, and the queries that find a group's members."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Select, func, select

from storage.tables.core import bookings, contacts
from storage.tables.field_service import group_members


@dataclass(frozen=True)
class Regulars:
    """Selects whoever had at least `bookings` in the span, of any of `services` if there are some."""

    bookings: int
    since: datetime
    until: datetime
    services: Collection[str]


@dataclass(frozen=True)
class Selection:
    business: str
    name: str | None  # None: every contact.
    regulars: Regulars | None = None

    def query(self) -> Select[str]:
        everyone = select(contacts.c.id).where(contacts.c.business == self.business)
        if self.name is None:
            return everyone
        listed = group_members.c.contact == contacts.c.id, group_members.c.name == self.name
        belongs = select(group_members).where(*listed).exists()
        if self.regulars is None:
            return everyone.where(belongs)
        had = select(func.count()).where(
            bookings.c.contact == contacts.c.id,
            bookings.c.status == "confirmed",
            bookings.c.start.between(self.regulars.since, self.regulars.until),
        )
        if self.regulars.services:
            had = had.where(bookings.c.service.in_(self.regulars.services))
        return everyone.where(belongs | (had.scalar_subquery() >= self.regulars.bookings))


def members(db: Connection, selection: Selection) -> list[str]:
    return list(db.execute(selection.query().order_by(contacts.c.id)).scalars())


def of_contact(db: Connection, contact: str) -> list[str]:
    return sorted(db.execute(select(group_members.c.name).where(group_members.c.contact == contact)).scalars())


def set_for(db: Connection, business: str, contact: str, names: Collection[str]) -> None:
    """The contact must be locked."""
    db.execute(group_members.delete().where(group_members.c.contact == contact))
    if rows := [{"business": business, "contact": contact, "name": name} for name in set(names)]:
        db.execute(group_members.insert(), rows)


def add(db: Connection, business: str, name: str, contact: str) -> None:
    set_for(db, business, contact, [*of_contact(db, contact), name])


def remove(db: Connection, business: str, name: str, contact: str) -> None:
    set_for(db, business, contact, set(of_contact(db, contact)) - {name})
