"""Passes, memberships and a client's account: what each may be spent on, and every change to a balance."""

import secrets
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any

from bot.business.phrase import Money, Phrase
from bot.business.settings import Business
from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, event
from bot.engine.inputs import turn_job
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking.values import Occasion
from bot.features.payments import entries
from bot.messaging.hours import is_within
from bot.messaging.phrases import ReadyPhrase, all_of, phrase
from nlu import Option
from storage import passes
from storage.passes import Credit, Pass

_DAY = timedelta(days=1)
_SECOND = timedelta(seconds=1)
_NOTE_EXPIRY = "note_pass_expiry"


@stored_as("Balance")
@dataclass(frozen=True, kw_only=True)
class Balance:
    """A pass, as its holder reads of it."""

    id: str
    name: Phrase
    credits: int | None  # None: a membership.
    last_day: date | None
    paused_until: date | None
    is_for_sale: bool
    shared_with: tuple[str, ...] = ()

    @property
    def option(self) -> Option:
        return Option(label=str(self.name))

    @property
    def summary(self) -> ReadyPhrase:
        details = {"last_day": self.last_day, "paused": self.paused_until, "shared": self.shared_with}
        name = phrase("credits_left", balance=self) if self.credits else self.name
        return all_of(", ", [name, *(phrase(each, balance=self) for each in details if details[each])])


RUNNING_LOW = event("pass.running_low", balance=Balance)
EXPIRING = event("pass.expiring", balance=Balance)


def name_of(business: Business, held: Pass) -> Phrase:
    return business.passes[held.kind].name if held.kind in business.passes else Phrase.of(held.name)


def is_paused(held: Pass, now: datetime) -> bool:
    return held.paused_until is not None and now < held.paused_until


def balance_of(business: Business, held: Pass, now: datetime) -> Balance:
    return Balance(
        id=held.id,
        name=name_of(business, held),
        credits=held.balance,
        last_day=business.home.local(held.expires - _SECOND).date() if held.expires else None,
        paused_until=business.local(held.paused_until).date() if held.paused_until and is_paused(held, now) else None,
        is_for_sale=any(kind.price for kind in business.passes.values()),
    )


def is_good_for(business: Business, held: Pass, slot: Occasion, now: datetime) -> bool:
    if held.currency or is_paused(held, now) or (held.expires and slot.when >= held.expires):
        return False
    kind = business.passes.get(held.kind)
    services, hours = (kind.services, kind.hours) if kind else (held.services, None)
    return (not services or slot.service in services) and (not hours or is_within(business.home, hours, slot.when))


def end_of(business: Business, day: date) -> datetime:
    return business.home.moment(day + _DAY)


def grant(
    turn: Turn,
    kind: str,
    *,
    by: str,
    id: str | None = None,
    credits: int | None = None,
    last_day: date | None = None,
    reference: str | None = None,
    payment: str | None = None,
) -> Pass:
    """Give the contact a pass of that kind, with its usual credits and life unless others are named."""
    business, contact, rules = turn.business, turn.contact, turn.business.passes[kind]
    if last_day is None and rules.lasts:
        last_day = business.home.local(turn.now + rules.lasts).date()
    new = Pass(id or secrets.token_hex(8), business.id, contact.id, kind, str(rules.name), list(rules.services), None)
    new.payment = payment
    new.balance = None if rules.credits is None else 0
    new.expires = end_of(business, last_day) if last_day else None
    passes.add(turn.db, new)
    if rules.credits is not None:
        _add_credit(turn, new, rules.credits if credits is None else credits, by, reference)
    turn.record(entries.GRANTED, kind=kind, by=by, credits=new.balance, until=new.expires, reference=reference)
    watch_expiry(turn, new)
    return new


def has_ended(held: Pass, now: datetime) -> bool:
    return held.expires is not None and held.expires <= now


def end(turn: Turn, id: str, *, by: str) -> bool:
    """False if it had ended already. Bookings that were made with it stand."""
    held = passes.lock(turn.db, id)
    if held.currency or has_ended(held, turn.now):
        return False
    passes.save_dates(turn.db, replace(held, expires=turn.now, paused_until=None))
    turn.record(entries.EXPIRED, kind=held.kind, credits=held.balance, by=by)
    return True


def account_id(contact: str, currency: str) -> str:
    return f"{contact}-{currency}"


def account_of(turn: Turn, currency: str) -> Pass:
    """Where money that is given back as credit goes."""
    contact = turn.contact
    id = account_id(contact.id, currency)
    if passes.get(turn.db, id) is None:
        passes.add(turn.db, Pass(id, contact.business, contact.id, "", "", [], 0, currency))
    return passes.lock(turn.db, id)


def money_in(account: Pass) -> Money:
    return Money(account.balance or 0, account.currency or "")


def _add_credit(turn: Turn, held: Pass, change: int, reason: str, reference: str | None) -> None:
    contact = turn.contact
    credit = Credit(contact.business, contact.id, held.id, turn.now, change, reason, reference)
    passes.add_credit(turn.db, credit)
    held.balance = (held.balance or 0) + change


def change_balance(
    turn: Turn, held: Pass, change: int, reason: str, reference: str | None = None, **facts: Any
) -> None:
    """`held` must be locked."""
    _add_credit(turn, held, change, reason, reference)
    if held.currency:
        facts |= {"amount": abs(change), "currency": held.currency}
    else:
        facts |= {"kind": held.kind, "credits": abs(change)}
    entry = entries.CREDITED if change > 0 else entries.SPENT
    turn.record(entry, left=held.balance, reason=reason, reference=reference, **facts)


def warn_if_low(turn: ActionContext, held: Pass, had: int) -> None:
    low, left = turn.business.low_balance, held.balance or 0
    if not held.currency and left < had and (left == 0 or left <= low < had):
        balance = balance_of(turn.business, held, turn.now)
        turn.emit(Event(RUNNING_LOW, held.id, {"balance": balance}))


def watch_expiry(turn: Turn, held: Pass) -> None:
    """A pass stops counting when it expires, however late these jobs are. Each names the expiry that it was set for."""
    if held.expires is None:
        return
    dues = {held.expires - turn.business.expiry_notice, held.expires}
    for due in (due for due in dues if due > turn.now):
        given = {"id": held.id, "expires": held.expires.timestamp(), "is_notice": due < held.expires}
        turn.transaction.add_job(_NOTE_EXPIRY, due, **given)


@turn_job(_NOTE_EXPIRY)
def note_pass_expiry(turn: Turn, id: str, expires: float, is_notice: bool) -> None:
    held = passes.get(turn.db, id)
    if held is None or held.expires is None or held.expires.timestamp() != expires:
        return
    if not is_notice:
        turn.record(entries.EXPIRED, kind=held.kind, credits=held.balance)
    elif held.balance != 0 and turn.now < held.expires:
        balance = balance_of(turn.business, held, turn.now)
        turn.emit(Event(EXPIRING, held.id, {"balance": balance}))
