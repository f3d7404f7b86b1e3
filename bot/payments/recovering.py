"""Writing into a restored database what the provider did after its backup. Each step may be taken twice."""

from collections.abc import Container
from dataclasses import replace
from datetime import datetime

from bot.business.phrase import Money
from bot.engine.conversation import Conversation
from bot.messaging.thread import CALL
from bot.payments import bills, entries, refunds, remainders
from storage import jobs, payments
from storage.payments import Payment


def note_paid_and_refunded(conversation: Conversation, id: str, charge: str, provider: str) -> None:
    """Money that has all gone back buys nothing, and the client has already been told of it."""
    payment = payments.get(conversation.db, id)
    if payment and payment.charge is None:
        bills.record(conversation, entries.RECEIVED, payment, provider=provider, personal={"charge": charge})
        payments.save(conversation.db, replace(payment, charge=charge, attempt=None, state="refunded"))
        bills.give_up(conversation, id)


def restore_refund(conversation: Conversation, payment: Payment, id: str, amount: Money, taken: Container[str]) -> None:
    """Add a refund that was lost, and see that the same money is not returned again.

    `taken` are the refunds that the provider has sent or is sending.
    """
    db, contact = conversation.db, conversation.contact
    if payments.get_refund(db, id):
        return
    unsent = [
        each
        for each in payments.refunds_of(db, contact.id)
        if (each.payment, each.amount) == (payment.id, amount.minor)
        if each.state in ("owed", "failed", "unknown") and each.id not in taken
    ]
    if unsent:  # Staff sent it again.
        payments.save_refund(db, replace(unsent[0], state="replaced"))
    else:  # Its cause was lost too, and may come again.
        remainders.set_ahead(contact, payment.id, remainders.of(db, contact, payment.id).ahead + amount.minor)
    refunds.start(conversation, payment.id, amount, payment.reference, "found after a restore", id)


def count_as_asked_for(conversation: Conversation, refund: str, since: datetime) -> None:
    """The refund's key may have been used at any time since the backup, so it is trusted only as from then."""
    for job in jobs.lock_for(conversation.db, conversation.contact.id, CALL + refunds.SEND_REFUND):
        if job.payload["refund"] == refund:
            job.payload.setdefault("first_asked", since.timestamp())
            jobs.save(conversation.db, job)
