"""Payments, their refunds, and saved cards. Each row changes only while its contact is locked."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, select, tuple_

from storage.prepared import Prepared
from storage.tables.payments import cards, payments, refunds


@dataclass
class Payment:
    """It is `open` until it is `lapsed` or `dropped`. Money that comes, even then, makes it `paid` or `refunded`."""

    id: str  # Random, and long enough to be the secret in its link.
    business: str
    contact: str
    reference: str
    amount: int
    currency: str
    created: datetime
    expires: datetime
    basket: dict[str, Any]  # What it buys.
    method: Literal["link", "card"]
    state: Literal["open", "lapsed", "dropped", "paid", "refunded"] = "open"
    request: dict[str, Any] = field(default_factory=dict)  # The key and parameters that the provider is sent.
    attempt: str | None = None  # The provider's checkout or charge, for as long as it could still take money.
    checkout_url: str | None = None
    charge: str | None = None  # The provider's name for the money that came.
    card_consent: str | None = None  # The words under which the client agreed to have their card saved.


@dataclass
class Refund:
    """One that is `failed` or `unknown` is made good: `replaced` by another, `credited`, or `repaid` by hand."""

    id: str
    business: str
    contact: str
    payment: str
    reference: str
    amount: int
    currency: str
    created: datetime
    state: Literal["owed", "sent", "failed", "unknown", "replaced", "credited", "repaid"] = "owed"
    reason: str | None = None  # The first release kept none.


@dataclass
class Card:
    contact: str
    business: str
    customer: str
    method: str
    ending: str


_PAYMENT = Prepared(select(payments).where(payments.c.id == bindparam("id")))
_CARD = Prepared(select(cards).where(cards.c.contact == bindparam("contact")))


def add(db: Connection, payment: Payment) -> None:
    db.execute(payments.insert(), vars(payment))


def save(db: Connection, payment: Payment) -> None:
    db.execute(payments.update().where(payments.c.id == payment.id), vars(payment))


def get(db: Connection, id: str) -> Payment | None:
    row = _PAYMENT.first(db, {"id": id})
    return Payment(*row) if row else None


def get_received(db: Connection, id: str) -> Payment | None:
    """Gives the payment only if its money has come."""
    payment = get(db, id)
    return payment if payment and payment.charge else None


def with_charge(db: Connection, charge: str) -> Payment | None:
    row = db.execute(select(payments).where(payments.c.charge == charge)).first()
    return Payment(*row) if row else None


def unsettled(db: Connection, business: str) -> list[Payment]:
    """Gives the payments that could still take money, with the earliest first."""
    query = select(payments).where(payments.c.business == business).order_by(payments.c.created)
    could_take_money = (payments.c.state == "open") | payments.c.attempt.is_not(None)
    return [Payment(*row) for row in db.execute(query.where(could_take_money))]


def of_contact(db: Connection, contact: str, most: int = 20) -> list[Payment]:
    """Gives their payments, with the latest first."""
    query = select(payments).where(payments.c.contact == contact)
    latest_first = query.order_by(payments.c.created.desc(), payments.c.state != "open")
    return [Payment(*row) for row in db.execute(latest_first.limit(most))]


def in_doubt(db: Connection, contact: str) -> list[Payment]:
    """Gives the payments that were given up here, but that the provider is not yet known to have closed."""
    query = select(payments).where(payments.c.contact == contact, payments.c.attempt.is_not(None))
    return [Payment(*row) for row in db.execute(query.where(payments.c.state != "open"))]


def received(
    db: Connection,
    business: str,
    since: datetime | None = None,
    until: datetime | None = None,
    *,
    contact: str | None = None,
    after: tuple[datetime, str] | None = None,
    most: int | None = None,
) -> list[Payment]:
    """Gives the payments whose money came, with the earliest first."""
    order = payments.c.created, payments.c.id
    query = select(payments).where(payments.c.business == business, payments.c.charge.is_not(None))
    if since:
        query = query.where(payments.c.created >= since)
    if until:
        query = query.where(payments.c.created < until)
    if contact:
        query = query.where(payments.c.contact == contact)
    if after:
        query = query.where(tuple_(*order) > after)
    return [Payment(*row) for row in db.execute(query.order_by(*order).limit(most))]


def is_unsettled(db: Connection, contact: str) -> bool:
    """Says whether a charge or a refund is under way."""
    charging = select(payments.c.id).where(payments.c.contact == contact, payments.c.attempt.is_not(None))
    refunding = select(refunds.c.id).where(refunds.c.contact == contact, refunds.c.state == "owed")
    return db.execute(charging.union_all(refunding)).first() is not None


def add_refund(db: Connection, refund: Refund) -> None:
    db.execute(refunds.insert(), vars(refund))


def save_refund(db: Connection, refund: Refund) -> None:
    db.execute(refunds.update().where(refunds.c.id == refund.id), {"state": refund.state})


def get_refund(db: Connection, id: str) -> Refund | None:
    row = db.execute(select(refunds).where(refunds.c.id == id)).first()
    return Refund(*row) if row else None


def refunds_of(db: Connection, contact: str) -> list[Refund]:
    query = select(refunds).where(refunds.c.contact == contact).order_by(refunds.c.created.desc())
    return [Refund(*row) for row in db.execute(query)]


def refunds_between(db: Connection, business: str, since: datetime, until: datetime) -> list[tuple[Refund, Payment]]:
    query = select(refunds, payments).join(payments, payments.c.id == refunds.c.payment)
    query = query.where(refunds.c.business == business, refunds.c.created >= since, refunds.c.created < until)
    return [(Refund(*row[: len(refunds.c)]), Payment(*row[len(refunds.c) :])) for row in db.execute(query)]


def refunds_outstanding(db: Connection, business: str) -> list[Refund]:
    query = select(refunds).where(refunds.c.business == business, refunds.c.state.in_(["owed", "failed", "unknown"]))
    return [Refund(*row) for row in db.execute(query.order_by(refunds.c.created))]


def card_of(db: Connection, contact: str) -> Card | None:
    row = _CARD.first(db, {"contact": contact})
    return Card(*row) if row else None


def add_card(db: Connection, card: Card) -> None:
    db.execute(cards.insert(), vars(card))


def remove_card(db: Connection, contact: str) -> None:
    db.execute(cards.delete().where(cards.c.contact == contact))
