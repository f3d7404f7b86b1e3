"""Starting and advancing flows."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any, Self, get_args

from pydantic import ConfigDict, Field, model_validator

from bot.engine.actions import Action
from bot.engine.turn import ALWAYS_KNOWN
from bot.features.connect.event_data import FLOWS_OWN, data_faults
from bot.features.connect.outside_events import outside_event_job
from bot.features.connect.outside_values import OutsideValues, read_time
from bot.features.field.disruptions import close_unbooked_span
from bot.features.general import groups
from bot.messaging.transaction import ContactTransaction
from bot.refusal import Refusal
from bot.registry import declared
from bot.suggestions import did_you_mean
from bot.web.api.caller import Caller
from bot.web.api.operations import operation
from bot.web.api.resources.schedule import Span, booking_named
from bot.web.api.shapes import ApiError, Line, Problem, Shape
from storage import jobs, listings
from storage.database import Connection

# Actions count on these being what they made, so text from outside must not stand in for one.
_ENGINES_OWN = {"booking", *ALWAYS_KNOWN} | {
    name
    for action in declared(Action).values()
    for name, kind in action.provides.items()
    if any(map(is_dataclass, (kind, *get_args(kind))))
}


class Target(Shape):
    """Exactly one of these."""

    model_config = ConfigDict(json_schema_extra={"minProperties": 1})

    contact: Line | None = Field(
        default=None, description="A contact's id or address. A new phone number becomes a contact."
    )
    booking: Line | None = Field(default=None, description="A booking's reference.")
    bookings: Span | None = Field(
        default=None, description="Every confirmed booking that overlaps the span. Flows get it as `since` and `until`."
    )
    group: Line | None = Field(default=None, description="Every member of a group in business.yaml.")

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if sum(given is not None for given in vars(self).values()) != 1:
            raise Refusal("Give exactly one of contact, booking, bookings and group")
        return self


class NewEvent(Shape):
    event: Line = Field(description="One that a flow lists under `outside_events`.")
    to: Target
    data: OutsideValues = Field(
        default={}, description="Values for the flow. Text like 2027-03-10T18:00:00-05:00 becomes a time."
    )


class Accepted(Shape):
    reached: int = Field(description="How many contacts or bookings it was queued for.")


class EventType(Shape):
    event: str
    needs: list[str] = Field(
        description="The values that `data` must bring. `booking` comes from aiming it at bookings."
    )


class EventTypes(Shape):
    items: list[EventType]


@operation("GET", "/event-types", "events:write")
def list_event_types(caller: Caller) -> EventTypes:
    """List the events that this business's flows take."""
    declared = sorted(caller.tenant.dialogue.outside_events.items())
    return EventTypes(items=[EventType(event=name, needs=list(needs)) for name, needs in declared])


@operation("POST", "/events", "events:write", 202)
def raise_event(caller: Caller, body: NewEvent) -> Accepted:
    """Start or advance flows.

    The event is stored before it is answered. One contact's events are handled in the order accepted.
    """

    def accept(db: Connection) -> Accepted:
        data, now = _checked_data(caller, body), caller.runtime.clock()
        new = [
            outside_event_job(caller.business.id, contact, now, name=body.event, data=data, by=caller.name, booking=row)
            for contact, row in _reached(caller, db, body.to)
        ]
        jobs.add(db, new)
        if (span := body.to.bookings) and not new:
            until = read_time(str(data["until"])) or span.until
            close_unbooked_span(db, caller.business, body.event, span.since, until, span.staff, span.service)
        return Accepted(reached=len(new))

    return caller.commit(accept)


def _checked_data(caller: Caller, body: NewEvent) -> dict[str, Any]:
    declared = caller.tenant.dialogue.outside_events
    if body.event not in declared:
        hint = did_you_mean(body.event, declared) if declared else "List it under outside_events in a flow"
        raise ApiError(422, "event", f"No flow takes this event. {hint}")
    data = {name: value for name, value in body.data.items() if value is not None}
    if body.to.bookings:
        data.setdefault("since", body.to.bookings.since.isoformat())
        data.setdefault("until", body.to.bookings.until.isoformat())
    if problems := list(_problems(caller, body, data)):
        raise ApiError(422, problems[0].field, problems[0].message, *problems[1:])
    return data


def _problems(caller: Caller, body: NewEvent, data: dict[str, Any]) -> Iterator[Problem]:
    needs = caller.tenant.dialogue.outside_events[body.event]
    if "booking" in needs and not (body.to.booking or body.to.bookings):
        yield Problem(field="to", message="This event is about a booking. Give booking or bookings")
    taken = {name: FLOWS_OWN for name in data if name in _ENGINES_OWN and name not in needs}
    for name, message in (data_faults(caller.tenant, body.event, data) | taken).items():
        yield Problem(field=f"data.{name}", message=message)


def _reached(caller: Caller, db: Connection, to: Target) -> list[tuple[str, str | None]]:
    """Gives each contact's id, with the booking's if there is one."""
    business, now = caller.business, caller.runtime.clock()
    if to.booking:
        row = booking_named(caller, db, to.booking, "to.booking", confirmed=True)
        return [(row.contact, row.id)]
    if span := to.bookings:
        wanted = span.filters(db, business, "to.bookings.") | {"status": "confirmed"}
        rows = listings.bookings_during(db, business.id, span.since, span.until, wanted)
        return [(row.contact, row.id) for row in rows]
    if to.group:
        if to.group not in business.group_names:
            raise ApiError(422, "to.group", f"There is no such group. {did_you_mean(to.group, business.group_names)}")
        return [(member, None) for member in groups.members(db, business, to.group, now)]
    address = caller.address(db, to.contact or "", "to.contact")
    # A known contact is not locked, so that an event never waits for their turn.
    known = listings.contact_id_at(db, business.id, address)
    return [(known or ContactTransaction.at_address(db, business, address, now).contact.id, None)]
