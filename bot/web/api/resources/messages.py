"""Messages, transcripts and photos."""

from datetime import datetime
from typing import Annotated, Literal

from flask import Response
from pydantic import ConfigDict, Field

from bot.business.addresses import channel_of
from bot.engine.direct import send_text
from bot.engine.texts import Text
from bot.engine.turn import Turn
from bot.features.records import business_chain
from bot.features.records.rows import rows_after
from bot.features.records.selection import Selection
from bot.messaging.card_numbers import without_cards
from bot.messaging.ledger_events import LedgerEvent
from bot.registry import declared
from bot.web.api.caller import Caller, is_plugged_in
from bot.web.api.operations import operation
from bot.web.api.shapes import ROW_POSITION, ApiError, Line, Moment, Page, Paging, Prose, Shape
from bot.web.photo_file import photo_file
from bot.workspace.checks.invitations import invitations_in
from storage import ledger_feed, photos
from storage.ledger_search import Filter, Period


class NewMessage(Shape):
    contact: Line = Field(description="An id or an address. A new phone number becomes a contact.")
    text: Prose
    kind: Literal["service", "marketing"] = Field(
        description="`service` is about their booking or request. All else is `marketing`, which needs consent."
    )


class Verdict(Shape):
    contact: str = Field(description="The contact's id.")
    status: Literal["queued", "deferred", "withheld"]
    reason: str | None
    until: datetime | None = Field(description="When a deferred message meets the gate again.")


class IncomingText(Shape):
    contact: Line = Field(description="An address on a plugged-in channel, like `pager:42`.")
    id: Line = Field(description="The provider's id for the text, by which a repeat is known.")
    text: Prose


class Taken(Shape):
    contact: str = Field(description="The contact's id.")


class Entry(Shape):
    """A ledger entry. It has further fields, which depend on its event."""

    model_config = ConfigDict(extra="allow")

    id: int
    at: str = Field(json_schema_extra={"format": "date-time"})
    event: str
    contact_id: str


class EntryQuery(Paging):
    since: Annotated[Moment | None, Field(alias="from")] = None
    unmasked: bool = Field(
        default=False,
        description="Give texts, names, numbers and links whole. It needs the scope `personal:read`, and is recorded.",
    )


@operation("POST", "/messages", "messages:write", 202)
def send_message(caller: Caller, body: NewMessage) -> Verdict:
    """Put a message to the gate.

    Consent, quiet hours and caps apply as to any other. The answer says what the gate made of it.
    """
    text = without_cards(body.text.strip())
    if not text:
        raise ApiError(422, "text", "This is blank")
    if invitation := next(invitations_in(text), None):
        raise ApiError(422, "text", f"It cannot be sent: {invitation}")

    def send(turn: Turn) -> Verdict:
        verdict = send_text(turn, text, sender=caller.name, kind=body.kind)
        return Verdict(
            contact=turn.contact.id,
            status="queued" if verdict else "deferred" if verdict.until else "withheld",
            reason=verdict.reason,
            until=caller.business.local(verdict.until) if verdict.until else None,
        )

    return caller.take_turn(body.contact, send)


@operation("POST", "/incoming", "incoming:write")
def take_text(caller: Caller, body: IncomingText) -> Taken:
    """Pass on a client's text from a channel that another package adds.

    It is refused for any other channel, so that a key cannot speak for someone on SMS, WhatsApp, Slack or email.
    """
    if not is_plugged_in(body.contact):
        raise ApiError(422, "contact", "This is not an address on a channel that another package adds")
    with caller.runtime.database.read() as db:
        address = caller.address(db, body.contact)
    caller.runtime.turn_at(caller.tenant, address, Text(id=body.id, body=body.text, channel=channel_of(address)))
    with caller.runtime.database.read() as db:
        return Taken(contact=caller.contact(db, address).id)


@operation("GET", "/messages", "messages:read")
def list_messages(caller: Caller, query: EntryQuery) -> Page[Entry]:
    """List every contact's messages and what became of them, oldest first."""
    return _entries(caller, query, None, [event for event in declared(LedgerEvent) if event.startswith("message.")])


@operation("GET", "/contacts/{contact}/transcript", "messages:read")
def get_transcript(caller: Caller, contact: str, query: EntryQuery) -> Page[Entry]:
    """List all of a contact's ledger entries, oldest first."""
    with caller.runtime.database.read() as db:
        found = caller.contact(db, contact)
    return _entries(caller, query, found.id, [])


@operation("GET", "/photos/{photo}", "personal:read")
def get_photo(caller: Caller, photo: str) -> Response:
    """Get a photo that a client sent. Its id is in the entry `photo.stored`."""
    with caller.runtime.database.read() as db:
        found = photos.get(db, caller.business.id, photo)
    if found is None:
        raise ApiError(404, "photo", "There is no such photo")
    _record_view(caller, found.contact)
    return photo_file(found)


def _entries(caller: Caller, query: EntryQuery, contact: str | None, events: list[str]) -> Page[Entry]:
    business, after = caller.business, query.after(ROW_POSITION) or 0
    if query.unmasked:
        caller.needs("personal:read")
    with caller.runtime.database.read() as db:
        # One contact's entries commit in order. Among several, a cursor must not pass one that is on its way.
        through = None if contact else ledger_feed.settled_id(db, after)
        wanted = Filter({business.id: Period(query.since)}, [contact] if contact else None, events, through=through)
        chosen = Selection({business.id: business}, wanted)
        found = rows_after(db, chosen, after, query.limit + 1, masked=not query.unmasked)
    if query.unmasked:
        _record_view(caller, contact)
    return query.page(found, lambda row: row["id"], Entry.model_validate)


def _record_view(caller: Caller, contact: str | None) -> None:
    business, now = caller.business, caller.runtime.clock()
    caller.runtime.database.write(
        lambda db: business_chain.record(db, business, now, business_chain.VIEWED, {"by": caller.name}, about=contact)
    )
