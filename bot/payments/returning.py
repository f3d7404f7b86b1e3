"""Giving back what covered a seat, less any fee."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import reduce
from typing import Literal

from bot.booking.values import Visit
from bot.business.phrase import Money, Phrase
from bot.engine.actions import Event, event
from bot.engine.conversation import Conversation
from bot.engine.run import storable
from bot.payments import entries, refunds, wallet
from bot.payments.policy import Division
from storage import covers, passes

Reason = Literal["cancelled", "called off", "moved", "no-show", "waived", "refilled", "too late"]

_TO_USE_A_RETURNED_CREDIT = timedelta(days=7)


@storable
@dataclass(frozen=True, kw_only=True)
class Settlement:
    """What comes back to a client, and what is kept."""

    reason: Reason
    title: Phrase
    when: datetime | None
    at: datetime  # When it was worked out.
    refund: Money
    to_account: Money
    credits: int = 0
    kept: Money
    credits_kept: int = 0

    @property
    def has_fee(self) -> bool:
        return bool(self.kept or self.credits_kept)

    @property
    def came_too_late(self) -> bool:
        return self.reason == "too late"

    @property
    def is_no_show(self) -> bool:
        return self.reason == "no-show"

    @property
    def is_waived(self) -> bool:
        return self.reason in ("waived", "refilled")

    @property
    def was_refilled(self) -> bool:
        return self.reason == "refilled"


SETTLED = event("money.settled", settlement=Settlement)


def _goes_to_account(division: Division, reason: Reason) -> bool:
    """Money from an account goes back there. What the business calls off is refunded, whatever its policy."""
    cover = division.cover
    return cover.pass_id is not None or (cover.policy["as_credit"] and reason != "called off")


def sum_up(visit: Visit, divisions: Sequence[Division], reason: Reason, at: datetime) -> Settlement:
    in_money, in_credits = ([each for each in divisions if bool(each.cover.credits) == kind] for kind in (False, True))

    def money(amounts: Iterable[int]) -> Money:
        return Money(sum(amounts), visit.price_each.currency)

    return Settlement(
        reason=reason,
        title=visit.title,
        when=visit.when,
        at=at,
        refund=money(each.returned for each in in_money if not _goes_to_account(each, reason)),
        to_account=money(each.returned for each in in_money if _goes_to_account(each, reason)),
        credits=sum(each.returned for each in in_credits),
        kept=money(each.kept for each in in_money),
        credits_kept=sum(each.kept for each in in_credits),
    )


def together(one: Settlement, other: Settlement) -> Settlement:
    sums = {
        name: Money(getattr(one, name).minor + getattr(other, name).minor, one.refund.currency)
        for name in ("refund", "to_account", "kept")
    }
    credits, credits_kept = one.credits + other.credits, one.credits_kept + other.credits_kept
    return replace(one, **sums, credits=credits, credits_kept=credits_kept)  # type: ignore[arg-type]


def give_back(conversation: Conversation, visit: Visit, divisions: Sequence[Division], reason: Reason) -> None:
    announce(conversation, [settle(conversation, visit, divisions, reason)])


def settle(
    conversation: Conversation, visit: Visit, divisions: Sequence[Division], reason: Reason
) -> Settlement | None:
    """Return the part of each cover that is not kept, and remove those with nothing left. None: nothing to tell."""
    currency, to_payments, to_passes = visit.price_each.currency, Counter[str](), Counter[str]()
    for division in divisions:
        cover, kept = division
        if to_card := _part_for_the_card(conversation, division, reason, to_payments):
            to_payments[str(cover.payment)] += to_card
        if rest := division.returned - to_card:
            to_passes[cover.pass_id or wallet.account_of(conversation, currency).id] += rest
        if kept:
            covers.save(conversation.db, cover if cover.credits else replace(cover, amount=kept))
        else:
            covers.remove(conversation.db, cover)
    for payment, amount in to_payments.items():
        refunds.owe(conversation, payment, Money(amount, currency), visit.reference, reason)
    for id, count in sorted(to_passes.items()):
        _credit(conversation, id, count, visit.reference, reason)

    settlement = sum_up(visit, divisions, reason, conversation.now)
    refund = sum(amount for payment, amount in to_payments.items() if not refunds.is_disputed(conversation, payment))
    to_account = settlement.refund.minor + settlement.to_account.minor - to_payments.total()
    settlement = replace(settlement, refund=Money(refund, currency), to_account=Money(to_account, currency))
    if reason == "moved":  # What stays with a moved booking is no fee.
        settlement = replace(settlement, kept=Money(0, currency), credits_kept=0)
    if settlement.has_fee:
        kept_in_all = {"amount": settlement.kept.minor, "currency": currency, "credits": settlement.credits_kept}
        conversation.record(entries.FEE_KEPT, reason=reason, reference=visit.reference, **kept_in_all)
    return settlement if refund or to_passes or settlement.has_fee else None


def _part_for_the_card(conversation: Conversation, division: Division, reason: Reason, so_far: Counter[str]) -> int:
    """Money that has been refunded already, or that a dispute may return, must not become credit as well."""
    if division.cover.pass_id is not None:
        return 0
    payment = str(division.cover.payment)
    if not _goes_to_account(division, reason) or refunds.is_disputed(conversation, payment):
        return division.returned
    return min(division.returned, max(0, refunds.refunded_ahead(conversation, payment) - so_far[payment]))


def _credit(conversation: Conversation, id: str, count: int, reference: str, reason: Reason) -> None:
    held = passes.lock(conversation.db, id)
    wallet.change_balance(conversation, held, count, reason, reference)
    if held.expires and held.expires <= conversation.now:
        last_day = conversation.business.home.local(conversation.now + _TO_USE_A_RETURNED_CREDIT).date()
        passes.save_dates(conversation.db, replace(held, expires=wallet.end_of(conversation.business, last_day)))


def announce(conversation: Conversation, settlements: Iterable[Settlement | None]) -> None:
    """Tell the client of them all at once."""
    if news := list(filter(None, settlements)):
        # A subject of its own, so that it replaces no earlier settlement that is waiting out quiet hours.
        subject = f"settlement {conversation.contact.entries + len(conversation.thread.entries)}"
        conversation.emit(Event(SETTLED, subject, {"settlement": reduce(together, news)}))
