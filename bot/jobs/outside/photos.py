"""Keeping a copy of each photo that a client sends."""

from dataclasses import replace
from datetime import timedelta

from bot.channels import media
from bot.channels.exchanges import NoAnswer
from bot.connect.photos import keep_photo, miss_photo
from bot.engine.desk import Desk
from bot.engine.texts import FETCH_PHOTO
from bot.jobs.calls import call, finish
from bot.office.office import Office
from storage import jobs
from storage.jobs import Job

_WAITS = [timedelta(seconds=seconds) for seconds in (2, 10, 60, 600, 3600)]


@call(FETCH_PHOTO)
def fetch_photo(office: Office, desk: Desk, job: Job) -> None:
    url, tries = job.payload["url"], job.payload.get("tries", 0)
    if office.is_practice:
        finish(office, desk, job)
        return
    try:
        media_type, content = media.fetch_photo(office.environment, job.business, url)
    except (NoAnswer, media.Unusable) as fault:
        if isinstance(fault, NoAnswer) and tries < len(_WAITS):
            again = replace(job, due=office.clock() + _WAITS[tries], payload=job.payload | {"tries": tries + 1})
            office.database.write(lambda db: jobs.save(db, again))
        else:
            reason = str(fault)
            finish(office, desk, job, lambda conversation: miss_photo(conversation, reason))
    else:
        finish(office, desk, job, lambda conversation: keep_photo(conversation, url, media_type, content))
