"""The calls to Slack that are not sends."""

from dataclasses import replace
from datetime import timedelta

from bot.channels.channel import Undelivered
from bot.engine.desk import Desk
from bot.jobs.calls import call, chore, finish
from bot.messaging import problems
from bot.messaging.outbox import CLOSE_CARD
from bot.office.office import Office
from bot.office.slack import arrivals
from bot.office.slack.people import slack_for
from bot.office.slack.socket_health import SOCKET_DOWN
from storage import jobs, ledger
from storage.jobs import Job

_MOST_TRIES = 5


@call(arrivals.LOOK_UP)
def look_members_up(office: Office, desk: Desk, job: Job) -> None:
    arrivals.take_those_in_line(office, desk, job.contact or "")


@call(CLOSE_CARD)
def close_card(office: Office, desk: Desk, job: Job) -> None:
    """A card that cannot be rewritten does no harm: its buttons only earn a polite answer."""
    with office.database.read() as db:
        sent = ledger.from_source(db, job.contact or "", job.payload["message"])
    if sent and sent.personal and not office.is_practice:
        chosen = f"\n✓ {job.payload['chosen']}" if job.payload["chosen"] else ""
        try:
            slack_for(office, desk).rewrite(job.payload["message"], sent.personal["text"] + chosen)
        except Undelivered as failure:
            if failure.retry_after:
                later = replace(job, due=office.clock() + failure.retry_after)
                office.database.write(lambda db: jobs.save(db, later))
                return
            if failure.trouble in ("busy", "unknown") and job.claim < _MOST_TRIES:
                return
    finish(office, desk, job)


@chore(every=timedelta(minutes=5))
def forget_an_unused_socket(office: Office, desk: Desk) -> None:
    """Once Socket Mode is given up, no socket is left to clear its own failure."""
    if not office.environment.get("SLACK_APP_TOKEN", desk.business.id):
        office.database.write(lambda db: problems.clear(db, desk.business.id, SOCKET_DOWN))
