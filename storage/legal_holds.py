"""Legal holds. One on the business's own chain covers everyone at that business."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from storage.ledger import OWN_ADDRESS
from storage.tables.core import contacts
from storage.tables.records import legal_holds


class Hold(NamedTuple):
    contact: str
    business: str
    placed: datetime
    reason: str | None


def put(db: Connection, hold: Hold) -> None:
    db.execute(legal_holds.insert(), hold._asdict())


def remove(db: Connection, contact: str) -> bool:
    return db.execute(legal_holds.delete().where(legal_holds.c.contact == contact)).rowcount == 1


def of_business(db: Connection, business: str) -> list[Hold]:
    query = select(legal_holds).where(legal_holds.c.business == business).order_by(legal_holds.c.placed)
    return [Hold(*row) for row in db.execute(query)]


def covering(db: Connection, business: str, contact: str) -> list[Hold]:
    own = select(contacts.c.id).where(contacts.c.business == business, contacts.c.address == OWN_ADDRESS)
    query = select(legal_holds).where(legal_holds.c.contact.in_([contact, own.scalar_subquery()]))
    return [Hold(*row) for row in db.execute(query)]
