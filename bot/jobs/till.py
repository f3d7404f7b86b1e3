"""What staff can do about money, each in the client's turn. Each raises ValueError, with the reason, if it cannot."""

from collections.abc import Callable
from dataclasses import replace

from bot.business.phrase import Money
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.jobs.office import Office
from bot.jobs.staff.turns import in_turn
from bot.messaging.thread import Thread
from bot.payments import entries, fees, purchases, refunds, wallet
from bot.suggestions import did_you_mean
from storage import passes


def at_address(office: Office, desk: Desk, address: str, work: Callable[[Conversation], None]) -> None:
    """For someone who may never have texted."""
    now = office.clock()
    contact = office.database.write(lambda db: Thread.at_address(db, desk.business, address, now).contact.id)
    in_turn(office, desk, contact, work)


def grant_pass(conversation: Conversation, kind: str, *, by: str) -> None:
    known = conversation.business.passes
    if kind not in known:
        fix = did_you_mean(kind, known) if known else "Add 'passes:' to business.yaml"
        raise ValueError(f"there is no pass '{kind}'. {fix}")
    purchases.give(conversation, kind, by=by)


def _own_pass(conversation: Conversation, id: str) -> passes.Pass:
    held = passes.get(conversation.db, id)
    if held is None or held.contact != conversation.contact.id:
        raise ValueError("the client has no such pass")
    return passes.lock(conversation.db, id)


def adjust_balance(conversation: Conversation, id: str, change: int, *, by: str) -> None:
    """`change` is in credits or, for an account, in minor units."""
    held = _own_pass(conversation, id)
    if held.balance is None:
        raise ValueError("a membership has no credits")
    if change == 0:
        raise ValueError("that changes nothing. Give a number like 2 or -1")
    if held.balance + change < 0:
        raise ValueError("that would take the balance below zero")
    wallet.change_balance(conversation, held, change, "adjusted", by=by)


def end_pass(conversation: Conversation, id: str, *, by: str) -> None:
    """Bookings already made with it stand."""
    held = _own_pass(conversation, id)
    if held.currency or (held.expires and held.expires <= conversation.now):
        raise ValueError("that pass has already ended")
    passes.save_dates(conversation.db, replace(held, expires=conversation.now))
    conversation.record(entries.EXPIRED, kind=held.kind, credits=held.balance, by=by)


def waive_fee(conversation: Conversation, booking: str, *, by: str) -> None:
    if not fees.waive(conversation, booking, by=by):
        raise ValueError("that booking has no fee to waive")


def retry_refund(conversation: Conversation, id: str, *, as_credit: bool, by: str) -> None:
    """Send a failed refund again, or put it on the client's account."""
    failed = refunds.replace_failed(conversation, id)
    if as_credit:
        account = wallet.account_of(conversation, failed.currency)
        wallet.change_balance(conversation, account, failed.amount, "refund failed", failed.reference, by=by)
    else:
        refunds.owe(conversation, failed.payment, Money(failed.amount, failed.currency), failed.reference, "sent again")
