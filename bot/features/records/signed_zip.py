"""A zip with a signed manifest of its files: writing one, and checking one with no database."""

import hashlib
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader, BufferedWriter, RawIOBase
from pathlib import Path
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from bot.features.records.signing import PublicKey, Signer
from bot.features.records.verifying import Finding

MANIFEST, SIGNATURE, PUBLIC_KEY = "manifest.sha256", "manifest.sig", "public-key.pem"

_LARGEST_MANIFEST = 50_000_000
_BLOCK = 1 << 18
_ANOTHER_KEY = (
    "The bundle is not verified, because another key signed it: {}. If the business has changed its key, use the one "
    "that it had when it made the bundle."
)


class _Hashing(RawIOBase):
    def __init__(self, out: IO[bytes]) -> None:
        self._out, self.digest = out, hashlib.sha256()

    def writable(self) -> bool:
        return True

    def write(self, block: Any) -> int:
        self.digest.update(block)
        return self._out.write(block)


class Packer:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.manifest = ""

    def add(self, name: str, content: bytes) -> None:
        self._archive.writestr(name, content)
        self.manifest += f"{hashlib.sha256(content).hexdigest()}  {name}\n"

    @contextmanager
    def open(self, name: str) -> Iterator[IO[bytes]]:
        """Opens a member for a file of any size. Only one can be open at a time."""
        with self._archive.open(name, "w", force_zip64=True) as member:
            hashing = _Hashing(member)
            with BufferedWriter(hashing, _BLOCK) as file:
                yield file
        self._archive.getinfo(name).date_time = time.localtime()[:6]  # Or it would say 1980.
        self.manifest += f"{hashing.digest.hexdigest()}  {name}\n"


@contextmanager
def signed_zip(out: IO[bytes], signer: Signer) -> Iterator[Packer]:
    """It is signed only if nothing went wrong."""
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        yield (packer := Packer(archive))
        packer.add(PUBLIC_KEY, signer.public_key.pem())
        archive.writestr(MANIFEST, packer.manifest)
        archive.writestr(SIGNATURE, signer.sign(packer.manifest.encode()))


def verify_bundle(path: Path, trusted: PublicKey | None) -> Finding:
    try:
        with ZipFile(path) as archive:
            key = trusted or PublicKey.from_pem(_small(archive, PUBLIC_KEY))
            broken = _first_fault(archive, key)
            if broken and trusted and (signer := _other_signer(archive)):
                return Finding(broken, _ANOTHER_KEY.format(signer.hex))
    except KeyError as missing:
        broken = f"{missing.args[0]}: it is missing"
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        summary = f"{path} is not a whole bundle ({error}). One comes from: textdesk export --format zip"
        return Finding(str(path), summary)
    if broken:
        return Finding(broken, f"The bundle is broken at {broken}.")
    summary = f"The bundle is whole, and was signed by the key {key.hex}."
    caveat = " That key came with the bundle. Compare it with the business's own, or give that with --public-key."
    return Finding(None, summary if trusted else summary + caveat)


def _other_signer(archive: ZipFile) -> PublicKey | None:
    """Gives the bundle's own key, if the bundle is whole by that key."""
    with suppress(KeyError, ValueError):
        own = PublicKey.from_pem(_small(archive, PUBLIC_KEY))
        return None if _first_fault(archive, own) else own
    return None


def _small(archive: ZipFile, name: str) -> bytes:
    if name not in archive.namelist():
        raise KeyError(name)
    with archive.open(name) as member:
        return member.read(_LARGEST_MANIFEST)


def _first_fault(archive: ZipFile, key: PublicKey) -> str | None:
    manifest = _small(archive, MANIFEST)
    if not key.made(_small(archive, SIGNATURE), manifest):
        return f"{MANIFEST}: it was changed, or another key signed it"
    expected = {name: digest for digest, _, name in (line.partition("  ") for line in manifest.decode().splitlines())}
    unlisted = {MANIFEST, SIGNATURE}
    # By member and not by name, since a zip can hold two files of one name.
    for member in (each for each in archive.infolist() if not each.is_dir()):
        if member.filename in unlisted:
            unlisted.remove(member.filename)
        elif member.filename not in expected:
            return f"{member.filename}: it was added"
        else:
            with archive.open(member) as file:
                digest = hashlib.file_digest(cast(BufferedReader, file), "sha256").hexdigest()
            if digest != expected.pop(member.filename):
                return f"{member.filename}: it was changed"
    return next((f"{name}: it is missing" for name in expected), None)
