"""Money that is owed back. The refund's row and the job that sends it commit together."""

import secrets
from dataclasses import replace
from typing import Literal

from bot.business.phrase import Money
from bot.engine.conversation import Conversation
from bot.messaging import problems
from bot.payments import entries, refund_news, remainders
from storage import ledger, payments
from storage.payments import Payment, Refund

SEND_REFUND = "send_refund"
MADE_IN_STRIPE = "made in Stripe"


def owe(conversation: Conversation, payment: str, amount: Money, reference: str, reason: str) -> None:
    if remainders.is_disputed(conversation.contact, payment):
        _leave_to_staff(conversation, payment, amount, reference, reason)
    else:
        start(conversation, payment, amount, reference, reason)


def _add(
    conversation: Conversation,
    payment: str,
    amount: Money,
    reference: str,
    reason: str,
    state: Literal["owed", "sent", "failed"],
    id: str | None = None,
) -> Refund:
    refund = Refund(
        id=id or _new_id(),
        business=conversation.contact.business,
        contact=conversation.contact.id,
        payment=payment,
        reference=reference,
        amount=amount.minor,
        currency=amount.currency,
        created=conversation.now,
        state=state,
        reason=reason,
    )
    payments.add_refund(conversation.db, refund)
    return refund


def _new_id() -> str:
    return secrets.token_hex(12)


def start(
    conversation: Conversation,
    payment: str,
    amount: Money,
    reference: str,
    reason: str,
    id: str | None = None,
    *,
    by: str | None = None,
) -> Refund:
    refund = _add(conversation, payment, amount, reference, reason, "owed", id)
    record(conversation, entries.REFUND_STARTED, refund, reason=reason, by=by)
    conversation.thread.start_call(SEND_REFUND, refund=refund.id)
    return refund


def _leave_to_staff(conversation: Conversation, payment: str, amount: Money, reference: str, reason: str) -> None:
    """The bank may have returned the money already. Stored as failed, it waits under Payments for staff to settle."""
    refund = _add(conversation, payment, amount, reference, reason, "failed")
    record(conversation, entries.REFUND_HELD, refund, reason=reason)
    conversation.thread.tell_staff(
        f"{amount.amount} {amount.currency} for {reference} was not given back, because the payment is disputed. "
        "See in Stripe how the dispute ends, then settle it under Payments"
    )


def note_dispute(conversation: Conversation, payment: Payment, id: str, amount: Money) -> None:
    contact = conversation.contact
    disputes = contact.tally.setdefault("disputes", {})
    if id in disputes:
        return
    disputes[id] = payment.id
    conversation.record(entries.DISPUTED, amount=amount.minor, currency=amount.currency, reference=payment.reference)
    news = f"{amount.amount} {amount.currency} for {payment.reference} is disputed. Answer it in Stripe ({id})"
    if ledger.is_person(contact):
        conversation.thread.tell_staff(f"{news}. Any booking, pass or credit that came of it still stands")
    else:  # Someone who was erased has no thread for staff to look at.
        problems.report(conversation.db, contact.business, f"stripe dispute {id}", f"{news}.", conversation.now)


def add_made_in_stripe(conversation: Conversation, payment: Payment, id: str, amount: Money) -> Refund:
    refund = _add(conversation, payment.id, amount, payment.reference, MADE_IN_STRIPE, "sent", id)
    record(conversation, entries.REFUND_SENT, refund, reason=MADE_IN_STRIPE)
    _drop_what_stripe_has_returned(conversation, payment.id)
    return refund


def note_sent(conversation: Conversation, id: str) -> None:
    refund = payments.get_refund(conversation.db, id)
    if refund and refund.state in ("owed", "unknown"):
        refund.state = "sent"
        payments.save_refund(conversation.db, refund)
        record(conversation, entries.REFUND_SENT, refund)
        _drop_what_stripe_has_returned(conversation, refund.payment)


def note_failed(conversation: Conversation, id: str, reason: str) -> None:
    """A refund that was sent can still fail, but one that has failed is never sent, so news may come in any order."""
    refund = payments.get_refund(conversation.db, id)
    if refund and refund.state in ("owed", "unknown", "sent"):
        refund.state = "failed"
        payments.save_refund(conversation.db, refund)
        record(conversation, entries.REFUND_FAILED, refund, reason=reason)
        if owing := _drop_what_stripe_has_returned(conversation, refund.payment).get(id, refund):
            conversation.thread.tell_staff(f"the refund for {refund.reference} failed, and is still owed: {reason}")
            if not remainders.is_disputed(conversation.contact, refund.payment):
                refund_news.tell(conversation, owing, "failed")


def _drop_what_stripe_has_returned(conversation: Conversation, payment: str) -> dict[str, Refund | None]:
    """Cut down refunds that together exceed their payment. Gives, by id, what is left of each that was cut.

    That happens when one was begun here before news came of another in Stripe's dashboard. Stripe returns no more than
    it took, so it refused ours, or answered that the payment had been refunded already.
    """
    left = remainders.of(conversation.db, conversation.contact, payment)
    ours = [each for each in reversed(left.refunds) if each.reason != MADE_IN_STRIPE]
    failed = [each for each in left.refunds if each.state == "failed"]
    excess = remainders.total(left.refunds, "sent", "failed") - left.payment.amount
    remains: dict[str, Refund | None] = {}
    if excess > 0:
        remainders.set_ahead(conversation.contact, payment, left.ahead - excess)
    for each in (*failed, *(each for each in ours if each.state == "sent")):
        if excess > 0:
            payments.save_refund(conversation.db, replace(each, state="replaced"))
            rest = replace(each, id=_new_id(), amount=each.amount - excess) if each.amount > excess else None
            if rest:
                payments.add_refund(conversation.db, rest)
            remains[each.id], excess = rest, excess - each.amount
    return remains


def note_unknown(conversation: Conversation, id: str) -> None:
    """The provider neither shows the refund nor has refused it, so only a person may decide to pay it another way."""
    refund = payments.get_refund(conversation.db, id)
    if refund and refund.state == "owed":
        refund.state = "unknown"
        payments.save_refund(conversation.db, refund)
        record(conversation, entries.REFUND_UNKNOWN, refund)
        conversation.thread.tell_staff(
            f"Stripe never confirmed the refund for {refund.reference}. Ask Stripe, then settle it under Payments"
        )


def record(conversation: Conversation, entry: str, refund: Refund, **facts: str | None) -> None:
    conversation.record(entry, amount=refund.amount, currency=refund.currency, reference=refund.reference, **facts)
