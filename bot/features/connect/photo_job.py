"""Keeping a copy of each photo that a client sends."""

from dataclasses import replace
from datetime import timedelta

from bot.channels import media
from bot.channels.exchanges import NoAnswer
from bot.engine.tenant import Tenant
from bot.engine.texts import FETCH_PHOTO
from bot.features.connect.photos import keep_photo, miss_photo
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs
from storage.jobs import Job

_WAITS = [timedelta(seconds=seconds) for seconds in (2, 10, 60, 600, 3600)]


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
            finish(runtime, tenant, job, lambda turn: miss_photo(turn, reason))
    else:
        finish(runtime, tenant, job, lambda turn: keep_photo(turn, url, media_type, content))
