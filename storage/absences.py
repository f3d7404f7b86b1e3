"""Times when a member of staff cannot work after all, or a service cannot take place."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from storage.tables.console import absences

ANYONE = ""


@dataclass
class Absence:
    id: str
    business: str
    staff: str  # With a service, it may be ANYONE.
    start: datetime
    finish: datetime
    service: str | None = None  # If it is given, only this service is called off.

    def includes(self, other: "Absence") -> bool:
        is_alike = (self.staff, self.service) == (other.staff, other.service)
        return is_alike and self.start <= other.start and other.finish <= self.finish


def add_unless_known(db: Connection, absence: Absence) -> Absence:
    """Gives the absence, or the one that already includes it."""
    known = (each for each in ending_after(db, absence.business, absence.start) if each.includes(absence))
    if found := next(known, None):
        return found
    db.execute(absences.insert(), vars(absence))
    return absence


def get(db: Connection, id: str) -> Absence | None:
    row = db.execute(select(absences).where(absences.c.id == id)).first()
    return Absence(*row) if row else None


def remove(db: Connection, id: str) -> None:
    db.execute(absences.delete().where(absences.c.id == id))


def ending_after(db: Connection, business: str, moment: datetime) -> list[Absence]:
    query = select(absences).where(absences.c.business == business, absences.c.finish > moment)
    return [Absence(*row) for row in db.execute(query.order_by(absences.c.start, absences.c.staff))]
