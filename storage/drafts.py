"""Each console user's unpublished files."""

from dataclasses import dataclass

from sqlalchemy import select

from storage.database import Connection
from storage.tables.console import drafts
from storage.users import User


@dataclass(frozen=True)
class Change:
    file: str
    based_on: int  # The version that the edit began from.
    text: str | None  # None: the file is to be removed.


def of(db: Connection, user: User) -> list[Change]:
    query = select(*drafts.c["file", "based_on", "text"]).where(drafts.c.user == user.id).order_by(drafts.c.file)
    return [Change(*row) for row in db.execute(query)]


def save(db: Connection, user: User, change: Change) -> None:
    remove(db, user, change.file)
    db.execute(drafts.insert(), vars(change) | {"user": user.id, "business": user.business})


def remove(db: Connection, user: User, file: str) -> None:
    db.execute(drafts.delete().where(drafts.c.user == user.id, drafts.c.file == file))
