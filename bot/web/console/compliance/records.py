"""Searching the ledger, exporting it and verifying it."""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import groupby
from tempfile import TemporaryFile

from flask import request, send_file
from werkzeug import Response

from bot.features.records.errors import RecordsError
from bot.features.records.export import MEDIA_TYPES, export, file_name
from bot.features.records.rows import label_of
from bot.features.records.search import Page, search
from bot.features.records.selection import Selection, contacts_called, select
from bot.features.records.signing import Signer
from bot.features.records.transcript import particulars, understood
from bot.features.records.verifying import verify
from bot.messaging.ledger_events import LedgerEvent
from bot.refusal import Refusal
from bot.registry import declared
from bot.web.console.compliance import people
from bot.web.console.context import Console, as_sentence
from bot.web.console.notes import CHANNEL_NAMES, headline_of, in_words
from bot.web.console.routes import COMPLIANCE, Tab, form, page
from nlu import fold
from storage import contacts, seals
from storage.contacts import Contact
from storage.ledger import Chains
from storage.ledger_search import CHANNELS

_FILTERS = ("contact", "words", "since", "until", "channel", "event", "texts", "unmasked", "format")
_LARGEST_ID = 2**62


def _typed(name: str) -> str:
    return request.values.get(name, "").replace("\0", "").strip()


class _WhichPerson(Refusal):
    def __init__(self, typed: str, found: list[Contact]) -> None:
        nobody = f"nobody has the name or number '{typed}'"
        super().__init__(f"choose below who '{typed}' is" if found else nobody)
        self.found = found


def _contact(console: Console) -> str | None:
    """Gives the id of whoever the form names. Part of a name is never enough, even if only one person has it."""
    if not (typed := _typed("contact")):
        return None
    with console.read() as db, suppress(RecordsError):
        return contacts_called(db, [console.business], typed)[0].id
    found = people.matching(console, typed)
    if len(found) == 1 and fold(found[0].name or "") == fold(typed):
        return found[0].id
    raise _WhichPerson(typed, found)


def _selection(console: Console) -> Selection:
    given = {name: _typed(name) or None for name in ("since", "until", "channel")} | {"contact": _contact(console)}
    with console.read() as db:
        return select(db, business=console.business.id, events=_typed("event").split(), words=_typed("words"), **given)


def _event_options() -> Iterator[tuple[str, str]]:
    for family, grouped in groupby(sorted(declared(LedgerEvent)), lambda event: event.partition(".")[0]):
        if len(events := list(grouped)) > 1:
            yield family, f"{in_words(family)}: all"
        for event in events:
            yield event, f"{in_words(family)}: {in_words(event.partition('.')[2]).lower()}"


@page("/compliance/", COMPLIANCE, tab=Tab("Compliance", 70, "compliance"))
def search_records(console: Console) -> str:
    found, masked, before = Page([], None), not _typed("unmasked"), request.args.get("before", type=int)
    with_texts, whose, choices, was_searched = bool(_typed("texts")), None, [], True
    try:
        selection = _selection(console)
        contact = next(iter(selection.filter.contacts or ()), None)
        if with_texts or not masked:
            console.record_view(contact)
        with console.read() as db:
            before = before if before and 0 < before < _LARGEST_ID else None
            found = search(db, selection, before=before, masked=masked, with_texts=with_texts)
            whose = contacts.get(db, contact) if contact else None
    except Refusal as error:
        console.problem = console.problem or as_sentence(error)
        choices, was_searched = error.found if isinstance(error, _WhichPerson) else [], False
    with console.read() as db:
        seal = seals.latest(db)
    return console.render(
        "compliance/records.html",
        filters={name: value for name in _FILTERS if (value := _typed(name))},
        found=found,
        was_searched=was_searched,
        whose=whose,
        label_of=label_of,
        choices=choices,
        most=people.MOST_SHOWN,
        particulars=particulars,
        understood=understood,
        channels=[(each, CHANNEL_NAMES[each]) for each in CHANNELS],
        events=list(_event_options()),
        headline_of=headline_of,
        seal=seal,
    )


def _download(
    console: Console, selection: Selection, format: str, *, masked: bool, with_texts: bool = False
) -> Response:
    """The file is made whole before any of it is sent, so that a failure is an error and not a short file."""
    with console.read() as db:
        name = file_name(db, selection, console.today, masked=masked, with_texts=with_texts)
    file = TemporaryFile()  # noqa: SIM115 The response closes it.
    try:
        database, by = console.runtime.database, console.user.name
        export(database, selection, format, file, masked=masked, with_texts=with_texts, by=by, now=console.now)
    except BaseException:
        file.close()
        raise
    length = file.tell()
    file.seek(0)
    response = send_file(file, MEDIA_TYPES[format], as_attachment=True, download_name=f"{name}.{format}")
    response.content_length = length
    return response


@form("/compliance/export", COMPLIANCE, shown_on=search_records)
def export_records(console: Console) -> Response:
    masked, with_texts = not _typed("unmasked"), bool(_typed("texts"))
    return _download(console, _selection(console), _typed("format"), masked=masked, with_texts=with_texts)


@form("/compliance/evidence", COMPLIANCE, shown_on=search_records)
def export_evidence(console: Console) -> Response:
    with console.read() as db:
        selection = select(db, business=console.business.id, booking=_typed("reference"))
    return _download(console, selection, _typed("packet"), masked=not _typed("named"))


@form("/compliance/verify", COMPLIANCE, shown_on=search_records)
def verify_records(console: Console) -> Response:
    with console.read() as db:
        finding = verify(db, only=Chains(businesses=[console.business.id]))
    if finding.broken:
        raise Refusal(finding.summary)
    return console.done(finding.summary, "search_records")


@page("/compliance/public-key", COMPLIANCE)
def download_public_key(console: Console) -> Response:
    with console.read() as db:
        pem = Signer.of(db).public_key.pem()
    return send_file(BytesIO(pem), "application/x-pem-file", as_attachment=True, download_name="public-key.pem")
