"""Times when a member of staff cannot work after all."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from storage.tables.console import absences


@dataclass
class Absence:
    id: str
    business: str
    staff: str
    start: datetime
    finish: datetime

    def covers(self, staff: str | None, start: datetime) -> bool:
        return staff == self.staff and self.start <= start < self.finish


def add(db: Connection, absence: Absence) -> None:
    db.execute(absences.insert(), vars(absence))


def get(db: Connection, id: str) -> Absence | None:
    row = db.execute(select(absences).where(absences.c.id == id)).first()
    return Absence(*row) if row else None


def remove(db: Connection, id: str) -> None:
    db.execute(absences.delete().where(absences.c.id == id))


def ending_after(db: Connection, business: str, moment: datetime) -> list[Absence]:
    query = select(absences).where(absences.c.business == business, absences.c.finish > moment)
    return [Absence(*row) for row in db.execute(query.order_by(absences.c.start, absences.c.staff))]
