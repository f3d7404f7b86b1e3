"""The keys that a database has had. Each change is a seal, which the new key signs and the old one endorses."""

from base64 import b64decode, b64encode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bot.features.records.signing import PublicKey, Signer
from storage import ledger, seals, secret_key
from storage.database import Connection
from storage.json_text import decode, encode
from storage.secret_key import Keyring

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

Secrets = Mapping[PublicKey, bytes]


@dataclass(frozen=True)
class Change:
    seal: int
    at: str
    old: PublicKey
    new: PublicKey
    was_lost: bool
    earlier_secrets: str  # Encrypted with the new secret.

    def __str__(self) -> str:
        if self.was_lost:
            return f"The key was replaced as lost at {self.at} (seal {self.seal}), so the old one did not endorse that."
        return f"The key was rotated at {self.at} (seal {self.seal})."


def public_key_of(secret: bytes) -> PublicKey:
    return Signer.from_secret(secret).public_key


def facts_of_change(old: PublicKey, new: bytes, known: Secrets, previous: str | None) -> tuple[dict[str, Any], str]:
    """Gives what its seal says, and the `known` secrets encrypted. The old key is lost unless it is among those."""
    encrypted = _cipher(new).encrypt(encode([secret.hex() for secret in known.values()]).encode()).decode()
    key = public_key_of(new)
    endorsement = Signer.from_secret(known[old]).sign(_endorsed(key.hex, previous)) if old in known else None
    facts = {
        "old_key": old.hex,
        "key": key.hex,
        "endorsement": endorsement and b64encode(endorsement).decode(),
        "earlier_secrets": ledger.digest(encrypted),
    }
    return facts, encrypted


def _endorsed(key: str, previous: str | None) -> bytes:
    return f"key {key} after {previous or 'nothing'}".encode()


def _cipher(secret: bytes) -> "Fernet":
    from cryptography.fernet import Fernet

    return Fernet(urlsafe_b64encode(secret_key.derive_from(secret, "earlier secrets")))


class KeyHistory:
    """It is read backwards from the key that is trusted, since a key vouches for those before it and for none after."""

    def __init__(self, db: Connection, key: PublicKey) -> None:
        self._db, self.key = db, key
        self.changes: list[Change] = []  # The oldest first.
        self.broken: str | None = None
        for number, body, encrypted in reversed(seals.key_changes(db)):
            if (change := _genuine_change(number, body, encrypted, key)) is None:
                self.broken = f"seal {number}: its record of a change of key is not genuine"
                break
            self.changes.insert(0, change)
            key = change.old

    @property
    def keys(self) -> list[PublicKey]:
        """Gives every key, with the oldest first."""
        return [*(change.old for change in self.changes), self.key]

    def ever_signed(self, body: str) -> bool:
        return any(key.signed(body) for key in self.keys)

    def signed_entry(self, body: str) -> bool:
        """An earlier key counts only for what was sealed when it was changed, since anyone may have it by now."""
        if self.key.signed(body):
            return True
        facts = decode(body)
        return any(
            change.old.signed(body) and seals.covers(self._db, change.seal, facts["contact"], facts["sequence"])
            for change in self.changes
        )

    def secrets_opened_by(self, *secrets: bytes) -> Secrets:
        """Gives those secrets, and the earlier ones that they decrypt."""
        known = {public_key_of(secret): secret for secret in secrets}
        for change in reversed(self.changes):
            if change.new in known:
                earlier = decode(_cipher(known[change.new]).decrypt(change.earlier_secrets))
                known |= {public_key_of(secret): secret for secret in map(bytes.fromhex, earlier)}
        return known

    def keyring(self, secret: bytes) -> Keyring:
        """Erased addresses are hashed again with each new key. After a loss, new ones start afresh."""
        known, keys = self.secrets_opened_by(secret), self.keys
        starts = [0, *(place for place, change in enumerate(self.changes, start=1) if change.was_lost)]
        hashings = [[known[key] for key in keys[start:]] for start in starts if known.keys() >= set(keys[start:])]
        return Keyring(self.key.hex, secret, hashings)


def _genuine_change(number: int, body: str, encrypted: str, new: PublicKey) -> Change | None:
    if not new.signed(body):
        return None
    facts = decode(body)
    if (facts["seal"], facts.get("key"), facts.get("earlier_secrets")) != (number, new.hex, ledger.digest(encrypted)):
        return None
    old, endorsement = PublicKey(facts["old_key"]), facts["endorsement"]
    if endorsement and not old.made(b64decode(endorsement), _endorsed(new.hex, facts["previous"])):
        return None
    return Change(number, facts["at"], old, new, not endorsement, encrypted)
