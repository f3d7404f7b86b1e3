"""Calls to Slack, other than sending."""

from bot.engine.desk import Desk
from bot.jobs.calls import call, finish
from bot.jobs.office import Office
from bot.messaging.outbox import CLOSE_CARD
from storage.jobs import Job


@call(CLOSE_CARD)
def close_card(office: Office, desk: Desk, job: Job) -> None:
    finish(office, desk, job)
