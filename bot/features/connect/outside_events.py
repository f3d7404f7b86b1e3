"""Events that other systems raise. Each is accepted as a job, and then is a turn of its contact's."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from bot.engine.actions import Event
from bot.engine.inputs import turn_job
from bot.engine.turn import Turn
from bot.features.booking import events, seats
from bot.features.connect.outside_values import for_flows
from bot.messaging.ledger_events import ledger_event
from storage import bookings, listings
from storage.jobs import LEASE, Job

RECEIVED = ledger_event("event.received", "Another system raised the event `name`, with its `data`.")
_TAKE = "take_outside_event"


def outside_event_job(
    business: str, contact: str, now: datetime, *, name: str, data: Mapping[str, Any], by: str, booking: str | None
) -> Job:
    place = f"{time.time_ns():016x}{secrets.token_hex(4)}"  # Ids that sort in the order accepted.
    given = {"name": name, "data": dict(data), "by": by, "booking": booking}
    return Job(place, business, contact, _TAKE, now, payload={"place": place, "given": given})


@turn_job(_TAKE)
def take_outside_event(turn: Turn, place: str, given: dict[str, Any], waited: bool = False) -> None:
    """Several workers may hold one contact's events, and an old ETA must not land on top of a new one.

    One that is early stands aside until the one before starts it or, should that turn fail, for a lease.
    """
    transaction, contact = turn.transaction, turn.contact
    other = listings.first_job(turn.db, contact.id, _TAKE)
    if other and other.id < place:
        payload = {"place": place, "given": given, "waited": True}
        transaction.new_jobs.append(Job(place, contact.business, contact.id, _TAKE, turn.now + LEASE, payload=payload))
        return
    if other and other.payload.get("waited"):
        transaction.start(other)
    _raise(turn, **given)


def _raise(turn: Turn, name: str, data: dict[str, Any], by: str, booking: str | None) -> None:
    row = bookings.get(turn.db, booking) if booking else None
    if booking and (row is None or row.status != "confirmed"):
        turn.record(RECEIVED, name=name, by=by, reason="dropped, since its booking was cancelled")
        return
    personal = {"data": data} if data else None
    turn.record(RECEIVED, name=name, by=by, reference=row.reference if row else None, personal=personal)
    event = events.about(name, seats.visit(turn, row)) if row else Event(name)
    values = {key: for_flows(turn.business, value) for key, value in data.items()}
    turn.emit(replace(event, values={**values, **event.values}))
