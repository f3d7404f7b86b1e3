"""Actions that ask for documents, take them in, and keep a booking provisional until they are accepted."""

import secrets
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any

from bot.business.phrase import Phrase
from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, Outcome, action, claims_text, event
from bot.engine.inputs import event_job
from bot.engine.run import stored_as
from bot.engine.turn import FlowError, Turn
from bot.features.booking import seats
from bot.features.booking.picking import upcoming
from bot.features.booking.values import Visit
from bot.features.field import paperwork
from bot.features.field.paperwork import CHECKED, PROVISIONAL, Need
from bot.features.general import people
from bot.features.general.approvals import Approval
from bot.messaging.ledger_events import ledger_event
from nlu import Option, fold
from storage import bookings, documents, jobs
from storage.bookings import Booking
from storage.documents import Status, Submission

_LONGEST_NAME = 40


@stored_as("Document")
@dataclass(frozen=True, kw_only=True)
class Document:
    """One of the `documents:`, as it is wanted from one client or attendee."""

    name: str
    version: str
    title: Phrase
    kind: str
    terms: Phrase | None
    attendee: str | None
    deadline: datetime
    reference: str  # Of the first booking that needs it.
    renews: str | None  # Why one that they gave before will not do: "expired" or "changed".
    approved_by: str | None
    checked_by: str | None

    @property
    def option(self) -> Option:
        return Option(label=f"{self.title} {self.attendee or ''}")


CHANGED = event("documents.changed")
NEEDED = event("documents.needed")
OUTSTANDING = event("documents.outstanding")
COMPLETE = event("documents.complete")
PHOTO_SENT = event("documents.photo_sent", documents=list[Document], photo=str)
SUBMITTED = event("document.submitted", document=Document, submission=str, photo=str)
REVIEW_WANTED = event("document.review_wanted", approval=Approval, client_name=str, document=Document, thread_link=str)

_GIVEN = ledger_event("document.given", "The client sent a photo, or agreed to the `wording` shown.")
_REVIEWED = ledger_event("document.reviewed", "Its `result` is accepted or rejected.")
_PROVISIONAL = ledger_event("booking.provisional", "It waits for `documents`. Its seat is kept.")
_CLEARED = ledger_event("booking.cleared", "It is no longer provisional.")


def _document(turn: ActionContext, need: Need) -> Document:
    rule = need.rule
    return Document(
        name=need.name,
        version=rule.version,
        title=rule.name,
        kind=rule.kind,
        terms=rule.terms,
        attendee=need.attendee,
        deadline=turn.business.local(need.deadline),
        reference=need.booking.reference,
        renews=need.renews,
        approved_by=rule.approved_by,
        checked_by=rule.checked_by,
    )


@action("checked", provides={"provisional": list[Visit], "cleared": list[Visit]})
def check_documents(turn: Turn) -> Outcome:
    """Mark which of the client's bookings wait for documents, and give those that are newly `provisional` or `cleared`.

    Raises `documents.outstanding` while the client has any to give, and otherwise `documents.complete`.
    """
    provisional, cleared, everything = [], [], paperwork.all_needs(turn)
    for booking, needs in everything:
        was = set(booking.notes.get(PROVISIONAL, ()))
        waits_for = _mark(turn, booking, needs)
        if waits_for - was:
            provisional.append(seats.visit(turn, booking))
            seats.record(turn, _PROVISIONAL, provisional[-1], documents=sorted(waits_for))
        elif was and not waits_for:
            cleared.append(seats.visit(turn, booking))
            seats.record(turn, _CLEARED, cleared[-1])
    needs = [need for _, needs in everything for need in needs]
    _check_again_when_due(turn, needs)
    if any(need.state in ("missing", "unnamed") for need in needs):
        # In a turn of its own, so that the flow which it starts is no request of the client's, to be dropped.
        people.post(turn, turn.contact.id, OUTSTANDING, OUTSTANDING)
    else:
        turn.emit(Event(COMPLETE))
    return Outcome("checked", provisional=provisional, cleared=cleared)


def _mark(turn: Turn, booking: Booking, needs: list[Need]) -> set[str]:
    waits_for = {paperwork.edition(need.name, need.rule) for need in needs if need.state not in ("accepted", "not_yet")}
    marks = {PROVISIONAL: sorted(waits_for), CHECKED: paperwork.editions_for(turn.business, booking.service)}
    notes = {key: note for key, note in (booking.notes | marks).items() if note or key not in marks}
    if notes != booking.notes:
        bookings.save(turn.db, replace(booking, notes=notes))
    return waits_for


def _check_again_when_due(turn: Turn, needs: list[Need]) -> None:
    dues = [paperwork.asked_from(need.rule, need.booking) for need in needs if need.state == "not_yet"]
    if due := min(filter(None, dues), default=None):
        contact = turn.contact
        job = replace(event_job(contact.business, contact.id, Event(CHANGED), due), id=f"{contact.id}-documents")
        turn.transaction.new_jobs[:] = [other for other in turn.transaction.new_jobs if other.id != job.id]
        jobs.remove(turn.db, job.id)
        turn.transaction.new_jobs.append(job)


@action(
    "photo",
    "agreement",
    "unnamed",
    "none",
    provides={"document": Document, "booking": Visit},
    only=dict.fromkeys(("document", "booking"), ("photo", "agreement", "unnamed")),
)
def next_document(turn: Turn) -> Outcome:
    """The most pressing document that the client has to give. `unnamed`: first ask who `booking` is for."""
    needs = paperwork.still_to_give(turn)
    if not needs:
        return Outcome("none")
    need = needs[0]
    outcome = "unnamed" if need.state == "unnamed" else need.rule.kind
    return Outcome(outcome, document=_document(turn, need), booking=seats.visit(turn, need.booking))


@action("ahead", "none", provides={"deadline": datetime}, only={"deadline": ["ahead"]})
def next_deadline(turn: Turn) -> Outcome:
    """The next `deadline` for a document that the client has not given."""
    ahead = [need.deadline for need in paperwork.still_to_give(turn) if need.deadline > turn.now]
    return Outcome("ahead", deadline=turn.business.local(ahead[0])) if ahead else Outcome("none")


@action("saved")
def name_attendee(turn: Turn, booking: Visit, attendee: str) -> Outcome:
    """Add `attendee` to a booking that has a seat with no name, and to the dates that were booked with it."""
    known = turn.contact.profile.setdefault("attendees", {})
    typed = " ".join(attendee.split())[:_LONGEST_NAME]
    name = next((name for name in known if fold(name) == fold(typed)), typed[:1].upper() + typed[1:])
    rows = upcoming(turn)
    together = {row.notes.get(seats.BOOKED_WITH) for row in rows if row.id == booking.id} - {None}
    for row in rows:
        is_meant = row.id == booking.id or row.notes.get(seats.BOOKED_WITH) in together
        if is_meant and len(row.attendees) < row.seats and name not in row.attendees:
            bookings.save(turn.db, replace(row, attendees=[*row.attendees, name]))
    known.setdefault(name, booking.variant)
    turn.note_personal(name)
    turn.emit(Event(CHANGED))
    return Outcome("saved")


@claims_text(PHOTO_SENT)
def _unasked_photo(turn: Turn, photo: str | None) -> Event | None:
    """The question may have closed days before the client finds the certificate."""
    floor = turn.floor
    if photo is None or (floor and turn.question_of(floor).expect == "photo"):
        return None
    if turn.meaning.intent not in (None, "documents", "acknowledge", "thanks", "greeting"):
        return None
    first: dict[tuple[str, str | None], Need] = {}
    for need in paperwork.still_to_give(turn):
        if need.state == "missing" and need.rule.kind == "photo":
            first.setdefault((need.name, need.attendee), need)
    wanted = [_document(turn, need) for need in first.values()]
    return Event(PHOTO_SENT, None, {"documents": wanted, "photo": photo}) if wanted else None


@action("in_review", "accepted", binding=True)
def give_document(turn: Turn, document: Document, photo: str | None = None) -> Outcome:
    """Record the `photo`, or the yes to the question just asked. Raises `document.submitted` if it must be reviewed."""
    run, contact = turn.acting, turn.contact
    agreed_to = run.shown if run and turn.meaning.answer == "yes" else None
    if not (photo if document.kind == "photo" else agreed_to):
        raise FlowError("give_document must follow the client's photo, or their yes to an agreement")
    status: Status = "in_review" if document.approved_by or document.checked_by else "accepted"
    id, now = secrets.token_hex(8), turn.now
    row = Submission(id, contact.business, contact.id, document.name, document.version, document.attendee, status, now)
    documents.add(turn.db, row)
    _record(turn, _GIVEN, document, wording=None if photo else agreed_to)
    if status == "in_review":
        values = {"document": document, "submission": id} | ({"photo": photo} if photo else {})
        people.post(turn, contact.id, SUBMITTED, f"document {id}", **values)
    turn.emit(Event(CHANGED))
    return Outcome(status, photo=None)


def _record(
    turn: ActionContext, entry: str, document: Document, result: str | None = None, wording: str | None = None
) -> None:
    turn.record(
        entry,
        document=document.name,
        edition=document.version,
        reference=document.reference,
        result=result,
        personal={"attendees": [document.attendee] if document.attendee else None, "wording": wording},
    )


@action("accepted", "unreadable", forgets={"submission": ["accepted"], "expires": ["unreadable"]})
def accept_document(turn: Turn, document: Document, submission: str, expires: Any = None) -> Outcome:
    """Accept what was submitted. `expires` is the last day that the document itself gives, like 2028-03-01.

    If that is `unreadable`, nothing is accepted.
    """
    if not isinstance(expires, datetime | None):
        try:
            expires = turn.business.home.moment(date.fromisoformat(expires[:10]) + timedelta(days=1))
        except (TypeError, ValueError, OverflowError):
            return Outcome("unreadable", expires=None)
    documents.close_review(turn.db, submission, "accepted", expires)
    _record(turn, _REVIEWED, document, "accepted")
    turn.emit(Event(CHANGED))
    return Outcome("accepted", submission=None)


@action("rejected", gives_back="submission")
def reject_document(turn: Turn, document: Document, submission: str) -> Outcome:
    """Set aside what was submitted, so that it is wanted again."""
    documents.close_review(turn.db, submission, "rejected")
    _record(turn, _REVIEWED, document, "rejected")
    turn.emit(Event(CHANGED))
    return Outcome("rejected", submission=None)
