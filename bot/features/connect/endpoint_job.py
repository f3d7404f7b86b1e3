"""Calling the endpoints that flows ask."""

import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from bot.channels.exchanges import NoAnswer, TimedOut, exchange, signed_headers
from bot.engine.actions import Outcome
from bot.engine.tenant import Tenant
from bot.engine.texts import FETCH_PHOTO
from bot.features.connect.endpoints import CALL_ENDPOINT, Response, take_outcome, take_response
from bot.features.connect.webhooks import check_url
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs, listings, photos
from storage.jobs import LEASE, Job

log = logging.getLogger(__name__)

_LARGEST_ANSWER = 1_000_000
_WHILE_A_PHOTO_COMES = timedelta(milliseconds=500)


class _Failed(Exception):
    pass


@provider_job(CALL_ENDPOINT)
def call_endpoint(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    """Once: a flow that wants another try goes back to its step."""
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
            response = _ask(runtime, tenant, job, values, until - now)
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
    """A provider's URL is no use without its credentials. None while one of the client's photos is being fetched."""
    contact, values = job.contact or "", job.payload["values"]
    ids = {name: photos.id_of(contact, value) for name, value in values.items() if str(value).startswith("http")}
    with runtime.database.read() as db:
        is_fetching = listings.first_job(db, contact, FETCH_PHOTO) is not None
        stored = photos.stored_among(db, ids.values())
    if is_fetching and set(ids.values()) - stored.keys():
        return None
    return {**values, **{name: f"{tenant.public_url}/api/v1/photos/{id}" for name, id in ids.items() if id in stored}}


def _ask(runtime: Runtime, tenant: Tenant, job: Job, values: dict[str, Any], patience: timedelta) -> Response:
    asked = job.payload
    about = {"business": job.business, "contact_id": job.contact, "endpoint": asked["endpoint"]}
    body = to_json(about | asked["place"] | {"values": values})
    url, headers = _addressed(runtime, job, body)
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


def _addressed(runtime: Runtime, job: Job, body: bytes) -> tuple[str, dict[str, str]]:
    name = f"TEXTDESK_ENDPOINT_{job.payload['endpoint'].upper()}"
    url, secret, token = (
        runtime.environment.get(f"{name}_{part}", job.business) for part in ("URL", "SECRET", "TOKEN")
    )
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
