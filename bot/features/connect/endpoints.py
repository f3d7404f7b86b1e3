"""The step that asks another system. A flow knows an endpoint only by name: its address is the operator's."""

import re
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.business.spelling import parse_duration
from bot.engine import stepping
from bot.engine.actions import Later, Outcome, action
from bot.engine.run import Value, stored_as
from bot.engine.turn import FlowError, Turn
from bot.features.connect.outside_values import OutsideValues, for_flows, for_others
from bot.messaging.ledger_events import ledger_event
from storage.jobs import Job

CALL_ENDPOINT = "call call_endpoint"
CALLED = ledger_event("endpoint.called", "A flow asked the `endpoint`, and got the `outcome`, perhaps for a `reason`.")
LONGEST_WAIT = timedelta(minutes=1)

# Two underscores together would reach into another business's settings.
_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")


class Response(BaseModel):
    """What an endpoint sends back."""

    model_config = ConfigDict(defer_build=True)

    outcome: Literal["yes", "no"]
    text: str | None = Field(None, max_length=1000, pattern=r"^[^\x00]*$")
    values: OutsideValues = {}


@stored_as("EndpointAnswer")
@dataclass(frozen=True, slots=True)
class EndpointAnswer:
    text: str = ""
    values: dict[str, Value] = field(default_factory=dict)


@action("yes", "no", "timed_out", "failed", provides={"answer": EndpointAnswer})
def call_endpoint(turn: Turn, endpoint: str, send: str = "", within: str = "30 seconds") -> Outcome:
    """Post the values named in `send` to an endpoint in the operator's settings, and wait for its answer."""
    assert turn.acting
    if not _NAME.fullmatch(endpoint):
        raise FlowError("an endpoint's name is small letters and digits, like vet_check")
    run, until = turn.acting, turn.now + _patience(within)
    values = {name: for_others(turn.evaluate(run, name)) for name in send.replace(",", " ").split()}
    place = turn.place_of(run)
    turn.transaction.start_job(
        CALL_ENDPOINT, endpoint=endpoint, values=values, run=run.id, until=until.timestamp(), place=place
    )
    return Later(until=until, otherwise="timed_out", answer=None)


def _patience(within: str) -> timedelta:
    try:
        length = parse_duration(within)
    except ValueError:
        raise FlowError("'within' is a length of time, like 30 seconds") from None
    if not timedelta() < length <= LONGEST_WAIT:
        raise FlowError("'within' is up to 1 minute. A slower system can answer with an event")
    return length


def take_response(turn: Turn, call: Job, response: Response) -> None:
    values = {name: for_flows(turn.business, value) for name, value in response.values.items()}
    take_outcome(turn, call, Outcome(response.outcome, answer=EndpointAnswer(response.text or "", values)))


def take_outcome(turn: Turn, call: Job, outcome: Outcome, reason: str | None = None) -> None:
    asked = call.payload
    if turn.now.timestamp() >= asked["until"]:
        outcome, reason = Outcome("timed_out"), None
    turn.record(CALLED, endpoint=asked["endpoint"], outcome=outcome.name, reason=reason, **asked["place"])
    # The run may have given up on this call, and be waiting for another.
    for run in turn.with_status("awaiting"):
        if run.id == asked["run"] and run.wake_at and run.wake_at.timestamp() == asked["until"]:
            stepping.resume(turn, run.id, outcome)
