"""Outgoing webhooks, and the ledger entries that each has yet to be told of."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, select

from storage.tables.api import webhook_deliveries as deliveries
from storage.tables.api import webhooks


@dataclass
class Webhook:
    id: str
    business: str
    url: str
    events: list[str]  # Patterns, like booking.*
    masked: bool
    queued_to: int  # The id of the last ledger entry that has been considered for it.
    given_up: int = 0
    last_fault: str | None = None


@dataclass
class Delivery:
    webhook: str
    entry: int
    business: str
    contact: str
    due: datetime
    tries: int = 0


def add(db: Connection, webhook: Webhook) -> None:
    db.execute(webhooks.insert(), vars(webhook))


def lock(db: Connection, webhook: str) -> Webhook | None:
    row = db.execute(select(webhooks).where(webhooks.c.id == webhook).with_for_update(key_share=True)).first()
    return Webhook(*row) if row else None


def get(db: Connection, webhook: str) -> Webhook | None:
    row = db.execute(select(webhooks).where(webhooks.c.id == webhook)).first()
    return Webhook(*row) if row else None


def of_business(db: Connection, business: str) -> list[Webhook]:
    query = select(webhooks).where(webhooks.c.business == business).order_by(webhooks.c.url)
    return [Webhook(*row) for row in db.execute(query)]


def save(db: Connection, webhook: Webhook) -> None:
    changes = {"queued_to": webhook.queued_to, "given_up": webhook.given_up, "last_fault": webhook.last_fault}
    db.execute(webhooks.update().where(webhooks.c.id == webhook.id), changes)


def remove(db: Connection, webhook: str) -> None:
    db.execute(webhooks.delete().where(webhooks.c.id == webhook))


def queue(db: Connection, new: Sequence[Delivery]) -> None:
    if new:
        db.execute(deliveries.insert(), [vars(delivery) for delivery in new])


def due(db: Connection, webhook: str, now: datetime, most: int) -> list[Delivery]:
    query = select(deliveries).where(deliveries.c.webhook == webhook, deliveries.c.due <= now)
    return [Delivery(*row) for row in db.execute(query.order_by(deliveries.c.due, deliveries.c.entry).limit(most))]


def put_off(db: Connection, delivery: Delivery, until: datetime) -> None:
    this = deliveries.update().where(deliveries.c.webhook == delivery.webhook, deliveries.c.entry == delivery.entry)
    db.execute(this, {"due": until, "tries": delivery.tries + 1})


def close(db: Connection, webhook: str, entries: Sequence[int]) -> None:
    db.execute(deliveries.delete().where(deliveries.c.webhook == webhook, deliveries.c.entry.in_(entries)))


def count_waiting(db: Connection, webhook: str) -> int:
    return db.execute(select(func.count()).where(deliveries.c.webhook == webhook)).scalar_one()
