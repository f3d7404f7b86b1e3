"""Script lines that stand in for an endpoint."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from bot.engine.actions import Outcome
from bot.features.connect.endpoints import CALL_ENDPOINT, Response, take_outcome, take_response
from bot.refusal import Refusal
from bot.rehearsal.script import script_line, words_in
from bot.rehearsal.stage import Stage
from bot.runtime.job_kinds import finish
from storage import contacts, jobs
from storage.jobs import Job


@script_line(r"endpoint (\S+) answers (yes|no)((?: [^\s=]+=.*)?)")
def answers(stage: Stage, endpoint: str, outcome: str, pairs: str) -> None:
    call, values = _waiting_call(stage, endpoint), dict(pair.partition("=")[::2] for pair in words_in(pairs))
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
