"""The job that sends a wave of invitations."""

from bot.engine.tenant import Tenant
from bot.features.field.waves import SEND_WAVE, send_some
from bot.runtime.job_kinds import provider_job
from bot.runtime.runtime import Runtime
from storage.jobs import Job


@provider_job(SEND_WAVE)
def send_wave(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    runtime.database.write(lambda db: send_some(db, tenant.business, job, runtime.clock()))
