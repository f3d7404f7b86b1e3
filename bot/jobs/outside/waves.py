"""The job that sends a wave of invitations."""

from bot.engine.desk import Desk
from bot.field.waves import SEND_WAVE, send_some
from bot.jobs.calls import call
from bot.office.office import Office
from storage.jobs import Job


@call(SEND_WAVE)
def send_wave(office: Office, desk: Desk, job: Job) -> None:
    office.database.write(lambda db: send_some(db, desk.business, job, office.clock()))
