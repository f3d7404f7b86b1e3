"""Script lines that stand in for other systems, which a rehearsal never calls: endpoints, events and calendar feeds."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from bot.business.spelling import parse_date, parse_span
from bot.engine.actions import Outcome
from bot.engine.inputs import Act
from bot.engine.turn import Turn
from bot.features.connect.endpoints import CALL_ENDPOINT, Response, take_outcome, take_response
from bot.features.connect.event_data import data_faults
from bot.features.connect.outside_events import outside_event_job
from bot.features.team import calendars
from bot.features.team.ranking import stretch_on
from bot.refusal import Refusal
from bot.rehearsal.script import script_line, words_in
from bot.rehearsal.stage import Stage
from bot.runtime.job_kinds import finish
from bot.suggestions import did_you_mean
from storage import bookings, contacts, jobs, preferences
from storage.jobs import Job


@script_line(r"endpoint (\S+) answers (yes|no)((?: [^\s=]+=.*)?)")
def answers(stage: Stage, endpoint: str, outcome: str, pairs: str) -> None:
    call, values = _waiting_call(stage, endpoint), _values_in(pairs)
    text, typed = values.pop("text", None), {name: _typed(value) for name, value in values.items()}
    try:
        response = Response.model_validate({"outcome": outcome, "text": text, "values": typed})
    except ValidationError as error:
        raise Refusal(f"no endpoint could answer that: {error.errors()[0]['msg']}") from None
    finish(stage.runtime, stage.tenant, call, lambda turn: take_response(turn, call, response))


@script_line(r"endpoint (\S+) fails")
def fails(stage: Stage, endpoint: str) -> None:
    call = _waiting_call(stage, endpoint)
    finish(stage.runtime, stage.tenant, call, lambda turn: take_outcome(turn, call, Outcome("failed")))


def _typed(written: str) -> Any:
    """Gives a number, true or false, as it would come in JSON."""
    with suppress(ValueError):
        return from_json(written, allow_inf_nan=False)
    return written


def _waiting_call(stage: Stage, endpoint: str) -> Job:
    with stage.runtime.database.read() as db:
        calls = [job for contact in list(contacts.each(db)) for job in jobs.lock_for(db, contact.id, CALL_ENDPOINT)]
    if calls := [job for job in calls if job.payload["endpoint"] == endpoint]:
        return min(calls, key=lambda job: job.payload["until"])
    raise Refusal(f"no flow is waiting for the endpoint '{endpoint}'. Put this line after the step that calls it")


@script_line(r"event (\S+) (\S+)((?: [^\s=]+=.*)?)")
def outside_event(stage: Stage, name: str, event: str, data: str) -> None:
    declared = stage.tenant.dialogue.outside_events
    if event not in declared:
        raise Refusal(f"no flow has '{event}' under 'outside_events:'. {did_you_mean(event, declared)}")
    values = _values_in(data)
    if faults := data_faults(stage.tenant, event, values):
        raise Refusal(". ".join(f"{name}=...: {fault}" for name, fault in faults.items()))
    business, now, database = stage.tenant.business, stage.now, stage.runtime.database
    stage.runtime.turn_at(stage.tenant, stage.address_of(name), Act(lambda turn: None))
    contact = stage.contact_of(name)
    with database.read() as db:
        rows = bookings.confirmed_for(db, contact, now - timedelta(days=1), now + business.book_within)
    booking = next((row.id for row in rows if row.finish > now), None) if "booking" in declared[event] else None
    if "booking" in declared[event] and not booking:
        raise Refusal(f"'{event}' is about a booking, and {name} has none that is not over")
    job = outside_event_job(business.id, contact, now, name=event, data=values, by="script", booking=booking)
    database.write(lambda db: jobs.add(db, [job]))


@script_line(r"calendar (\S+) (?:free|(broken)|busy (\S+) (\S+))")
def calendar(stage: Stage, name: str, broken: str | None, day: str | None, hours: str | None) -> None:
    busy = (parse_date(day), parse_span(hours)) if day else None

    def give_feed(turn: Turn) -> None:
        own = preferences.of(turn.db, turn.contact.id)
        own.feed, own.feed_tried, own.feed_fault = f"https://calendar.example/{name}.ics", None, None
        preferences.save(turn.db, own)
        if not broken:
            stretches = [*own.busy, list(stretch_on(*busy, turn.business.timezone))] if busy else []
            calendars.note_busy_times(turn, own.feed, stretches)

    stage.runtime.turn_at(stage.tenant, stage.address_of(name), Act(give_feed))


def _values_in(pairs: str) -> dict[str, str]:
    return dict(pair.partition("=")[::2] for pair in words_in(pairs))
