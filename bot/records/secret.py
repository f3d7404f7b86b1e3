"""TEXTDESK_SECRET_KEY: made once if it is not set, and refused if the database knows another."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from bot.environment import Environment, SettingError
from bot.records.signing import Signer
from storage import secret_key
from storage.database import Database

_SHORTEST = 16


def find_secret(environment: Environment) -> bytes | None:
    where, secret = "TEXTDESK_SECRET_KEY", environment.get("TEXTDESK_SECRET_KEY")
    if secret is None:
        where = str(environment.key_file)
        try:
            secret = environment.key_file.read_text().strip()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise SettingError(f"{where} cannot be read ({error.strerror}). Set TEXTDESK_SECRET_KEY") from None
    if len(secret) < _SHORTEST:
        raise SettingError(f"the key in {where} is under {_SHORTEST} characters. Make one with: openssl rand -hex 32")
    return secret.encode()


def unlock(database: Database, environment: Environment) -> None:
    with database.read() as db:
        known = secret_key.fingerprint(db)
    if not known and not find_secret(environment):
        _make_key_file(environment.key_file)
    secret = find_secret(environment)
    offered = Signer.from_secret(secret).public_key.hex if secret else ""
    if secret is None or offered != (known or database.write(lambda db: secret_key.remember(db, offered))):
        raise SettingError(
            f"this database was first used with {'another secret key' if secret else 'a secret key that is not here'}. "
            f"Set TEXTDESK_SECRET_KEY to it. If it was never set, it is in {environment.key_file.name}, in the data "
            f"folder of the user who first ran Textdesk (here: {environment.key_file.parent})"
        )
    with database.read() as db:
        secret_key.attach(db, secret)


def _make_key_file(path: Path) -> None:
    """Of two processes that start together, one makes it and both read that one."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=path.parent) as new, suppress(FileExistsError):
            print(secrets.token_hex(32), file=new, flush=True)
            os.fsync(new.fileno())
            os.link(new.name, path)
    except OSError as error:
        raise SettingError(f"{path} cannot be written ({error.strerror}). Set TEXTDESK_SECRET_KEY") from None
