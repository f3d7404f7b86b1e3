"""The Ed25519 key that signs seals, removals and bundles. Its library loads only when it is needed."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import TYPE_CHECKING

from storage import secret_key
from storage.database import Connection

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

_PURPOSE = "signing"
_FIELD = ',"signature":"'


@dataclass(frozen=True)
class PublicKey:
    hex: str

    @classmethod
    def from_pem(cls, pem: bytes) -> "PublicKey":
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
        from cryptography.hazmat.primitives.serialization import load_pem_public_key

        if not isinstance(key := load_pem_public_key(pem), Ed25519PublicKey):
            raise ValueError("it is not an Ed25519 key")
        return cls(key.public_bytes_raw().hex())

    def _loaded(self) -> "Ed25519PublicKey":
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

        return Ed25519PublicKey.from_public_bytes(bytes.fromhex(self.hex))

    def pem(self) -> bytes:
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        return self._loaded().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)

    def made(self, signature: bytes, of: bytes) -> bool:
        from cryptography.exceptions import InvalidSignature

        try:
            self._loaded().verify(signature, of)
        except (InvalidSignature, ValueError):
            return False
        return True

    def signed(self, body: str) -> bool:
        """Says whether a JSON object is as `Signer.sign_json` gave it."""
        rest, _, ending = body.rpartition(_FIELD)
        try:
            return self.made(b64decode(ending.removesuffix('"}'), validate=True), f"{rest}}}".encode())
        except ValueError:
            return False


@dataclass(frozen=True, repr=False)
class Signer:
    seed: bytes

    @classmethod
    def of(cls, db: Connection, *, to_write: bool = False) -> "Signer":
        return cls.from_secret(secret_key.held(db, to_write=to_write).secret)

    @classmethod
    def from_secret(cls, secret: bytes) -> "Signer":
        return cls(secret_key.derive_from(secret, _PURPOSE))

    def _loaded(self) -> "Ed25519PrivateKey":
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        return Ed25519PrivateKey.from_private_bytes(self.seed)

    @property
    def public_key(self) -> PublicKey:
        return PublicKey(self._loaded().public_key().public_bytes_raw().hex())

    def sign(self, data: bytes) -> bytes:
        return self._loaded().sign(data)

    def sign_json(self, body: str) -> str:
        """Adds one more field to the object, `signature`, which covers its text as it was."""
        return f'{body[:-1]}{_FIELD}{b64encode(self.sign(body.encode())).decode()}"}}'
