"""TEXTDESK_SECRET_KEY: made once if it is not set, and refused if the database knows another."""

import os
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile

from bot.environment import Environment, SettingError
from bot.features.records.key_history import KeyHistory, public_key_of
from bot.features.records.signing import PublicKey
from storage import secret_key
from storage.database import Connection, Database
from storage.secret_key import Keyring

KEY, NEW_KEY = "TEXTDESK_SECRET_KEY", "TEXTDESK_NEW_SECRET_KEY"

_SHORTEST = 16


def find_secret(environment: Environment) -> bytes | None:
    return _in_variable(environment, KEY) or secret_in(environment.key_file)


def find_new_secret(environment: Environment) -> bytes | None:
    """Gives the key that a rotation changes to. It is kept beside the old one first, so that no crash can lose it."""
    if environment.get(NEW_KEY) or environment.get(KEY):
        return _in_variable(environment, NEW_KEY)
    return secret_in(new_key_file(environment))


def new_key_file(environment: Environment) -> Path:
    return environment.key_file.with_name(f"{environment.key_file.name}.new")


def _in_variable(environment: Environment, name: str) -> bytes | None:
    return _long_enough(secret, name) if (secret := environment.get(name)) else None


def secret_in(file: Path) -> bytes | None:
    try:
        return _long_enough(file.read_text(errors="replace").strip(), str(file))
    except FileNotFoundError:
        return None
    except OSError as error:
        raise SettingError(f"{file} cannot be read ({error.strerror}). Set {KEY}") from None


def _long_enough(secret: str, where: str) -> bytes:
    if len(secret) < _SHORTEST:
        raise SettingError(
            f"the key in {where} is under {_SHORTEST} characters. Make one with: openssl rand -hex 32. "
            "If a key was there and is lost, remove what is left, and run: textdesk key rotate --lost"
        )
    return secret.encode()


def secret_in_force(db: Connection, environment: Environment) -> bytes | None:
    """Gives whichever of this environment's secrets the database uses, if any."""
    known = secret_key.fingerprint(db)
    # The new one is read first, since a rotation may move it to the other's place meanwhile.
    at_hand = filter(None, (find_new_secret(environment), find_secret(environment)))
    return next((secret for secret in at_hand if public_key_of(secret).hex == known), None)


def _keyring(environment: Environment, db: Connection) -> Keyring | None:
    secret = secret_in_force(db, environment)
    return KeyHistory(db, public_key_of(secret)).keyring(secret) if secret else None


def unlock(database: Database, environment: Environment) -> None:
    with database.read() as db:
        known = secret_key.fingerprint(db)
    if not known:
        first = public_key_of(find_secret(environment) or make_key_file(environment.key_file))
        database.write(lambda db: secret_key.remember(db, first.hex))
    with database.read() as db:
        if not try_to_unlock(db, environment):
            raise SettingError(why_locked(db, environment))


def try_to_unlock(db: Connection, environment: Environment) -> bool:
    if keyring := _keyring(environment, db):
        secret_key.attach(db, keyring, partial(_keyring, environment))
    return keyring is not None


def why_locked(db: Connection, environment: Environment) -> str:
    secret = find_secret(environment)
    for change in KeyHistory(db, PublicKey(secret_key.fingerprint(db) or "")).changes:
        if secret and change.old == public_key_of(secret):
            return (
                f"the secret key here is no longer this database's. {change} Set {KEY} to the new one. If that is "
                "lost, run: textdesk key rotate --lost. If nobody of yours changed it, someone else can write to "
                "the database"
            )
    return (
        f"this database is used with {'another secret key' if secret else 'a secret key that is not here'}. "
        f"Set {KEY} to it. If it was never set, it is in {environment.key_file.name}, in the data folder of the user "
        f"who first ran Textdesk (here: {environment.key_file.parent}). A restored backup needs the key from when it "
        "was taken. If the key is lost for good, run: textdesk key rotate --lost"
    )


def make_key_file(path: Path) -> bytes:
    """Of two processes that start together, one makes it and both read that one."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=path.parent) as new, suppress(FileExistsError):
            print(secrets.token_hex(32), file=new, flush=True)
            os.fsync(new.fileno())
            os.link(new.name, path)
        _flush_names(path.parent)
        return _long_enough(path.read_text().strip(), str(path))
    except OSError as error:
        raise SettingError(f"{path} cannot be written ({error.strerror}). Set {KEY}") from None


def _flush_names(folder: Path) -> None:
    """Flushes the folder, or a power cut could lose a key that the database already depends on."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def move_new_key_into_place(environment: Environment) -> Path | None:
    """Gives where the file that was there is kept, since earlier backups, or another database, may need it."""
    file, kept = environment.key_file, None
    try:
        if old := secret_in(file):
            kept = file.with_name(f"{file.name}.old-{public_key_of(old).hex[:8]}")
            file.replace(kept)
        new_key_file(environment).replace(file)
    except OSError as error:
        raise SettingError(
            f"the new key is in force, but {new_key_file(environment)} cannot be renamed ({error.strerror}). "
            "Mend that, and run this again"
        ) from None
    return kept
