"""Ledger entries as rows for a reader, with personal details masked unless asked for.

With `with_texts`, an otherwise masked row keeps what people wrote. A reader is never told that such a row is masked.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from bot.features.records import consent_basis, free_text
from bot.features.records.circles import Circle, has_friends
from bot.features.records.consent_basis import Consent
from bot.features.records.errors import RecordsError
from bot.features.records.masking import Mask, masked_address, name_words
from bot.features.records.own_wording import wording_of
from bot.features.records.selection import Selection
from storage import contacts, ledger, ledger_search
from storage.contacts import Contact
from storage.database import Connection
from storage.json_text import decode
from storage.ledger_search import Filter, Found, Period

Row = dict[str, Any]

_THREADS_REMEMBERED = 1000


def row_of(entry: ledger.StoredEntry, contact: str) -> Row:
    return _joined(entry.facts, entry.personal, contact)


def _joined(facts: Row, personal: Row, contact: str) -> Row:
    facts["contact"] = contact
    return {"at": None, "contact": None, "event": None, **personal, **facts}  # The first three only set the order.


def label_of(contact: Contact, *, masked: bool) -> str:
    if not ledger.is_person(contact):
        return "(the business)" if contact.address == ledger.OWN_ADDRESS else "(erased)"
    return masked_address(contact.address) if masked else contact.address


@dataclass(frozen=True, slots=True)
class _Thread:
    business: str
    label: str
    mask: Mask | None
    consents: Sequence[Consent]
    is_colleague: bool
    saved_answers: set[int]  # The sequence of each text that was saved as an answer.


class Reader:
    def __init__(self, db: Connection, selection: Selection, *, masked: bool, with_texts: bool = False) -> None:
        self._db, self._masked, self._with_texts = db, masked, with_texts
        self._wording_of = cache(partial(wording_of, db))
        self._names_at = cache(lambda business: name_words(ledger_search.names_at(db, business)))
        self._circles = {id: Circle(business) for id, business in selection.businesses.items()}
        self._threads: dict[str, _Thread] = {}

    def rows(self, batch: Sequence[Found]) -> list[Row]:
        if len(self._threads) > _THREADS_REMEMBERED:
            self._threads.clear()
        try:
            if new := {entry.contact for entry in batch} - self._threads.keys():
                self._learn_threads(new)
            return list(map(self._row, batch))
        except (ValueError, KeyError) as error:
            raise RecordsError("an entry cannot be read. Verify the ledger to find which") from error

    def _learn_threads(self, ids: set[str]) -> None:
        consents = consent_basis.histories(self._db, ids)
        answers = self._saved_answers(ids) if self._masked and not self._with_texts else {}
        for contact in contacts.by_id(self._db, ids).values():
            circle, given = self._circles[contact.business], consents[contact.id]
            names_others = circle.hears_of_anyone(contact, given) or has_friends(contact)
            mask = Mask(contact, self._names_at(contact.business) if names_others else ()) if self._masked else None
            label = label_of(contact, masked=self._masked)
            if mask:
                for each in given:
                    self._hide_in_texts(each, mask, contact.business)
            is_colleague, saved = circle.is_colleague(contact), answers.get(contact.id, set())
            self._threads[contact.id] = _Thread(contact.business, label, mask, given, is_colleague, saved)

    def _saved_answers(self, ids: set[str]) -> dict[str, set[int]]:
        found: dict[str, set[int]] = {id: set() for id in ids}
        wanted = Filter(dict.fromkeys(self._circles, Period()), list(ids), ["answer.saved"])
        for batch in ledger_search.batches(self._db, wanted, by_thread=True):
            for saved in batch:
                if text := ledger_search.text_before(self._db, saved.contact, saved.sequence):
                    found[saved.contact].add(text.sequence)
        return found

    def _hide_in_texts(self, row: Row, mask: Mask, business: str, *, is_saved_answer: bool = False) -> None:
        def own_wording(text: str) -> str:
            return self._wording_of(business, row.get("version")).only(text, mask.text)

        if self._with_texts:
            mask.hide_in_texts(row, self._text_before(row) if row["event"] == "note.saved" else None)
        else:
            free_text.leave_out(row, own_wording, is_saved_answer=is_saved_answer)

    def _row(self, entry: Found) -> Row:
        thread, personal = self._threads[entry.contact], entry.personal
        row = _joined(entry.facts, personal, thread.label)
        if row["event"] == "message.sent":
            row |= _delivery(entry.report)
            heard = decode(entry.last_text) if entry.last_text else None
            row |= consent_basis.basis(row, thread.consents, heard, is_colleague=thread.is_colleague)
            if (wording := row.pop("consent_wording", None)) is not None:
                row["consent_wording"] = wording
        elif row["event"] in ("message.withheld", "message.deferred"):
            row.setdefault("sender", "bot")
        row["contact_id"], row["id"], row["hash"] = entry.contact, entry.id, entry.hash
        if thread.mask:
            is_saved_answer = entry.sequence in thread.saved_answers
            self._hide_in_texts(row, thread.mask, thread.business, is_saved_answer=is_saved_answer)
            thread.mask.hide_in_other_fields(row, personal)
        return row

    def _text_before(self, row: Row) -> Row | None:
        text = ledger_search.text_before(self._db, row["contact_id"], row["sequence"])
        return text.personal | text.facts if text else None


def _delivery(report: str | None) -> Row:
    if report is None:
        return {"delivery": "sent"}
    facts = decode(report)
    status = {"delivery": facts["event"].removeprefix("message."), "reported": facts["at"]}
    return status | ({"reason": facts["reason"]} if "reason" in facts else {})


def rows(
    db: Connection, selection: Selection, *, masked: bool = True, with_texts: bool = False, by_thread: bool = False
) -> Iterator[Row]:
    """Gives the rows in the order written, or one thread after another."""
    reader = Reader(db, selection, masked=masked, with_texts=with_texts)
    for batch in ledger_search.batches(db, selection.filter, by_thread=by_thread):
        yield from with_words(reader.rows(batch), selection.words)


def with_words(found: list[Row], words: str) -> list[Row]:
    """Words match only what is shown, so a masked record cannot be used to try out names."""
    return [row for row in found if words.lower() in row.get("text", "").lower()] if words else found


def rows_after(db: Connection, selection: Selection, after: int, most: int, *, masked: bool) -> list[Row]:
    """Gives the next few rows after an entry's id, in the order written."""
    return Reader(db, selection, masked=masked).rows(ledger_search.following(db, selection.filter, after, most))
