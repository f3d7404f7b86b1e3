"""The bundle: a signed zip of all that bears on a selection."""

import json
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import resources
from tempfile import TemporaryFile
from typing import IO, Any

from bot.features.records import consent_basis
from bot.features.records.errors import RecordsError
from bot.features.records.formats import json_line, write_csv
from bot.features.records.masking import masked_block, without_addresses
from bot.features.records.rows import Row, label_of, rows
from bot.features.records.selection import Selection
from bot.features.records.signed_zip import Packer, signed_zip
from bot.features.records.signing import Signer
from bot.features.records.transcript import Cover, write_transcript
from bot.features.records.verifying import Finding
from storage import blocks, businesses, contacts, ledger_search, seals
from storage.database import Connection
from storage.ledger import PURGED
from storage.ledger_search import Period

_CONSENT_COLUMNS = (
    *("at", "business", "contact", "event", "scope", "reason"),
    *("given", "wording", "contact_id", "sequence"),
)
_CONSENT_EVENTS = (
    *("consent.granted", "consent.revoked", "consent.paused", "consent.resumed"),
    *("contact.listed", "contact.unlisted", PURGED),
)


def write_bundle(
    out: IO[bytes], db: Connection, selection: Selection, cover: Cover, verified: Callable[[], Finding]
) -> None:
    with signed_zip(out, Signer.of(db)) as bundle:
        try:
            cited = _add_entries(bundle, db, selection, cover)
        finally:  # If an entry could not be read, the break is the thing to report.
            if (finding := verified()).broken:
                raise RecordsError(
                    f"the ledger is broken at {finding.broken}, so no bundle is signed. Other formats still work"
                )
        with bundle.open("consent-history.csv") as file:
            write_csv(file, _CONSENT_COLUMNS, _consent_history(db, selection, cover))
        with bundle.open("opt-outs.csv") as file:
            write_csv(file, ("business", "contact", "why", "since"), _opt_outs(db, selection, cover))
        about = vars(cover) | {
            "made": cover.made.isoformat(timespec="seconds"),
            "masked": cover.masked and not cover.with_texts,
            "verified": finding.summary,
            "last_seal": seal.body if (seal := seals.latest(db)) else None,
            "versions": _add_versions(bundle, db, selection, cover, cited),
        }
        bundle.add("about.json", json.dumps(about, indent=2, ensure_ascii=False).encode())
        bundle.add("README.txt", (resources.files(__package__) / "templates" / "README.txt").read_bytes())


def _add_entries(bundle: Packer, db: Connection, selection: Selection, cover: Cover) -> set[tuple[str, int]]:
    """Writes them as data and as a transcript from one reading. Gives each business and version that they cite."""
    cited = set()

    def copied_to(lines: IO[bytes]) -> Iterator[Row]:
        for row in rows(db, selection, masked=cover.masked, with_texts=cover.with_texts, by_thread=True):
            lines.write(json_line(row))
            if "version" in row:
                cited.add((row["business"], row["version"]))
            yield row

    with TemporaryFile() as transcript:
        with bundle.open("entries.jsonl") as lines:
            write_transcript(transcript, db, selection, cover, copied_to(lines))
        transcript.seek(0)
        with bundle.open("transcript.html") as file:
            shutil.copyfileobj(transcript, file)
    return cited


def _consent_history(db: Connection, selection: Selection, cover: Cover) -> Iterator[list[Any]]:
    """Covers all time, since a message may rely on a consent from long before the period."""
    always = dict.fromkeys(selection.businesses, Period())
    wanted = replace(selection.filter, periods=always, events=_CONSENT_EVENTS, channel=None)
    of_consent = replace(selection, filter=wanted, words="")
    for row in rows(db, of_consent, masked=cover.masked, with_texts=cover.with_texts, by_thread=True):
        for each in consent_basis.told_by(row):
            yield [(row | each).get(column) for column in _CONSENT_COLUMNS]


def _opt_outs(db: Connection, selection: Selection, cover: Cover) -> Iterator[list[Any]]:
    """Gives the opt-outs as they stand now. A bundle about one person says nothing of anyone else."""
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
    bundle: Packer, db: Connection, selection: Selection, cover: Cover, cited: set[tuple[str, int]]
) -> list[dict[str, Any]]:
    """Adds the versions that an entry names, and those whose settings were in force when any entry was written."""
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
