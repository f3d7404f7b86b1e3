"""The operator's secret, which a process attaches to its database and which is never stored there."""

import hmac
import secrets

from sqlalchemy import Connection, select

from storage.tables.records import public_keys

_OF_THIS_PROCESS = secrets.token_bytes(32)  # For a scratch database, which ends with it.


def attach(db: Connection, secret: bytes) -> None:
    """For every connection to this database, from now on."""
    db.engine.update_execution_options(secret=secret)


def is_attached(db: Connection) -> bool:
    return "secret" in db.engine.get_execution_options()


def derive(db: Connection, purpose: str) -> bytes:
    return derive_from(db.engine.get_execution_options().get("secret", _OF_THIS_PROCESS), purpose)


def derive_from(secret: bytes, purpose: str) -> bytes:
    """Thirty-two bytes that tell nothing of the secret, or of what is derived for any other purpose."""
    return hmac.digest(secret, purpose.encode(), "sha256")


def fingerprint(db: Connection) -> str | None:
    key: str | None = db.execute(select(public_keys.c.key)).scalar()
    return key


def remember(db: Connection, offered: str) -> str:
    """Gives the fingerprint that stands, which is the first that was ever offered."""
    if known := fingerprint(db):
        return known
    db.execute(public_keys.insert(), {"id": 1, "key": offered})
    return offered
