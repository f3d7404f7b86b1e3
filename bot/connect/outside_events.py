"""Events that other systems raise. Each is accepted as a job, and then is a turn of its contact's."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from bot.booking import events, seats
from bot.connect.outside_values import for_flows
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.messaging.ledger_events import ledger_event
from storage import bookings, listings
from storage.jobs import LEASE, Job

RECEIVED = ledger_event("event.received", "Another system raised the event `name`, with its `data`.")


def outside_event_job(
    business: str, contact: str, now: datetime, *, name: str, data: Mapping[str, Any], by: str, booking: str | None
) -> Job:
    place = f"{time.time_ns():016x}{secrets.token_hex(4)}"  # Ids that sort in the order accepted.
    given = {"name": name, "data": dict(data), "by": by, "booking": booking}
    return Job(place, business, contact, _TAKE, now, payload={"place": place, "given": given})


def take_outside_event(conversation: Conversation, place: str, given: dict[str, Any], waited: bool = False) -> None:
    """Several workers may hold one contact's events, and an old ETA must not land on top of a new one.

    One that is early stands aside until the one before starts it or, should that turn fail, for a lease.
    """
    thread, contact = conversation.thread, conversation.contact
    other = listings.first_job(conversation.db, contact.id, _TAKE)
    if other and other.id < place:
        payload = {"place": place, "given": given, "waited": True}
        thread.new_jobs.append(Job(place, contact.business, contact.id, _TAKE, thread.now + LEASE, payload=payload))
        return
    if other and other.payload.get("waited"):
        thread.start(other)
    _raise(conversation, **given)


def _raise(conversation: Conversation, name: str, data: dict[str, Any], by: str, booking: str | None) -> None:
    row = bookings.get(conversation.db, booking) if booking else None
    if booking and (row is None or row.status != "confirmed"):
        conversation.record(RECEIVED, name=name, by=by, reason="dropped, since its booking was cancelled")
        return
    personal = {"data": data} if data else None
    conversation.record(RECEIVED, name=name, by=by, reference=row.reference if row else None, personal=personal)
    event = events.about(name, seats.visit(conversation, row)) if row else Event(name)
    values = {key: for_flows(conversation.business, value) for key, value in data.items()}
    conversation.emit(replace(event, values={**values, **event.values}))


_TAKE = errand(take_outside_event)
