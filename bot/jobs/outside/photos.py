"""Fetching the photos that come with texts."""

from bot.engine.desk import Desk
from bot.engine.texts import FETCH_PHOTO
from bot.jobs.calls import call, finish
from bot.jobs.office import Office
from storage.jobs import Job


@call(FETCH_PHOTO)
def fetch_photo(office: Office, desk: Desk, job: Job) -> None:
    finish(office, desk, job)
