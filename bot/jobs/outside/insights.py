"""Keeping the counts behind Insights up to date."""

from datetime import timedelta

from bot.engine.desk import Desk
from bot.insights import counting
from bot.jobs.calls import chore
from bot.jobs.office import Office


@chore(every=timedelta(minutes=5))
def count_the_ledger(office: Office, desk: Desk) -> None:
    counting.count_all(office.database, desk)
