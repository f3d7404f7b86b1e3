"""The calls to Slack that are not sends."""

from dataclasses import replace
from datetime import timedelta

from bot.channels.channel import Undelivered
from bot.channels.slack import arrivals
from bot.channels.slack.people import slack_for
from bot.channels.slack.socket_health import SOCKET_DOWN
from bot.engine.tenant import Tenant
from bot.messaging import problems
from bot.messaging.outbox import CLOSE_CARD
from bot.runtime.job_kinds import finish, periodic_job, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs, ledger
from storage.jobs import Job

_MOST_TRIES = 5


@provider_job(arrivals.LOOK_UP)
def look_members_up(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    arrivals.take_those_in_line(runtime, tenant, job.contact or "")


@provider_job(CLOSE_CARD)
def close_card(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    """A card that cannot be rewritten does no harm: its buttons only earn a polite answer."""
    with runtime.database.read() as db:
        sent = ledger.from_source(db, job.contact or "", job.payload["message"])
    if sent and sent.personal and not runtime.is_practice:
        chosen = f"\n✓ {job.payload['chosen']}" if job.payload["chosen"] else ""
        try:
            slack_for(runtime, tenant).rewrite(job.payload["message"], sent.personal["text"] + chosen)
        except Undelivered as failure:
            if failure.retry_after:
                later = replace(job, due=runtime.clock() + failure.retry_after)
                runtime.database.write(lambda db: jobs.save(db, later))
                return
            if failure.trouble in ("busy", "unknown") and job.claim < _MOST_TRIES:
                return
    finish(runtime, tenant, job)


@periodic_job("call chore forget_an_unused_socket", every=timedelta(minutes=5))
def forget_an_unused_socket(runtime: Runtime, tenant: Tenant) -> None:
    """Once Socket Mode is given up, no socket is left to clear its own failure."""
    if not runtime.environment.get("SLACK_APP_TOKEN", tenant.business.id):
        runtime.database.write(lambda db: problems.clear(db, tenant.business.id, SOCKET_DOWN))
