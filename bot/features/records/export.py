"""Making an export, which is itself recorded, and naming its file."""

import re
from dataclasses import replace
from datetime import date, datetime
from typing import IO, Any

from bot.features.records import business_chain
from bot.features.records.bundle import write_bundle
from bot.features.records.errors import RecordsError
from bot.features.records.formats import json_line, write_entries_csv
from bot.features.records.masking import masked_sender
from bot.features.records.rows import rows
from bot.features.records.selection import Selection
from bot.features.records.signing import Signer
from bot.features.records.transcript import Cover, write_transcript
from bot.features.records.verifying import verify, verifying_aside
from bot.messaging.ledger_events import ledger_event
from storage import contacts, ledger
from storage.contacts import Contact
from storage.database import Connection, Database

MADE = ledger_event("export.made", "An export was begun, with its `format`, its filters and whether it was `masked`.")

MEDIA_TYPES = {"jsonl": "application/jsonl", "csv": "text/csv", "html": "text/html", "zip": "application/zip"}

_WORTH_A_PROCESS = 50_000  # Fewer entries are verified in the time that one takes to start.
_LONGEST_NAME = 40


def export(
    database: Database,
    selection: Selection,
    format: str,
    out: IO[bytes],
    *,
    masked: bool = True,
    with_texts: bool = False,
    by: str,
    now: datetime,
    url: str | None = None,
) -> None:
    """It is recorded first, so that one which is cut short is on record too. It ends just before that entry.

    Given the database's `url`, a second process verifies the ledger while a large bundle is written.
    """
    if format not in MEDIA_TYPES:
        raise RecordsError(f"there is no format '{format}'. Choose from: {', '.join(MEDIA_TYPES)}")
    with_texts = with_texts and masked
    asked = {"format": format, "masked": masked and not with_texts, "with_texts": with_texts or None}
    through = database.write(lambda db: _record(db, selection, asked, by, now))
    selection = replace(selection, filter=replace(selection.filter, through=through))
    made = next((business.local(now) for business in selection.businesses.values()), now)
    cover = Cover(made, masked_sender(by) if masked else by, masked, with_texts)
    with database.read() as db:
        found = rows(db, selection, masked=masked, with_texts=with_texts, by_thread=format == "html")
        if format == "jsonl":
            out.writelines(map(json_line, found))
        elif format == "csv":
            write_entries_csv(out, found)
        elif format == "html":
            write_transcript(out, db, selection, cover, found)
        elif url and selection.filter.contacts is None and through > _WORTH_A_PROCESS:
            with verifying_aside(url, Signer.of(db).public_key, selection.chains) as finding:
                write_bundle(out, db, selection, cover, finding.result)
        else:
            write_bundle(out, db, selection, cover, lambda: verify(db, only=selection.chains))


def _record(db: Connection, selection: Selection, asked: dict[str, Any], by: str, now: datetime) -> int:
    through, wanted = ledger.last_id(db), selection.filter
    filters = {
        "about": wanted.contacts,
        "only_channel": wanted.channel,
        "only_events": wanted.events or None,
        "booking": selection.booking and selection.booking.reference,
    }
    for id, business in sorted(selection.businesses.items()):
        facts = asked | wanted.periods[id]._asdict() | filters
        business_chain.record(db, business, now, MADE, {"only_words": selection.words or None}, by=by, **facts)
    return through


def file_name(db: Connection, selection: Selection, made: date, *, masked: bool, with_texts: bool) -> str:
    """The name has no ending. It says whose the export is, and gives away nothing that the file hides."""
    kind = f"evidence-{selection.booking.reference}" if selection.booking else "records"
    people = [_whose(contacts.get(db, id), masked=masked) for id in selection.filter.contacts or ()]
    shown = "unmasked" if not masked else "with-texts" if with_texts else "masked"
    return "-".join([kind, *(people or ["everyone"]), shown, made.isoformat()])


def _whose(contact: Contact, *, masked: bool) -> str:
    """A masked record has the last four digits of their number, and their id."""
    if contact.address == ledger.OWN_ADDRESS:
        return "the-business"
    known_as = f"ending-{contact.address[-4:]}" if contact.address.startswith("+") else f"contact-{contact.id}"
    name = "" if masked else "-".join(re.findall(r"\w+", (contact.name or "").lower()[:_LONGEST_NAME]))
    return f"{name}-{known_as}" if name else known_as
