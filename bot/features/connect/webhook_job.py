"""Posting ledger entries to webhooks.

A webhook's one job queues new entries and posts those that are due, so a dead receiver ties up a single sender.
"""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from pydantic_core import from_json, to_json

from bot.channels.exchanges import NoAnswer, exchange, signed_headers
from bot.engine.tenant import Tenant
from bot.features.connect.webhooks import FEED_WEBHOOK, secret_of, wants
from bot.features.records.rows import rows_after
from bot.features.records.selection import Selection
from bot.messaging import problems
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs, ledger_feed, webhooks
from storage.database import Connection
from storage.jobs import LEASE, Job
from storage.ledger_search import Filter, Period
from storage.problems import names as open_problems
from storage.webhooks import Delivery, Webhook

log = logging.getLogger(__name__)

# The waits between tries add up to a little over 24 hours.
_WAITS = [timedelta(minutes=minutes) for minutes in (0.1, 1, 5, 30, 60, 120, 240, 240, 240, 240, 270)]
_WHEN_IDLE = timedelta(seconds=1)
_TIME_LIMIT = timedelta(seconds=15)
_SECONDS_AT_A_STRETCH = 2
_AT_ONCE = 16
_LOOKED_AT = 1000


@provider_job(FEED_WEBHOOK)
def feed_webhook(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    with runtime.database.read() as db:
        webhook = webhooks.get(db, job.payload["webhook"])
    if webhook is None or runtime.is_practice:
        finish(runtime, tenant, job)
        return
    is_behind, began = _queue_new_entries(runtime, webhook), time.monotonic()
    while (due := _next_round(runtime, webhook)) and time.monotonic() - began < _SECONDS_AT_A_STRETCH:
        if not _reschedule(runtime, job, _TIME_LIMIT + LEASE):
            return
        _post_round(runtime, tenant, webhook, due)
    _reschedule(runtime, job, timedelta() if due or is_behind else _WHEN_IDLE)


def _reschedule(runtime: Runtime, job: Job, after: timedelta) -> bool:
    """Gives False if another worker has taken the job over."""
    return runtime.database.write(lambda db: jobs.save(db, replace(job, due=runtime.clock() + after)))


def _queue_new_entries(runtime: Runtime, webhook: Webhook) -> bool:
    """Queues a batch of the ledger's new entries, and says whether there are more."""
    with runtime.database.read() as db:
        new = ledger_feed.headings(db, webhook.queued_to, ledger_feed.settled_id(db, webhook.queued_to), _LOOKED_AT)
    wanted = [entry for entry in new if entry.business == webhook.business and wants(webhook, entry.event)]

    def queue(db: Connection) -> None:
        current, now = webhooks.lock(db, webhook.id), runtime.clock()
        if current and current.queued_to == webhook.queued_to:
            webhooks.queue(db, [Delivery(webhook.id, each.id, each.business, each.contact, now) for each in wanted])
            webhooks.save(db, replace(current, queued_to=new[-1].id))

    if new:
        runtime.database.write(queue)
    return len(new) == _LOOKED_AT


def _next_round(runtime: Runtime, webhook: Webhook) -> list[Delivery]:
    """Takes only each contact's first delivery, so that a receiver that is up hears of their entries in order."""
    first: dict[str, Delivery] = {}
    with runtime.database.read() as db:
        for delivery in webhooks.due(db, webhook.id, runtime.clock(), 8 * _AT_ONCE):
            first.setdefault(delivery.contact, delivery)
    return list(first.values())[:_AT_ONCE]


def _post_round(runtime: Runtime, tenant: Tenant, webhook: Webhook, due: list[Delivery]) -> None:
    with runtime.database.read() as db:
        secret, bodies = secret_of(db, webhook), [_body(db, tenant, webhook, delivery) for delivery in due]
    with ThreadPoolExecutor(len(due), "webhook") as posters:
        faults = list(posters.map(partial(_post, webhook, secret, runtime.clock()), due, bodies))
    failed = [delivery for delivery, fault in zip(due, faults, strict=True) if fault]
    again = [delivery for delivery in failed if delivery.tries < len(_WAITS)]
    lost = [body for each, body in zip(due, bodies, strict=True) if body and each in failed and each not in again]
    fault = next(filter(None, faults), None)

    def settle(db: Connection) -> None:
        if current := webhooks.lock(db, webhook.id):
            for delivery in again:
                webhooks.put_off(db, delivery, runtime.clock() + _WAITS[delivery.tries])
            webhooks.close(db, webhook.id, [delivery.entry for delivery in due if delivery not in again])
            webhooks.save(db, replace(current, given_up=current.given_up + len(lost), last_fault=fault))
            if lost:
                _tell_staff(db, webhook, fault, lost, runtime.clock())

    runtime.database.write(settle)
    about = {"business": webhook.business}
    if lost:
        log.error("Webhook %s has failed for 24 hours (%s). Given up: %d", webhook.id, fault, len(lost), extra=about)
    elif fault and not webhook.last_fault:
        log.warning("Webhook %s failed (%s), and will be tried again", webhook.id, fault, extra=about)
    webhook.last_fault = fault


def _tell_staff(db: Connection, webhook: Webhook, fault: str | None, lost: list[bytes], now: datetime) -> None:
    """A notice that is still open is left as it is, since it has the day of the first entry that was lost."""
    name = f"webhook {webhook.id}"
    if name not in open_problems(db, webhook.business, now):
        first = min(datetime.fromisoformat(from_json(body)["timestamp"]) for body in lost)
        description = (
            f"Webhook {webhook.id} has failed for 24 hours ({fault}), so its receiver is missing entries from "
            f"{first:%Y-%m-%d} on. Run 'textdesk webhooks list' to see which it is. Once it is mended, catch up "
            "through the API: GET /api/v1/contacts, then GET /api/v1/contacts/{contact}/transcript for each."
        )
        problems.report(db, webhook.business, name, description, now)


def _body(db: Connection, tenant: Tenant, webhook: Webhook, delivery: Delivery) -> bytes | None:
    """The entry is read afresh for each try, so that nothing erased meanwhile is sent. Gives None if it was purged."""
    wanted = Filter({webhook.business: Period()}, [delivery.contact], through=delivery.entry)
    chosen = Selection({webhook.business: tenant.business}, wanted)
    row = next(iter(rows_after(db, chosen, delivery.entry - 1, 1, masked=webhook.masked)), None)
    return to_json({"type": row["event"], "timestamp": row["at"], "data": row}) if row else None


def _post(webhook: Webhook, secret: str, now: datetime, delivery: Delivery, body: bytes | None) -> str | None:
    """Gives what went wrong, if anything."""
    if body is None:
        return None
    headers = signed_headers(secret, f"msg_{webhook.id}_{delivery.entry}", now, body)
    try:
        reply = exchange(webhook.url, headers, body, seconds=_TIME_LIMIT.total_seconds(), most_bytes=0)
    except NoAnswer as fault:
        return str(fault)
    return None if reply.is_success else f"HTTP {reply.status}"
