"""Passes, who shares them, and the ledger of their credits, which is only ever added to."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, func, select, union_all

from storage.payments import Payment
from storage.prepared import Prepared
from storage.tables.payments import credits, passes, sharers


@dataclass
class Pass:
    id: str
    business: str
    contact: str
    kind: str
    name: str  # With `services`, as it was when granted: it may outlive its place in `business.yaml`.
    services: list[str]
    balance: int | None  # The sum of its credits. None: a membership.
    currency: str | None = None  # With one, it is a client's account, and its credits are minor units.
    expires: datetime | None = None
    paused_until: datetime | None = None
    paused_for: int = 0  # Seconds in all, up to `paused_until`.
    payment: str | None = None  # The one that bought it.


@dataclass
class Credit:
    business: str
    contact: str
    pass_id: str
    at: datetime
    change: int
    reason: str
    reference: str | None


@dataclass
class Sharer:
    contact: str
    pass_id: str
    business: str
    name: str


_THE_PASS = passes.c.id == bindparam("pass")
_CURRENT = passes.c.expires.is_(None) | (passes.c.expires > bindparam("now"))
_OPEN_TO = Prepared(
    union_all(
        select(passes).where(passes.c.contact == bindparam("contact"), _CURRENT),
        select(passes).join(sharers).where(sharers.c.contact == bindparam("contact"), _CURRENT),
    )
)
_GET = Prepared(select(passes).where(_THE_PASS))
_LOCK = Prepared(select(passes).where(_THE_PASS).with_for_update(key_share=True))
_INSERT = Prepared(passes.insert())
_CHANGE_BALANCE = Prepared(passes.update().where(_THE_PASS).values(balance=passes.c.balance + bindparam("change")))
_INSERT_CREDIT = Prepared(credits.insert().inline())


def add(db: Connection, new: Pass) -> None:
    _INSERT.run(db, vars(new))


def save_dates(db: Connection, changed: Pass) -> None:
    dates = {name: getattr(changed, name) for name in ("expires", "paused_until", "paused_for")}
    db.execute(passes.update().where(passes.c.id == changed.id), dates)


def get(db: Connection, id: str) -> Pass | None:
    row = _GET.first(db, {"pass": id})
    return Pass(*row) if row else None


def lock(db: Connection, id: str) -> Pass:
    """A pass needs a lock of its own, since a shared one is spent in several contacts' turns."""
    [row] = _LOCK.rows(db, {"pass": id})
    return Pass(*row)


def open_to(db: Connection, contact: str, now: datetime) -> list[Pass]:
    """Gives their own passes and those shared with them, unless they have expired."""
    return [Pass(*row) for row in _OPEN_TO.rows(db, {"contact": contact, "now": now})]


def bought_with(db: Connection, payment: Payment) -> Pass | None:
    # Only erasure leaves a payment with no basket to name the holder, so the whole table is seldom read.
    query = select(passes).where(passes.c.payment == payment.id)
    if payment.basket:
        query = query.where(passes.c.contact == (payment.basket.get("gift_to") or payment.contact))
    row = db.execute(query).first()
    return Pass(*row) if row else None


def ever_had(db: Connection, contact: str, kind: str) -> bool:
    return db.execute(select(passes.c.id).where(passes.c.contact == contact, passes.c.kind == kind)).first() is not None


def any_of_use(db: Connection, business: str, now: datetime) -> bool:
    """Says whether some client has a pass, a membership or credit that could still cover a seat."""
    has_balance = passes.c.balance.is_(None) | (passes.c.balance > 0)
    query = select(passes.c.id).where(passes.c.business == business, has_balance, _CURRENT)
    return db.execute(query.limit(1), {"now": now}).first() is not None


def add_credit(db: Connection, credit: Credit) -> None:
    """This is the only way in which a balance changes. The table refuses one below zero."""
    _CHANGE_BALANCE.run(db, {"pass": credit.pass_id, "change": credit.change})
    _INSERT_CREDIT.run(db, vars(credit))


def credits_of(db: Connection, pass_id: str, most: int) -> list[Credit]:
    query = select(credits).where(credits.c.pass_id == pass_id).order_by(credits.c.id.desc()).limit(most)
    return [Credit(*row[1:]) for row in db.execute(query)]


def given_back(db: Connection, contact: str, reference: str) -> dict[str | None, int]:
    """Gives what went back to the contact's account for a booking, by currency. Under None are credits for passes."""
    shared = select(sharers.c.pass_id).where(sharers.c.contact == contact)
    theirs = union_all(select(passes.c.id).where(passes.c.contact == contact), shared)
    query = select(passes.c.currency, func.sum(credits.c.change)).join(credits).group_by(passes.c.currency)
    query = query.where(passes.c.id.in_(theirs), credits.c.reference == reference, credits.c.reason != "booked")
    return {currency: max(0, int(count)) for currency, count in db.execute(query)}


def sharers_of(db: Connection, pass_id: str) -> list[Sharer]:
    query = select(sharers).where(sharers.c.pass_id == pass_id).order_by(sharers.c.name)
    return [Sharer(*row) for row in db.execute(query)]


def add_sharer(db: Connection, sharer: Sharer) -> None:
    db.execute(sharers.insert(), vars(sharer))


def remove_sharer(db: Connection, pass_id: str, contact: str) -> None:
    db.execute(sharers.delete().where(sharers.c.pass_id == pass_id, sharers.c.contact == contact))
