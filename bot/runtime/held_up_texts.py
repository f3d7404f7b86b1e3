"""Turns that another transaction's locks hold up. They are put off, so that they hold up nobody else."""

import logging
from dataclasses import asdict, replace
from datetime import UTC, datetime

from pydantic import TypeAdapter

from bot.engine.tenant import Tenant
from bot.engine.texts import Text
from bot.messaging.card_numbers import without_cards
from bot.runtime.job_kinds import AFTER_A_LOCK, finish, provider_job, put_off_if_locked
from bot.runtime.runtime import Runtime
from storage import jobs
from storage.database import UNAVAILABLE, is_locked
from storage.jobs import Job

log = logging.getLogger(__name__)

TAKE_TEXT = "call take_held_up_text"

_TEXT = TypeAdapter(Text)


def take_or_keep(runtime: Runtime, tenant: Tenant, address: str, text: Text, arrived: datetime) -> None:
    """Either way the text is stored, and can be acknowledged."""
    try:
        runtime.take_text(tenant, address, text, arrived)
    except UNAVAILABLE as error:
        if not is_locked(error):
            raise
        _keep(runtime, tenant.business.id, address, text, arrived)


def _keep(runtime: Runtime, business: str, address: str, text: Text, arrived: datetime) -> None:
    kept = replace(text, body=without_cards(text.body).replace("\0", ""))
    payload = {"address": address, "text": asdict(kept), "arrived": arrived.timestamp()}
    # It names no contact, whose row may be the one that is locked.
    job = Job(jobs.new_id(), business, None, TAKE_TEXT, arrived + AFTER_A_LOCK, payload=payload)
    runtime.database.write(lambda db: jobs.add(db, [job]))
    log.warning("A text is kept for later, because another transaction holds a lock", extra={"business": business})


@provider_job(TAKE_TEXT)
def take_kept_text(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    text, arrived = _TEXT.validate_python(job.payload["text"]), datetime.fromtimestamp(job.payload["arrived"], UTC)
    with put_off_if_locked(runtime, job):
        runtime.take_text(tenant, job.payload["address"], text, arrived)
        finish(runtime, tenant, job)
