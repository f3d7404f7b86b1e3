"""API keys, and the answers that are kept so that a repeated request has no second effect."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from storage.prepared import Prepared
from storage.tables.api import api_answers, api_keys


@dataclass
class Key:
    id: str
    business: str
    name: str
    hash: str
    scopes: list[str]
    per_second: int
    created: datetime
    revoked: datetime | None = None


@dataclass
class KeptAnswer:
    id: str  # A digest of the API key's id and the idempotency key.
    business: str
    contact: str | None  # Whose details the body may hold.
    at: datetime
    request: str  # A digest of what was asked.
    body: str


_GET = Prepared(select(api_keys).where(api_keys.c.id == bindparam("key")))
_ANSWER = Prepared(select(api_answers).where(api_answers.c.id == bindparam("answer")))
_KEEP_ANSWER = Prepared(api_answers.insert())


def add(db: Connection, key: Key) -> None:
    db.execute(api_keys.insert(), vars(key))


def get(db: Connection, key: str) -> Key | None:
    row = _GET.first(db, {"key": key})
    return Key(*row) if row else None


def of_business(db: Connection, business: str) -> list[Key]:
    query = select(api_keys).where(api_keys.c.business == business).order_by(api_keys.c.created)
    return [Key(*row) for row in db.execute(query)]


def revoke(db: Connection, key: str, now: datetime) -> None:
    db.execute(api_keys.update().where(api_keys.c.id == key, api_keys.c.revoked.is_(None)), {"revoked": now})


def kept_answer(db: Connection, answer: str) -> KeptAnswer | None:
    row = _ANSWER.first(db, {"answer": answer})
    return KeptAnswer(*row) if row else None


def keep_answer(db: Connection, answer: KeptAnswer) -> None:
    _KEEP_ANSWER.run(db, vars(answer))


def forget_answers(db: Connection, business: str, before: datetime, most: int) -> int:
    old = select(api_answers.c.id).where(api_answers.c.business == business, api_answers.c.at < before).limit(most)
    return db.execute(api_answers.delete().where(api_answers.c.id.in_(old))).rowcount
