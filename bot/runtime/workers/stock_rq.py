"""The function that each RQ job names, so that a stock `rq worker` with the server's settings can run it."""

from functools import cache

from bot.environment import Environment
from bot.runtime.runtime import Runtime
from bot.runtime.startup import open_runtime, without_workers
from bot.runtime.workers.rq_queues import run_once
from storage.jobs import Ticket


def run_ticket(job: str, claim: int, kind: str, business: str) -> None:
    run_once(_runtime(), Ticket(job, claim, kind, business))


@cache
def _runtime() -> Runtime:
    return without_workers(open_runtime([], Environment()))
