"""Writing into a restored database what the provider did after its backup. Each step may be taken twice."""

from collections.abc import Container
from dataclasses import replace
from datetime import datetime

from bot.business.phrase import Money
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.payments import bills, entries, refunds, remainders, wallet
from bot.features.payments.currencies import for_staff
from storage import jobs, payments
from storage.payments import Payment

_FOUND = "found after a restore"


def note_paid_and_refunded(turn: Turn, id: str, charge: str, provider: str) -> None:
    """Money that has all gone back buys nothing, and the client has already been told of it."""
    payment = payments.get(turn.db, id)
    if payment and payment.charge is None:
        entries.record(turn, entries.RECEIVED, payment, provider=provider, personal={"charge": charge})
        payments.save(turn.db, replace(payment, charge=charge, attempt=None, state="refunded"))
        bills.give_up(turn, id)


def credit_lost_payment(turn: Turn, id: str, charge: str, amount: Money, at: datetime) -> None:
    """What it bought is not known. As credit it pays for their next booking, and staff can refund it."""
    contact, reference = turn.contact, seats.new_reference()
    payment = Payment(id, contact.business, contact.id, reference, amount.minor, amount.currency, at, at, {}, "link")
    payments.add(turn.db, replace(payment, state="paid", charge=charge))
    entries.record(turn, entries.RECEIVED, payment, reason=_FOUND, personal={"charge": charge})
    account = wallet.account_of(turn, amount.currency)
    wallet.change_balance(turn, account, amount.minor, _FOUND, reference)
    turn.transaction.tell_staff(
        f"the database was restored, and the {for_staff(amount)} that they paid meanwhile is now credit. "
        "Leave it for their next booking by text, or refund it under Payments"
    )


def restore_refund(turn: Turn, payment: Payment, id: str, amount: Money, taken: Container[str]) -> None:
    """Add a refund that was lost, and see that the same money is not returned again.

    `taken` are the refunds that the provider has sent or is sending.
    """
    db, contact = turn.db, turn.contact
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
    refunds.start(turn, payment.id, amount, payment.reference, _FOUND, id)


def count_as_asked_for(turn: Turn, refund: str, since: datetime) -> None:
    """The refund's key may have been used at any time since the backup, so it is trusted only as from then."""
    for job in jobs.lock_for(turn.db, turn.contact.id, refunds.SEND_REFUND):
        if job.payload["refund"] == refund:
            job.payload.setdefault("first_asked", since.timestamp())
            jobs.save(turn.db, job)
