"""Threads and clients, as the front desk looks for them."""

from sqlalchemy import Connection, select

from storage.contacts import Contact
from storage.tables.core import contacts


def contact(db: Connection, id: str) -> Contact | None:
    row = db.execute(select(contacts).where(contacts.c.id == id)).first()
    return Contact(*row) if row else None
