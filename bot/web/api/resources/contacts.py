"""Contacts and their consent."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.engine import consent
from bot.engine.turn import Turn
from bot.suggestions import did_you_mean
from bot.web.api.caller import Caller
from bot.web.api.operations import operation
from bot.web.api.shapes import ROW_POSITION, ApiError, Line, Moment, Page, Paging, Prose, Shape
from storage import contacts, groups, listings

_SAVED = "contact.saved"
_ID_POSITION: TypeAdapter[str] = TypeAdapter(Line)
_CLOCK_SKEW = timedelta(minutes=5)


class ConsentState(Shape):
    id: str
    opted_out: bool
    paused: bool = Field(description="They may have asked not to be texted, so they get only replies to their texts.")
    marketing: bool = Field(description="They have agreed to marketing.")


class Contact(ConsentState):
    address: str
    name: str | None
    language: str | None
    with_staff: bool = Field(description="Staff have the thread, and the bot is quiet.")
    groups: list[str]


class ContactChange(Shape):
    """What is left out stays as it is."""

    contact: Line = Field(description="An id or an address. A new phone number becomes a contact.")
    name: Line | None = None
    language: Line | None = None
    groups: Annotated[list[Line], Field(max_length=100)] | None = Field(
        default=None, description="All the groups that they are to be listed in."
    )


class ConsentRecord(Shape):
    at: datetime
    scope: str
    granted: bool
    source: str
    wording: str | None


class ConsentChange(Shape):
    scope: Literal["all", "marketing"]
    granted: bool = Field(description="Never true for `all`: only the client opts back in.")
    source: Annotated[Line, Field(max_length=60)] = Field(
        description="How they said it, like `website form`. It outlives an erasure, so keep it impersonal."
    )
    wording: Prose | None = Field(default=None, description="What they agreed to, as it was shown. Required to grant.")
    given_at: Moment | None = Field(default=None, description="When they agreed. Required to grant.")


def _shown(caller: Caller, row: contacts.Contact, member_of: list[str]) -> Contact:
    return Contact(
        id=row.id,
        address=row.address,
        name=row.name,
        language=row.language,
        opted_out=row.opted_out,
        paused="paused" in row.tally,
        marketing=row.marketing,
        with_staff=row.handoff_until is not None and caller.runtime.clock() < row.handoff_until,
        groups=member_of,
    )


@operation("GET", "/contacts", "contacts:read")
def list_contacts(caller: Caller, query: Paging) -> Page[Contact]:
    """List the contacts."""
    with caller.runtime.database.read() as db:
        rows = listings.contacts_after(db, caller.business.id, query.after(_ID_POSITION) or "", query.limit + 1)
        member_of = listings.groups_of(db, [row.id for row in rows])
    return query.page(rows, lambda row: row.id, lambda row: _shown(caller, row, member_of[row.id]))


@operation("GET", "/contacts/{contact}", "contacts:read")
def get_contact(caller: Caller, contact: str) -> Contact:
    """Get a contact, by id or address."""
    with caller.runtime.database.read() as db:
        row = caller.contact(db, contact)
        return _shown(caller, row, groups.of_contact(db, row.id))


@operation("POST", "/contacts", "contacts:write")
def save_contact(caller: Caller, body: ContactChange) -> Contact:
    """Add a contact, or change one. It sends nothing, and changes no consent."""
    business = caller.business

    def save(turn: Turn) -> Contact:
        db, row = turn.db, turn.contact
        if body.language and body.language not in business.languages:
            raise ApiError(422, "language", f"Use one of the business's: {', '.join(business.languages)}")
        if unknown := [name for name in body.groups or () if name not in business.groups]:
            raise ApiError(422, "groups", f"There is no '{unknown[0]}'. {did_you_mean(unknown[0], business.groups)}")
        row.language = body.language or row.language
        if name := (body.name or "").strip():
            row.name = name
            turn.note_personal(name)
        if body.groups is not None:
            groups.set_for(db, business.id, row.id, body.groups)
        personal = {"name": name} if name else None
        turn.record(_SAVED, by=caller.name, language=body.language, groups=body.groups, personal=personal)
        return _shown(caller, row, groups.of_contact(db, row.id))

    return caller.take_turn(body.contact, save)


@operation("GET", "/contacts/{contact}/consent", "contacts:read")
def list_consent(caller: Caller, contact: str, query: Paging) -> Page[ConsentRecord]:
    """List a contact's consents and opt-outs, oldest first."""

    def shown(row: listings.Consent) -> ConsentRecord:
        at = caller.business.local(row.at)
        return ConsentRecord(at=at, scope=row.scope, granted=row.granted, source=row.source, wording=row.wording)

    with caller.runtime.database.read() as db:
        rows = listings.consents_of(db, caller.contact(db, contact).id, query.after(ROW_POSITION) or 0, query.limit + 1)
    return query.page(rows, lambda row: row.id, shown)


@operation("POST", "/contacts/{contact}/consent", "consent:write")
def record_consent(caller: Caller, contact: str, body: ConsentChange) -> ConsentState:
    """Record an opt-out, or a yes or no to marketing.

    Nobody is texted. Someone who has opted out stays so until they themselves text START.
    """

    def record(turn: Turn) -> ConsentState:
        row, source = turn.contact, f"{caller.name}, {body.source}"
        if body.granted:
            _check_grant(turn, body)
            row.marketing = True
            source += f", given {caller.business.local(body.given_at or turn.now):%Y-%m-%dT%H:%M:%S%z}"
            consent.note(turn, scope="marketing", granted=True, source=source, wording=body.wording)
        elif body.scope == "all":
            consent.opt_out(turn, source=source, confirmed_by=caller.name)
        else:
            row.marketing = False
            consent.note(turn, scope="marketing", granted=False, source=source)
        return ConsentState(id=row.id, opted_out=row.opted_out, paused="paused" in row.tally, marketing=row.marketing)

    return caller.take_turn(contact, record)


def _check_grant(turn: Turn, grant: ConsentChange) -> None:
    if grant.scope == "all":
        raise ApiError(422, "granted", "Only the client can opt back in, by texting START")
    if not (grant.wording or "").strip():
        raise ApiError(422, "wording", "This is required to grant consent")
    if grant.given_at is None or grant.given_at > turn.now + _CLOCK_SKEW:
        raise ApiError(422, "given_at", "Give the time, now past, at which they agreed")
    if turn.contact.opted_out or turn.contact.tally.get("do_not_contact"):
        raise ApiError(409, "contact", "They have opted out, and only they can opt back in")
    # Otherwise each nightly copy of an old mailing list would undo what they have said since.
    history = listings.consents_of(turn.db, turn.contact.id)
    if any(not row.granted and row.at >= grant.given_at for row in history):
        raise ApiError(409, "given_at", "They have withdrawn their consent since then")
