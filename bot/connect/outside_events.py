"""Events that other systems raise. Each is accepted as a job, and then is a turn of its contact's."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from bot.booking import events, seats
from bot.connect.outside_values import for_flows
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.engine.inputs import errand
from bot.messaging.ledger_events import ledger_event
from storage import bookings, listings
from storage.jobs import Job

RECEIVED = ledger_event("event.received", "Another system raised the event `name`, with its `data`.")

_WHILE_AN_EARLIER_ONE_RUNS = timedelta(milliseconds=50)


def outside_event_job(
    business: str, contact: str, now: datetime, *, name: str, data: Mapping[str, Any], by: str, booking: str | None
) -> Job:
    place = f"{time.time_ns():016x}{secrets.token_hex(4)}"  # Ids that sort in the order accepted.
    payload = {"place": place, "name": name, "data": dict(data), "by": by, "booking": booking}
    return Job(place, business, contact, _RAISE, now, payload=payload)


def raise_outside_event(
    conversation: Conversation, place: str, name: str, data: dict[str, Any], by: str, booking: str | None
) -> None:
    db, contact = conversation.db, conversation.contact
    # Several workers may hold one contact's events, and an old ETA must not land on top of a new one.
    if listings.has_job(db, contact.id, _RAISE, before=place):
        due = conversation.now + _WHILE_AN_EARLIER_ONE_RUNS
        again = outside_event_job(contact.business, contact.id, due, name=name, data=data, by=by, booking=booking)
        conversation.thread.new_jobs.append(replace(again, id=place, payload=again.payload | {"place": place}))
        return
    row = bookings.get(db, booking) if booking else None
    if booking and (row is None or row.status != "confirmed"):
        conversation.record(RECEIVED, name=name, by=by, reason="dropped, since its booking was cancelled")
        return
    personal = {"data": data} if data else None
    conversation.record(RECEIVED, name=name, by=by, reference=row.reference if row else None, personal=personal)
    event = events.about(name, seats.visit(conversation, row)) if row else Event(name)
    values = {key: for_flows(conversation.business, value) for key, value in data.items()}
    conversation.emit(replace(event, values={**values, **event.values}))


_RAISE = errand(raise_outside_event)
