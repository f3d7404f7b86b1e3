"""The operator's secret, which a process attaches to its database and which is never stored there."""

import hmac
import logging
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select
from sqlalchemy.exc import OperationalError

from storage.tables.records import public_keys

log = logging.getLogger(__name__)


@dataclass(frozen=True, repr=False)
class Keyring:
    fingerprint: str | None
    secret: bytes
    # Each is the secrets that an erased address may have been hashed with, one after another. The last is in use.
    hashings: Sequence[Sequence[bytes]]


_SCRATCH_SECRET = secrets.token_bytes(32)
_SCRATCH = Keyring(None, _SCRATCH_SECRET, [[_SCRATCH_SECRET]])  # For a database that ends with this process.


class KeyNotHeld(OperationalError):
    """It counts as the database being unavailable, so that the work is left for a process that has the key."""

    def __init__(self) -> None:
        super().__init__(None, None, RuntimeError(str(self)))

    def __str__(self) -> str:
        return "the secret key has been changed, and this process does not have the new one. Restart it with that"


def attach(db: Connection, keyring: Keyring, find_again: Callable[[Connection], Keyring | None]) -> None:
    """Sets the keyring for every connection to this database. `find_again` is called if the database's key changes."""
    db.engine.update_execution_options(keyring=keyring, find_keyring=find_again)


def is_attached(db: Connection) -> bool:
    return "keyring" in db.engine.get_execution_options()


def last_held(db: Connection) -> Keyring:
    """It costs no query, and so may be out of date."""
    keyring: Keyring = db.engine.get_execution_options().get("keyring", _SCRATCH)
    return keyring


def held(db: Connection, *, to_write: bool = False) -> Keyring:
    """Gives the keyring of the key in force. With `to_write`, that key stays in force until the transaction ends."""
    query = select(public_keys.c.key)
    in_force = db.execute(query.with_for_update(read=True) if to_write else query).scalar()
    if in_force in (None, last_held(db).fingerprint):
        return last_held(db)
    if not is_attached(db):
        raise KeyNotHeld
    find_again = db.engine.get_execution_options()["find_keyring"]
    found: Keyring | None = find_again(db)
    if found is None:
        log.error("Work is put off, because %s.", error := KeyNotHeld())
        raise error
    attach(db, found, find_again)
    return found


def derive(db: Connection, purpose: str) -> bytes:
    return derive_from(held(db).secret, purpose)


def derive_from(secret: bytes, purpose: str) -> bytes:
    """Gives thirty-two bytes that tell nothing of the secret, or of what is derived for any other purpose."""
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


def replace(db: Connection, old: str, new: str) -> bool:
    """Waits for every transaction that is writing with the old key. Gives False if that is no longer in force."""
    return db.execute(public_keys.update().where(public_keys.c.key == old).values(key=new)).rowcount > 0
