"""Classes and bookings, as the front desk looks for them."""

from sqlalchemy import Connection, select

from storage.classes import Class
from storage.tables.core import classes

_LARGEST_ID = 2**63 - 1


def class_(db: Connection, id: int) -> Class | None:
    """With its seats not counted."""
    row = db.execute(select(classes).where(classes.c.id == min(id, _LARGEST_ID))).first()
    return Class(*row) if row else None
