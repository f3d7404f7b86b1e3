"""A zip of all that bears on a selection, with a signed manifest, and checking one with no database."""

import hashlib
import json
import shutil
import time
import zlib
from collections.abc import Iterator
from dataclasses import replace
from importlib import resources
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from bot.records import consent_basis
from bot.records.formats import json_line, write_csv
from bot.records.masking import masked_block, without_addresses
from bot.records.rows import Row, label_of, rows
from bot.records.selection import RecordsError, Selection
from bot.records.signing import PublicKey, Signer
from bot.records.transcript import Cover, write_transcript
from bot.records.verifying import Finding, verify
from storage import blocks, businesses, contacts, ledger_search, seals
from storage.database import Connection
from storage.ledger import PURGED
from storage.ledger_search import Period

MANIFEST, SIGNATURE, PUBLIC_KEY = "manifest.sha256", "manifest.sig", "public-key.pem"

_CONSENT_COLUMNS = (
    "at",
    "business",
    "contact",
    "event",
    "scope",
    "reason",
    "given",
    "wording",
    "contact_id",
    "sequence",
)
_CONSENT_EVENTS = ("consent.granted", "consent.revoked", "contact.listed", "contact.unlisted", PURGED)
_LARGEST_MANIFEST = 50_000_000


class _Bundle:
    """Each file is made on the side, so that it can be hashed, and so that two can be written at once."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.manifest = ""

    def add(self, name: str, content: bytes) -> None:
        self._archive.writestr(name, content)
        self.manifest += f"{hashlib.sha256(content).hexdigest()}  {name}\n"

    def add_file(self, name: str, file: IO[bytes]) -> None:
        file.seek(0)
        self.manifest += f"{_digest_of(file)}  {name}\n"
        file.seek(0)
        with self._archive.open(name, "w", force_zip64=True) as member:
            shutil.copyfileobj(file, member)
        self._archive.getinfo(name).date_time = time.localtime()[:6]  # Or it would say 1980.

    def add_csv(self, name: str, columns: tuple[str, ...], lines: Iterator[list[Any]]) -> None:
        with TemporaryFile() as file:
            write_csv(file, columns, lines)
            self.add_file(name, file)


def _digest_of(file: IO[bytes]) -> str:
    digest = hashlib.sha256()
    while block := file.read(1 << 20):
        digest.update(block)
    return digest.hexdigest()


def write_bundle(out: IO[bytes], db: Connection, selection: Selection, cover: Cover) -> None:
    signer, finding = Signer.of(db), verify(db, only=selection.chains)
    if finding.broken:
        raise RecordsError(
            f"the ledger is broken at {finding.broken}, so no bundle is signed. Other formats still work"
        )
    versions: set[tuple[str, int]] = set()
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        bundle = _Bundle(archive)
        with TemporaryFile() as transcript, TemporaryFile() as lines:

            def copied() -> Iterator[Row]:
                for row in rows(db, selection, masked=cover.masked, by_thread=True):
                    lines.write(json_line(row))
                    if "version" in row:
                        versions.add((row["business"], row["version"]))
                    yield row

            write_transcript(transcript, db, selection, cover, copied())
            bundle.add_file("transcript.html", transcript)
            bundle.add_file("entries.jsonl", lines)
        bundle.add_csv("consent-history.csv", _CONSENT_COLUMNS, _consent_history(db, selection, cover))
        bundle.add_csv("opt-outs.csv", ("business", "contact", "why", "since"), _opt_outs(db, selection, cover))
        published = _add_versions(bundle, db, selection, cover, versions)
        about, seal = vars(cover) | {"made": cover.made.isoformat(timespec="seconds")}, seals.latest(db)
        about |= {"verified": finding.summary, "last_seal": seal and seal.body, "versions": published}
        bundle.add("about.json", json.dumps(about, indent=2, ensure_ascii=False).encode())
        bundle.add("README.txt", (resources.files(__package__) / "templates" / "README.txt").read_bytes())
        bundle.add(PUBLIC_KEY, signer.public_key.pem())
        archive.writestr(MANIFEST, bundle.manifest)
        archive.writestr(SIGNATURE, signer.sign(bundle.manifest.encode()))


def _consent_history(db: Connection, selection: Selection, cover: Cover) -> Iterator[list[Any]]:
    """For all time, since a message may rely on a consent from long before the period."""
    always = dict.fromkeys(selection.businesses, Period())
    wanted = replace(selection.filter, periods=always, events=_CONSENT_EVENTS, channel=None)
    for row in rows(db, replace(selection, filter=wanted), masked=cover.masked, by_thread=True):
        for each in consent_basis.told_by(row):
            yield [(row | each).get(column) for column in _CONSENT_COLUMNS]


def _opt_outs(db: Connection, selection: Selection, cover: Cover) -> Iterator[list[Any]]:
    """As they stand now. A bundle about one person says nothing of anyone else."""
    only = selection.filter.contacts
    for id, business in selection.businesses.items():
        for batch in ledger_search.opted_out(db, id, only):
            consents = consent_basis.histories(db, [contact.id for contact in batch])
            for contact in batch:
                last_word = consent_basis.standing(consents[contact.id]).get(consent_basis.ALL)
                since = last_word and (last_word.get("given") or last_word["at"])
                yield [id, label_of(contact, masked=cover.masked), blocks.OPTED_OUT, since]
        people = None if only is None else [contacts.get(db, each).address for each in only]
        for _, address, reason, began in blocks.each(db, id, people):
            shown = masked_block(address, masked=cover.masked)
            yield [id, shown, reason, business.local(began).isoformat(timespec="seconds")]


def _add_versions(
    bundle: _Bundle, db: Connection, selection: Selection, cover: Cover, cited: set[tuple[str, int]]
) -> list[dict[str, Any]]:
    """Those that an entry names, and those whose settings were in force when any entry was written."""
    listed = []
    for id, business in selection.businesses.items():
        in_force = ledger_search.versions_in_force(db, id, selection.filter)
        for number, published in ledger_search.published(db, id).items():
            if number in in_force or (id, number) in cited:
                folder = f"versions/{''.join(c if c.isalnum() else '_' for c in id)}/{number}"
                folder = folder if len(selection.businesses) > 1 else f"versions/{number}"
                for name, text in businesses.files_of(db, id, number).items():
                    hidden = cover.masked and name == "business.yaml"
                    bundle.add(f"{folder}/{name}", (without_addresses(text) if hidden else text).encode())
                at = business.local(published).isoformat(timespec="seconds")
                listed.append({"business": id, "version": number, "published": at, "folder": folder})
    return listed


def verify_bundle(path: Path, trusted: PublicKey | None) -> Finding:
    try:
        with ZipFile(path) as archive:
            key = trusted or PublicKey.from_pem(_small(archive, PUBLIC_KEY))
            broken = _first_fault(archive, key)
    except KeyError as missing:
        broken = f"{missing.args[0]}: it is missing"
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        return Finding(
            str(path), f"{path} is not a whole bundle ({error}). One comes from: textdesk export --format zip"
        )
    if broken:
        return Finding(broken, f"The bundle is broken at {broken}.")
    summary = f"The bundle is whole, and was signed by the key {key.hex}."
    caveat = " That key came with the bundle. Compare it with the business's own, or give that with --public-key."
    return Finding(None, summary if trusted else summary + caveat)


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
                if _digest_of(file) != expected.pop(member.filename):
                    return f"{member.filename}: it was changed"
    return next((f"{name}: it is missing" for name in expected), None)
