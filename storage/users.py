"""The console's users, the digests of their links and sessions, and sign-ins that failed."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, Connection, func, select

from storage.tables.console import assignments, failed_sign_ins, user_tokens, users

Role = Literal["owner", "staff", "compliance"]
Purpose = Literal["link", "session"]


@dataclass
class User:
    id: str
    business: str
    name: str
    role: Role
    invited: datetime
    invited_by: str | None = None  # None: by the command.
    seen: datetime | None = None
    revoked: datetime | None = None


def add(db: Connection, user: User) -> None:
    db.execute(users.insert(), vars(user))


def get(db: Connection, user: str) -> User | None:
    row = db.execute(select(users).where(users.c.id == user)).first()
    return User(*row) if row else None


def of_business(db: Connection, business: str) -> list[User]:
    """Gives the users by name, including those whose access was revoked."""
    rows = db.execute(select(users).where(users.c.business == business))
    return sorted((User(*row) for row in rows), key=lambda user: user.name.casefold())


def set_role(db: Connection, user: str, role: Role) -> None:
    db.execute(users.update().where(users.c.id == user), {"role": role})


def set_seen(db: Connection, user: str, now: datetime) -> None:
    db.execute(users.update().where(users.c.id == user), {"seen": now})


def revoke(db: Connection, user: str, now: datetime) -> None:
    db.execute(users.update().where(users.c.id == user), {"revoked": now})
    db.execute(user_tokens.delete().where(user_tokens.c.user == user))
    db.execute(assignments.delete().where(assignments.c.user == user))


def _token(digest: str, purpose: Purpose) -> ColumnElement[bool]:
    return (user_tokens.c.digest == digest) & (user_tokens.c.purpose == purpose)


def add_token(db: Connection, digest: str, purpose: Purpose, user: str, expires: datetime) -> None:
    db.execute(user_tokens.insert(), {"digest": digest, "user": user, "purpose": purpose, "expires": expires})


def holder_of(db: Connection, digest: str, purpose: Purpose, now: datetime) -> tuple[User, datetime] | None:
    """Gives whose token it is, and when it expires."""
    query = select(users, user_tokens.c.expires).join_from(user_tokens, users)
    is_valid = _token(digest, purpose), user_tokens.c.expires > now, users.c.revoked.is_(None)
    row = db.execute(query.where(*is_valid)).first()
    return (User(*row[:-1]), row[-1]) if row else None


def extend_session(db: Connection, digest: str, expires: datetime) -> None:
    db.execute(user_tokens.update().where(_token(digest, "session")), {"expires": expires})


def remove_token(db: Connection, digest: str, purpose: Purpose) -> bool:
    return db.execute(user_tokens.delete().where(_token(digest, purpose))).rowcount == 1


def remove_tokens(db: Connection, user: str, purpose: Purpose) -> None:
    db.execute(user_tokens.delete().where(user_tokens.c.user == user, user_tokens.c.purpose == purpose))


def remove_expired_tokens(db: Connection, now: datetime) -> None:
    db.execute(user_tokens.delete().where(user_tokens.c.expires <= now))


def count_failures(db: Connection, source: str, since: datetime) -> int:
    query = select(func.count()).where(failed_sign_ins.c.source == source, failed_sign_ins.c.at > since)
    return db.execute(query).scalar_one()


def add_failure(db: Connection, source: str, now: datetime, forget_before: datetime) -> None:
    db.execute(failed_sign_ins.delete().where(failed_sign_ins.c.at <= forget_before))
    db.execute(failed_sign_ins.insert(), {"source": source, "at": now})
