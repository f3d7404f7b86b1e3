"""Giving back what covered a seat, less any fee."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import reduce

from bot.booking.values import Visit
from bot.business.phrase import Money
from bot.engine.actions import Event, event
from bot.engine.conversation import Conversation
from bot.payments import bills, entries, refunds, remainders, wallet
from bot.payments.policy import Division
from bot.payments.reckoning import Reason, Reckoning, Settlement, goes_to_card, together
from storage import covers, passes, payments
from storage.payments import Payment

_TO_USE_A_RETURNED_CREDIT = timedelta(days=7)

SETTLED = event("money.settled", settlement=Settlement)


def give_back(conversation: Conversation, visit: Visit, divisions: Sequence[Division], reason: Reason) -> None:
    announce(conversation, [settle(conversation, visit, divisions, reason)])


def settle(
    conversation: Conversation, visit: Visit, divisions: Sequence[Division], reason: Reason
) -> Settlement | None:
    """Return the part of each cover that is not kept, and remove those with nothing left. None: nothing to tell."""
    currency, to_payments, to_passes = visit.price_each.currency, Counter[str](), Counter[str]()
    reckoning = Reckoning(conversation)
    settlement, divided = reckoning.work_out(visit, divisions, reason, conversation.now)
    for division in divided:
        cover, kept = division
        if division.returned and goes_to_card(conversation, cover, reason):
            to_payments[str(cover.payment)] += division.returned
        elif division.returned:
            to_passes[cover.pass_id or wallet.account_of(conversation, currency).id] += division.returned
        if kept:
            covers.save(conversation.db, cover if cover.credits else replace(cover, amount=kept))
        else:
            covers.remove(conversation.db, cover)
    for payment, ahead in reckoning.ahead.items():
        remainders.set_ahead(conversation.contact, payment, ahead)
    for payment, amount in to_payments.items():
        refunds.owe(conversation, payment, Money(amount, currency), visit.reference, reason)
    for id, count in sorted(to_passes.items()):
        _credit(conversation, id, count, visit.reference, reason)

    if reason == "moved":  # What stays with a moved booking is no fee.
        settlement = replace(settlement, kept=Money(0, currency), credits_kept=0)
    if settlement.has_fee:
        kept_in_all = {"amount": settlement.kept.minor, "currency": currency, "credits": settlement.credits_kept}
        conversation.record(entries.FEE_KEPT, reason=reason, reference=visit.reference, **kept_in_all)
    return settlement if settlement.refund or to_passes or settlement.has_fee else None


def _credit(conversation: Conversation, id: str, count: int, reference: str, reason: Reason) -> None:
    """A pass that has ended opens again for a few days, with the returned credits and none that it had left."""
    held = passes.lock(conversation.db, id)
    if wallet.has_ended(held, conversation.now):
        if held.balance:
            wallet.change_balance(conversation, held, -held.balance, "expired")
        last_day = conversation.business.home.local(conversation.now + _TO_USE_A_RETURNED_CREDIT).date()
        passes.save_dates(conversation.db, replace(held, expires=wallet.end_of(conversation.business, last_day)))
    wallet.change_balance(conversation, held, count, reason, reference)


def refund_unused(conversation: Conversation, payment: Payment) -> None:
    """Give back a payment that could buy nothing."""
    payments.save(conversation.db, replace(payment, state="refunded"))
    left = remainders.of(conversation.db, conversation.contact, payment.id)
    amount, nothing = left.money(left.unreturned), left.money(0)
    remainders.set_ahead(conversation.contact, payment.id, 0)
    if amount:
        refunds.owe(conversation, payment.id, amount, payment.reference, "too late")
    if basket := bills.basket_of(payment):
        settlement = Settlement(
            reason="too late",
            title=basket.title,
            when=basket.hold.when if basket.hold else None,
            at=conversation.now,
            refund=nothing if left.is_disputed else amount,
            to_account=nothing,
            kept=nothing,
        )
        announce(conversation, [settlement])


def announce(conversation: Conversation, settlements: Iterable[Settlement | None]) -> None:
    """Tell the client of them all at once."""
    if news := list(filter(None, settlements)):
        # A subject of its own, so that it replaces no earlier settlement that is waiting out quiet hours.
        subject = f"settlement {conversation.contact.entries + len(conversation.thread.entries)}"
        conversation.emit(Event(SETTLED, subject, {"settlement": reduce(together, news)}))
