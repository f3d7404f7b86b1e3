"""Money that is owed back. The refund's row and the job that sends it commit together."""

import secrets
from dataclasses import replace

from bot.business.phrase import Money
from bot.engine.conversation import Conversation
from bot.messaging import problems
from bot.payments import entries
from bot.refusal import Refusal
from storage import ledger, payments
from storage.payments import Payment, Refund

SEND_REFUND = "send_refund"


def refunded_ahead(conversation: Conversation, payment: str) -> int:
    """What went back through Stripe's dashboard, or for a cause that a restore has lost, and has not been counted."""
    return conversation.contact.tally.get("refunded_ahead", {}).get(payment, 0)


def is_disputed(conversation: Conversation, payment: str) -> bool:
    return payment in conversation.contact.tally.get("disputes", {}).values()


def owe(conversation: Conversation, payment: str, amount: Money, reference: str, reason: str) -> None:
    """Whatever was refunded ahead counts towards this."""
    if counted := min(refunded_ahead(conversation, payment), amount.minor):
        conversation.contact.tally["refunded_ahead"][payment] -= counted
    rest = Money(amount.minor - counted, amount.currency)
    if rest and is_disputed(conversation, payment):
        _leave_to_staff(conversation, payment, rest, reference, reason)
    elif rest:
        start(conversation, payment, rest, reference, reason)


def _new(conversation: Conversation, payment: str, amount: Money, reference: str, id: str | None = None) -> Refund:
    return Refund(
        id=id or secrets.token_hex(12),
        business=conversation.contact.business,
        contact=conversation.contact.id,
        payment=payment,
        reference=reference,
        amount=amount.minor,
        currency=amount.currency,
        created=conversation.now,
    )


def start(
    conversation: Conversation, payment: str, amount: Money, reference: str, reason: str, id: str | None = None
) -> None:
    refund = _new(conversation, payment, amount, reference, id)
    payments.add_refund(conversation.db, refund)
    _record(conversation, entries.REFUND_STARTED, refund, reason)
    conversation.thread.start_call(SEND_REFUND, refund=refund.id)


def _leave_to_staff(conversation: Conversation, payment: str, amount: Money, reference: str, reason: str) -> None:
    """The bank may have returned the money already. Stored as failed, it waits under Payments for staff to settle."""
    refund = replace(_new(conversation, payment, amount, reference), state="failed")
    payments.add_refund(conversation.db, refund)
    _record(conversation, entries.REFUND_HELD, refund, reason)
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


def note_made_elsewhere(conversation: Conversation, payment: Payment, id: str, amount: Money) -> None:
    """Record a refund that someone made at the provider, so that the same money is not returned again."""
    db, contact = conversation.db, conversation.contact
    if payments.get_refund(db, id):
        return
    failed = [
        each
        for each in payments.refunds_of(db, contact.id)
        if (each.payment, each.amount, each.state) == (payment.id, amount.minor, "failed")
    ]
    if failed:  # Staff have made it good there.
        payments.save_refund(db, replace(failed[0], state="replaced"))
    else:
        count_ahead(conversation, payment.id, amount)
    # A refunded payment bought nothing, and someone who was erased has no thread for staff to look at.
    if not failed and payment.state != "refunded" and ledger.is_person(contact):
        conversation.thread.tell_staff(
            f"{amount.amount} {amount.currency} for {payment.reference} was refunded in Stripe. "
            "What it paid for still stands, so cancel that if it should not"
        )
    refund = replace(_new(conversation, payment.id, amount, payment.reference, id), state="sent")
    payments.add_refund(db, refund)
    _record(conversation, entries.REFUND_SENT, refund, "made in Stripe")


def count_ahead(conversation: Conversation, payment: str, amount: Money) -> None:
    ahead = conversation.contact.tally.setdefault("refunded_ahead", {})
    ahead[payment] = ahead.get(payment, 0) + amount.minor


def note_sent(conversation: Conversation, id: str) -> None:
    refund = payments.get_refund(conversation.db, id)
    if refund and refund.state in ("owed", "unknown"):
        refund.state = "sent"
        payments.save_refund(conversation.db, refund)
        _record(conversation, entries.REFUND_SENT, refund)


def note_failed(conversation: Conversation, id: str, reason: str) -> None:
    """A refund that was sent can still fail, but one that has failed is never sent, so news may come in any order."""
    refund = payments.get_refund(conversation.db, id)
    if refund and refund.state in ("owed", "unknown", "sent"):
        refund.state = "failed"
        payments.save_refund(conversation.db, refund)
        _record(conversation, entries.REFUND_FAILED, refund, reason)
        conversation.thread.tell_staff(f"the refund for {refund.reference} failed, and is still owed: {reason}")


def note_unknown(conversation: Conversation, id: str) -> None:
    """The provider neither shows the refund nor has refused it, so only a person may decide to pay it another way."""
    refund = payments.get_refund(conversation.db, id)
    if refund and refund.state == "owed":
        refund.state = "unknown"
        payments.save_refund(conversation.db, refund)
        _record(conversation, entries.REFUND_UNKNOWN, refund)
        conversation.thread.tell_staff(
            f"Stripe never confirmed the refund for {refund.reference}. Ask Stripe, then settle it under Payments"
        )


def replace_failed(conversation: Conversation, id: str) -> Refund:
    """Close a failed or unknown refund, for the caller to make good in another way."""
    refund = payments.get_refund(conversation.db, id)
    if refund is None or refund.contact != conversation.contact.id or refund.state not in ("failed", "unknown"):
        raise Refusal("that refund has not failed, or has been dealt with already")
    refund.state = "replaced"
    payments.save_refund(conversation.db, refund)
    return refund


def _record(conversation: Conversation, entry: str, refund: Refund, reason: str | None = None) -> None:
    conversation.record(
        entry, amount=refund.amount, currency=refund.currency, reference=refund.reference, reason=reason
    )
