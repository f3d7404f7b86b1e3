"""Telling a client of a refund that staff made, and of one that did not go as they were told it would."""

from dataclasses import dataclass
from typing import Literal

from bot.business.phrase import Money, Phrase
from bot.engine.actions import Event, event
from bot.engine.inputs import event_job
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking import telling
from bot.features.payments import bills, wallet
from bot.features.payments.currencies import for_staff
from storage import contacts, payments
from storage.passes import Pass
from storage.payments import Refund

Way = Literal["card", "failed", "credit", "by hand"]


@stored_as("Repayment")
@dataclass(frozen=True, kw_only=True)
class Repayment:
    way: Way
    title: Phrase  # What the payment was for.
    amount: Money
    from_account: Money  # The part of it that had been credit, and no longer is.
    pass_ended: bool

    @property
    def has_failed(self) -> bool:
        return self.way == "failed"

    @property
    def is_credit(self) -> bool:
        return self.way == "credit"

    @property
    def is_by_hand(self) -> bool:
        return self.way == "by hand"


CHANGED = event("refund.changed", repayment=Repayment)
GIFT_ENDED = event("pass.gift_refunded", title=Phrase)

_NEWS = {"card": "is on its way", "failed": "has failed", "credit": "is now credit", "by hand": "was repaid by hand"}


def tell(turn: Turn, refund: Refund, way: Way, *, from_account: int = 0, pass_ended: bool = False) -> None:
    """Someone who has been erased is told nothing."""
    payment = payments.get(turn.db, refund.payment)
    if basket := payment and bills.basket_of(payment):
        repayment = Repayment(
            way=way,
            title=basket.title,
            amount=Money(refund.amount, refund.currency),
            from_account=Money(from_account, refund.currency),
            pass_ended=pass_ended,
        )
        summary = f"their refund of {for_staff(repayment.amount)} for {refund.reference} {_NEWS[way]}"
        notice = telling.open_notice_about(turn, CHANGED, refund.id, None, turn.now, summary, {})
        telling.raise_events(turn, [Event(CHANGED, refund.id, {"repayment": repayment})], [notice])


def tell_holder(turn: Turn, gift: Pass) -> None:
    """As when it was given, someone who has never texted is told nothing."""
    if "heard" in contacts.get(turn.db, gift.contact).tally:
        ended = Event(GIFT_ENDED, gift.id, {"title": wallet.name_of(turn.business, gift)})
        turn.transaction.new_jobs.append(event_job(gift.business, gift.contact, ended, turn.now))
