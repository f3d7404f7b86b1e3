"""Refunds that a person decides on, here or in Stripe's dashboard, and what each takes from the client in exchange."""

from dataclasses import replace

from bot.business.phrase import Money
from bot.engine.turn import Turn
from bot.features.payments import entries, refund_news, refunds, remainders, wallet
from bot.features.payments.currencies import for_staff
from bot.features.payments.remainders import Remainder
from bot.refusal import Refusal
from storage import covers, ledger, payments
from storage.payments import Payment, Refund

BY_STAFF = "by staff"


def refund(turn: Turn, payment: str, amount: int | None, *, refunds_seen: int, end_pass: bool, by: str) -> Refund:
    """Send `amount` back to the card or, with none, all that is left. Bookings stand.

    `refunds_seen` is how many refunds the payment had when whoever asks looked at it. So a request that comes twice, or
    from two people, is carried out once.
    """
    left = remainders.of(turn.db, turn.contact, payment)
    money = left.money(left.refundable if amount is None else amount)
    _check(left, money, refunds_seen)
    _take_in_exchange(turn, left, money.minor, by)
    made = refunds.start(turn, payment, money, left.payment.reference, BY_STAFF, by=by)
    has_ended = bool(end_pass and left.bought and wallet.end(turn, left.bought.id, by=by))
    from_account = left.account - remainders.of(turn.db, turn.contact, payment).account
    refund_news.tell(turn, made, "card", from_account=from_account, pass_ended=has_ended)
    if has_ended and left.bought and left.bought.contact != turn.contact.id:
        refund_news.tell_holder(turn, left.bought)
    return made


def _check(left: Remainder, money: Money, refunds_seen: int) -> None:
    if left.is_disputed:
        raise Refusal("the payment is disputed, so the bank may return it. If you win, refund it in Stripe's dashboard")
    if refunds_seen != len(left.refunds):
        raise Refusal("this payment's refunds have changed since you looked, so no more was refunded. Check them first")
    if not left.refundable:
        raise Refusal("nothing of this payment is left to refund")
    if money.minor <= 0:
        raise Refusal("give an amount above zero")
    if money.minor > left.refundable:
        raise Refusal(f"only {for_staff(left.money(left.refundable))} of this payment is left to refund")


def _take_in_exchange(turn: Turn, left: Remainder, amount: int, by: str) -> None:
    """A refund lifts the payment's fees, then takes back the credit that it became. The rest is refunded ahead."""
    currency, of_fees = left.payment.currency, 0
    for fee in left.fees:
        if lifted := min(fee.amount, min(amount, left.in_use) - of_fees):
            of_fees += lifted
            if lifted < fee.amount:
                covers.save(turn.db, replace(fee, amount=fee.amount - lifted))
            else:
                covers.remove(turn.db, fee)
    if of_fees:
        lifted_in_all = {"amount": of_fees, "currency": currency, "credits": 0}
        turn.record(entries.FEE_WAIVED, by=by, reference=left.payment.reference, **lifted_in_all)
    if of_credit := min(amount - of_fees, left.as_credit):
        account = wallet.account_of(turn, currency)
        wallet.change_balance(turn, account, -of_credit, "refunded", left.payment.reference, by=by)
    remainders.set_ahead(turn.contact, left.payment.id, left.ahead + amount - of_fees - of_credit)


def note_made_elsewhere(turn: Turn, payment: Payment, id: str, amount: Money) -> None:
    """Record a refund that someone made at the provider, so that the same money is not returned again."""
    db, contact = turn.db, turn.contact
    if payments.get_refund(db, id):
        return
    left = remainders.of(db, contact, payment.id)
    failed = [each for each in left.refunds if (each.amount, each.state) == (amount.minor, "failed")]
    if failed:  # Staff have made it good there.
        payments.save_refund(db, replace(failed[0], state="replaced"))
    else:
        _take_in_exchange(turn, left, amount.minor, "Stripe")
    # A refunded payment bought nothing, and someone who was erased has no thread for staff to look at.
    if not failed and payment.state != "refunded" and ledger.is_person(contact):
        turn.transaction.tell_staff(
            f"{for_staff(amount)} for {payment.reference} was refunded in Stripe. "
            "What it paid for still stands, so cancel that if it should not"
        )
    made = refunds.add_made_in_stripe(turn, payment, id, amount)
    if failed:
        refund_news.tell(turn, made, "card")


def make_good(turn: Turn, id: str, how: str, *, by: str) -> None:
    """Send a failed or unconfirmed refund `again`, give it as `credit`, or note that it was repaid `by hand`."""
    db, contact = turn.db, turn.contact
    failed = payments.get_refund(db, id)
    if failed is None or failed.contact != contact.id or failed.state not in remainders.LEFT_TO_STAFF:
        raise Refusal("that refund has not failed, or has been dealt with already")
    amount, is_disputed = Money(failed.amount, failed.currency), remainders.is_disputed(contact, failed.payment)
    if how == "again":
        payments.save_refund(db, replace(failed, state="replaced"))
        again = refunds.start(turn, failed.payment, amount, failed.reference, "sent again", by=by)
        refund_news.tell(turn, again, "card")
    elif how == "credit":
        if is_disputed:
            raise Refusal("the payment is disputed, so the bank may return it. Send it again if you win the dispute")
        if not ledger.is_person(contact):
            raise Refusal("the client has been erased, and so could never use the credit")
        payments.save_refund(db, replace(failed, state="credited"))
        account = wallet.account_of(turn, amount.currency)
        wallet.change_balance(turn, account, amount.minor, "refund failed", failed.reference, by=by)
        refund_news.tell(turn, failed, "credit")
    elif how == "by hand":
        payments.save_refund(db, replace(failed, state="repaid"))
        entries.record(turn, entries.REFUND_SENT, failed, reason=how, by=by)
        if not is_disputed:  # It was then the bank that repaid them.
            refund_news.tell(turn, failed, "by hand")
    else:
        raise Refusal("say how the refund is to be made good")
