"""Giving back what covered a seat, less any fee."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import reduce

from bot.business.phrase import Money
from bot.engine.actions import Event, event
from bot.engine.turn import Turn
from bot.features.booking.values import Visit
from bot.features.payments import bills, entries, refunds, remainders, wallet
from bot.features.payments.policy import Division
from bot.features.payments.reckoning import Reason, Reckoning, Settlement, goes_to_card, together
from storage import covers, passes, payments
from storage.payments import Payment

_TO_USE_A_RETURNED_CREDIT = timedelta(days=7)

SETTLED = event("money.settled", settlement=Settlement)


def give_back(turn: Turn, visit: Visit, divisions: Sequence[Division], reason: Reason) -> None:
    announce(turn, [settle(turn, visit, divisions, reason)])


def settle(turn: Turn, visit: Visit, divisions: Sequence[Division], reason: Reason) -> Settlement | None:
    """Return the part of each cover that is not kept, and remove those with nothing left. None: nothing to tell."""
    currency, to_payments, to_passes = visit.price_each.currency, Counter[str](), Counter[str]()
    reckoning = Reckoning(turn)
    settlement, divided = reckoning.work_out(visit, divisions, reason, turn.now)
    for division in divided:
        cover, kept = division
        if division.returned and goes_to_card(turn, cover, reason):
            to_payments[str(cover.payment)] += division.returned
        elif division.returned:
            to_passes[cover.pass_id or wallet.account_of(turn, currency).id] += division.returned
        if kept:
            covers.save(turn.db, cover if cover.credits else replace(cover, amount=kept))
        else:
            covers.remove(turn.db, cover)
    for payment, ahead in reckoning.ahead.items():
        remainders.set_ahead(turn.contact, payment, ahead)
    for payment, amount in to_payments.items():
        refunds.owe(turn, payment, Money(amount, currency), visit.reference, reason)
    for id, count in sorted(to_passes.items()):
        _credit(turn, id, count, visit.reference, reason)

    if reason == "moved":  # What stays with a moved booking is no fee.
        settlement = replace(settlement, kept=Money(0, currency), credits_kept=0)
    if settlement.has_fee:
        kept_in_all = {"amount": settlement.kept.minor, "currency": currency, "credits": settlement.credits_kept}
        turn.record(entries.FEE_KEPT, reason=reason, reference=visit.reference, **kept_in_all)
    return settlement if settlement.refund or to_passes or settlement.has_fee else None


def _credit(turn: Turn, id: str, count: int, reference: str, reason: Reason) -> None:
    """A pass that has ended opens again for a few days, with the returned credits and none that it had left."""
    held = passes.lock(turn.db, id)
    if wallet.has_ended(held, turn.now):
        if held.balance:
            wallet.change_balance(turn, held, -held.balance, "expired")
        last_day = turn.business.home.local(turn.now + _TO_USE_A_RETURNED_CREDIT).date()
        passes.save_dates(turn.db, replace(held, expires=wallet.end_of(turn.business, last_day)))
    wallet.change_balance(turn, held, count, reason, reference)


def refund_unused(turn: Turn, payment: Payment) -> None:
    """Give back a payment that could buy nothing."""
    payments.save(turn.db, replace(payment, state="refunded"))
    left = remainders.of(turn.db, turn.contact, payment.id)
    amount, nothing = left.money(left.unreturned), left.money(0)
    remainders.set_ahead(turn.contact, payment.id, 0)
    if amount:
        refunds.owe(turn, payment.id, amount, payment.reference, "too late")
    if basket := bills.basket_of(payment):
        settlement = Settlement(
            reason="too late",
            title=basket.title,
            when=basket.hold.when if basket.hold else None,
            at=turn.now,
            refund=nothing if left.is_disputed else amount,
            to_account=nothing,
            kept=nothing,
        )
        announce(turn, [settlement])


def announce(turn: Turn, settlements: Iterable[Settlement | None]) -> None:
    """Tell the client of them all at once."""
    if news := list(filter(None, settlements)):
        # A subject of its own, so that it replaces no earlier settlement that is waiting out quiet hours.
        subject = f"settlement {turn.contact.entries + len(turn.transaction.entries)}"
        turn.emit(Event(SETTLED, subject, {"settlement": reduce(together, news)}))
