"""Money that is owed back. The refund's row and the job that sends it commit together."""

import secrets
from dataclasses import replace
from typing import Literal

from bot.business.phrase import Money
from bot.engine.turn import Turn
from bot.features.payments import entries, refund_news, remainders
from bot.features.payments.currencies import for_staff
from bot.messaging import problems
from storage import ledger, payments
from storage.payments import Payment, Refund

SEND_REFUND = "call send_refund"
MADE_IN_STRIPE = "made in Stripe"


def owe(turn: Turn, payment: str, amount: Money, reference: str, reason: str) -> None:
    if remainders.is_disputed(turn.contact, payment):
        _leave_to_staff(turn, payment, amount, reference, reason)
    else:
        start(turn, payment, amount, reference, reason)


def _add(
    turn: Turn,
    payment: str,
    amount: Money,
    reference: str,
    reason: str,
    state: Literal["owed", "sent", "failed"],
    id: str | None = None,
) -> Refund:
    refund = Refund(
        id=id or _new_id(),
        business=turn.contact.business,
        contact=turn.contact.id,
        payment=payment,
        reference=reference,
        amount=amount.minor,
        currency=amount.currency,
        created=turn.now,
        state=state,
        reason=reason,
    )
    payments.add_refund(turn.db, refund)
    return refund


def _new_id() -> str:
    return secrets.token_hex(12)


def start(
    turn: Turn,
    payment: str,
    amount: Money,
    reference: str,
    reason: str,
    id: str | None = None,
    *,
    by: str | None = None,
) -> Refund:
    refund = _add(turn, payment, amount, reference, reason, "owed", id)
    entries.record(turn, entries.REFUND_STARTED, refund, reason=reason, by=by)
    turn.transaction.start_job(SEND_REFUND, refund=refund.id)
    return refund


def _leave_to_staff(turn: Turn, payment: str, amount: Money, reference: str, reason: str) -> None:
    """The bank may have returned the money already. Stored as failed, it waits under Payments for staff to settle."""
    refund = _add(turn, payment, amount, reference, reason, "failed")
    entries.record(turn, entries.REFUND_HELD, refund, reason=reason)
    turn.transaction.tell_staff(
        f"{for_staff(amount)} for {reference} was not given back, because the payment is disputed. "
        "See in Stripe how the dispute ends, then settle it under Payments"
    )


def note_dispute(turn: Turn, payment: Payment, id: str, amount: Money) -> None:
    contact = turn.contact
    disputes = contact.tally.setdefault("disputes", {})
    if id in disputes:
        return
    disputes[id] = payment.id
    turn.record(entries.DISPUTED, amount=amount.minor, currency=amount.currency, reference=payment.reference)
    news = f"{for_staff(amount)} for {payment.reference} is disputed. Answer it in Stripe ({id})"
    if ledger.is_person(contact):
        turn.transaction.tell_staff(f"{news}. Any booking, pass or credit that came of it still stands")
    else:  # Someone who was erased has no thread for staff to look at.
        problems.report(turn.db, contact.business, f"stripe dispute {id}", f"{news}.", turn.now)


def add_made_in_stripe(turn: Turn, payment: Payment, id: str, amount: Money) -> Refund:
    refund = _add(turn, payment.id, amount, payment.reference, MADE_IN_STRIPE, "sent", id)
    entries.record(turn, entries.REFUND_SENT, refund, reason=MADE_IN_STRIPE)
    _drop_what_stripe_has_returned(turn, payment.id)
    return refund


def note_sent(turn: Turn, id: str) -> None:
    refund = payments.get_refund(turn.db, id)
    if refund and refund.state in ("owed", "unknown"):
        refund.state = "sent"
        payments.save_refund(turn.db, refund)
        entries.record(turn, entries.REFUND_SENT, refund)
        _drop_what_stripe_has_returned(turn, refund.payment)


def note_failed(turn: Turn, id: str, reason: str) -> None:
    """A refund that was sent can still fail, but one that has failed is never sent, so news may come in any order."""
    refund = payments.get_refund(turn.db, id)
    if refund and refund.state in ("owed", "unknown", "sent"):
        refund.state = "failed"
        payments.save_refund(turn.db, refund)
        entries.record(turn, entries.REFUND_FAILED, refund, reason=reason)
        if owing := _drop_what_stripe_has_returned(turn, refund.payment).get(id, refund):
            turn.transaction.tell_staff(f"the refund for {refund.reference} failed, and is still owed: {reason}")
            if not remainders.is_disputed(turn.contact, refund.payment):
                refund_news.tell(turn, owing, "failed")


def _drop_what_stripe_has_returned(turn: Turn, payment: str) -> dict[str, Refund | None]:
    """Cut down refunds that together exceed their payment. Gives, by id, what is left of each that was cut.

    That happens when one was begun here before news came of another in Stripe's dashboard. Stripe returns no more than
    it took, so it refused ours, or answered that the payment had been refunded already.
    """
    left = remainders.of(turn.db, turn.contact, payment)
    ours = [each for each in reversed(left.refunds) if each.reason != MADE_IN_STRIPE]
    failed = [each for each in left.refunds if each.state == "failed"]
    excess = remainders.total(left.refunds, "sent", "failed") - left.payment.amount
    remains: dict[str, Refund | None] = {}
    if excess > 0:
        remainders.set_ahead(turn.contact, payment, left.ahead - excess)
    for each in (*failed, *(each for each in ours if each.state == "sent")):
        if excess > 0:
            payments.save_refund(turn.db, replace(each, state="replaced"))
            rest = replace(each, id=_new_id(), amount=each.amount - excess) if each.amount > excess else None
            if rest:
                payments.add_refund(turn.db, rest)
            remains[each.id], excess = rest, excess - each.amount
    return remains


def note_unknown(turn: Turn, id: str) -> None:
    """The provider neither shows the refund nor has refused it, so only a person may decide to pay it another way."""
    refund = payments.get_refund(turn.db, id)
    if refund and refund.state == "owed":
        refund.state = "unknown"
        payments.save_refund(turn.db, refund)
        entries.record(turn, entries.REFUND_UNKNOWN, refund)
        turn.transaction.tell_staff(
            f"Stripe never confirmed the refund for {refund.reference}. Ask Stripe, then settle it under Payments"
        )
