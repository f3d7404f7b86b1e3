"""The step that asks another system, and the job that makes the call.

A flow knows an endpoint only by name: its address is the operator's.
"""

import logging
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import to_json

from bot.business.spelling import parse_duration
from bot.channels.exchanges import NoAnswer, TimedOut, exchange, signed_headers
from bot.engine import stepping
from bot.engine.actions import Later, Outcome, action
from bot.engine.run import Value, stored_as
from bot.engine.tenant import Tenant
from bot.engine.texts import FETCH_PHOTO
from bot.engine.turn import FlowError, Turn
from bot.features.connect.outside_values import OutsideValues, for_flows, for_others
from bot.features.connect.webhooks import check_url
from bot.messaging.ledger_events import ledger_event
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs, listings, photos
from storage.jobs import LEASE, Job

log = logging.getLogger(__name__)

CALL_ENDPOINT = "call call_endpoint"
CALLED = ledger_event("endpoint.called", "A flow asked the `endpoint`, and got the `outcome`, perhaps for a `reason`.")
LONGEST_WAIT = timedelta(minutes=1)

# Two underscores together would reach into another business's settings.
_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_LARGEST_ANSWER = 1_000_000
_WHILE_A_PHOTO_COMES = timedelta(milliseconds=500)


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
    run, until = turn.acting, turn.now + _time_limit(within)
    values = {name: for_others(turn.evaluate(run, name)) for name in send.replace(",", " ").split()}
    place = turn.place_of(run)
    turn.transaction.start_job(
        CALL_ENDPOINT, endpoint=endpoint, values=values, run=run.id, until=until.timestamp(), place=place
    )
    return Later(until=until, otherwise="timed_out", answer=None)


def _time_limit(within: str) -> timedelta:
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


class _Failed(Exception):
    pass


@provider_job(CALL_ENDPOINT)
def make_call(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    """The call is made only once. A flow that wants another try goes back to its step."""
    now, until = runtime.clock(), datetime.fromtimestamp(job.payload["until"], UTC)

    def put_off(due: datetime) -> bool:
        return runtime.database.write(lambda db: jobs.save(db, replace(job, due=due)))

    if now >= until:
        _finish_as(runtime, tenant, job, "timed_out")
    elif runtime.is_practice:
        put_off(until)  # Meanwhile a line of the chat script may answer.
    elif (values := _with_photo_links(runtime, tenant, job)) is None:
        put_off(now + _WHILE_A_PHOTO_COMES)
    elif put_off(until + LEASE):
        try:
            response = _ask(runtime, job, values, until - now)
        except TimedOut:
            _finish_as(runtime, tenant, job, "timed_out")
        except (NoAnswer, _Failed) as fault:
            log.warning("The endpoint %s failed: %s", job.payload["endpoint"], fault, extra={"business": job.business})
            _finish_as(runtime, tenant, job, "failed", str(fault))
        else:
            finish(runtime, tenant, job, lambda turn: take_response(turn, job, response))


def _finish_as(runtime: Runtime, tenant: Tenant, job: Job, outcome: str, reason: str | None = None) -> None:
    finish(runtime, tenant, job, lambda turn: take_outcome(turn, job, Outcome(outcome), reason))


def _with_photo_links(runtime: Runtime, tenant: Tenant, job: Job) -> dict[str, Any] | None:
    """Swaps a provider's photo URLs, which need its credentials, for ours. Gives None while one is being fetched."""
    contact, values = job.contact or "", job.payload["values"]
    ids = {name: photos.id_of(contact, value) for name, value in values.items() if str(value).startswith("http")}
    with runtime.database.read() as db:
        is_fetching = listings.first_job(db, contact, FETCH_PHOTO) is not None
        stored = photos.stored_among(db, ids.values())
    if is_fetching and set(ids.values()) - stored.keys():
        return None
    return {**values, **{name: f"{tenant.public_url}/api/v1/photos/{id}" for name, id in ids.items() if id in stored}}


def _ask(runtime: Runtime, job: Job, values: dict[str, Any], patience: timedelta) -> Response:
    asked = job.payload
    about = {"business": job.business, "contact_id": job.contact, "endpoint": asked["endpoint"]}
    body = to_json(about | asked["place"] | {"values": values})
    url, headers = _url_and_headers(runtime, job, body)
    reply = exchange(url, headers, body, seconds=patience.total_seconds(), most_bytes=_LARGEST_ANSWER)
    if not reply.is_success:
        raise _Failed(f"HTTP {reply.status}")
    if reply.body is None:
        raise _Failed("its answer is over the limit of 1 MB")
    try:
        return Response.model_validate_json(reply.body)
    except ValidationError as error:
        first = error.errors()[0]
        raise _Failed(f"its answer's {next(iter(first['loc']), 'body')} is wrong: {first['msg']}") from None


def _url_and_headers(runtime: Runtime, job: Job, body: bytes) -> tuple[str, dict[str, str]]:
    name = f"TEXTDESK_ENDPOINT_{job.payload['endpoint'].upper()}"
    url, secret, token = (runtime.environment.get(f"{name}_{end}", job.business) for end in ("URL", "SECRET", "TOKEN"))
    if url is None:
        raise _Failed(f"{name}_URL is not set")
    try:
        check_url(url)
    except ValueError as error:
        raise _Failed(f"{name}_URL is wrong: {error}") from None
    headers = {"Content-Type": "application/json", "webhook-id": job.id}
    try:
        headers |= signed_headers(secret, job.id, runtime.clock(), body) if secret else {}
    except ValueError:
        raise _Failed(f"{name}_SECRET must be whsec_ and then base64") from None
    return url, headers | ({"Authorization": f"Bearer {token}"} if token else {})
