"""Making API keys, and knowing one again. Only a hash of each is stored."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Collection
from datetime import datetime

from bot.refusal import Refusal
from bot.suggestions import did_you_mean
from storage import api_keys
from storage.api_keys import Key
from storage.database import Connection

SCOPES = (
    "events:write",
    "contacts:read",
    "contacts:write",
    "consent:write",
    "schedule:read",
    "bookings:read",
    "bookings:write",
    "payments:read",
    "payments:write",
    "messages:read",
    "messages:write",
    "incoming:write",
    "personal:read",
)

_TOKEN = re.compile(r"tdk_([0-9a-f]{12})_[0-9a-f]{48}")


def _hash(token: str) -> str:
    """A token is 192 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode()).hexdigest()


def make_key(
    db: Connection, business: str, name: str, scopes: Collection[str], per_second: int, now: datetime
) -> tuple[Key, str]:
    """Gives the key and its token, which cannot be learned again."""
    for scope in scopes:
        if scope not in (*SCOPES, "all"):
            raise Refusal(f"there is no scope '{scope}'. {did_you_mean(scope, SCOPES)}")
    if not scopes:
        raise Refusal(f"a key needs a --scope: all, or any of {', '.join(SCOPES)}")
    if not (name.strip() and name.isprintable()):
        raise Refusal("a key needs a name, on one line")
    id = secrets.token_hex(6)
    token = f"tdk_{id}_{secrets.token_hex(24)}"
    granted = [scope for scope in SCOPES if scope in scopes or "all" in scopes]
    api_keys.add(db, key := Key(id, business, name.strip(), _hash(token), granted, per_second, now))
    return key, token


def key_for(db: Connection, token: str) -> Key | None:
    """Gives None if the key is unknown or revoked."""
    shaped = _TOKEN.fullmatch(token)
    key = api_keys.get(db, shaped[1]) if shaped else None
    return key if key and not key.revoked and hmac.compare_digest(key.hash, _hash(token)) else None
