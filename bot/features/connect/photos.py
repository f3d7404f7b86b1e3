"""Fetching each photo that a client sends, and keeping a copy."""

from dataclasses import replace
from datetime import timedelta

from bot.channels import media
from bot.channels.exchanges import NoAnswer
from bot.engine.tenant import Tenant
from bot.engine.texts import FETCH_PHOTO
from bot.engine.turn import Turn
from bot.messaging.ledger_events import ledger_event
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs, photos
from storage.jobs import Job
from storage.photos import Photo

STORED = ledger_event("photo.stored", "A copy of a photo that the client sent is kept, under the id `photo`.")
MISSED = ledger_event("photo.missed", "What the client attached was not kept, for `reason`.")
_WAITS = [timedelta(seconds=seconds) for seconds in (2, 10, 60, 600, 3600)]


def _keep_photo(turn: Turn, url: str, media_type: str, content: bytes) -> None:
    contact = turn.contact
    id = photos.id_of(contact.id, url)
    if not photos.stored_among(turn.db, [id]):
        photos.add(turn.db, Photo(id, contact.business, contact.id, turn.now, media_type, content))
        turn.record(STORED, photo=id, media_type=media_type, bytes=len(content))


def _miss_photo(turn: Turn, reason: str) -> None:
    turn.record(MISSED, reason=reason)
    turn.transaction.tell_staff(f"what they attached could not be kept: {reason}")


@provider_job(FETCH_PHOTO)
def fetch_photo(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    url, tries = job.payload["url"], job.payload.get("tries", 0)
    if runtime.is_practice:
        finish(runtime, tenant, job)
        return
    try:
        media_type, content = media.fetch_photo(runtime.environment, job.business, url)
    except (NoAnswer, media.Unusable) as fault:
        if isinstance(fault, NoAnswer) and tries < len(_WAITS):
            again = replace(job, due=runtime.clock() + _WAITS[tries], payload=job.payload | {"tries": tries + 1})
            runtime.database.write(lambda db: jobs.save(db, again))
        else:
            reason = str(fault)
            finish(runtime, tenant, job, lambda turn: _miss_photo(turn, reason))
    else:
        finish(runtime, tenant, job, lambda turn: _keep_photo(turn, url, media_type, content))
