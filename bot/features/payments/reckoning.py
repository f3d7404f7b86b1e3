"""Working out what comes back for seats that are given up. A quote and a settlement both go by it, and so agree."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from bot.business.phrase import Money, Phrase
from bot.engine.action_context import ActionContext
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking.charging import Quote
from bot.features.booking.values import Visit
from bot.features.payments import remainders, wallet
from bot.features.payments.policy import Division
from bot.messaging.phrases import ReadyPhrase, all_of, phrase
from storage import contacts, passes, payments
from storage.covers import Cover

Reason = Literal["cancelled", "called off", "moved", "no-show", "waived", "refilled", "too late"]


@stored_as("Settlement")
@dataclass(frozen=True, kw_only=True)
class Settlement(Quote):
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
    already_refunded: Money | None = None  # It neither comes back again nor is kept.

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

    @property
    def summary(self) -> ReadyPhrase:
        kept = {"fee_kept": self.kept, "credits_kept": self.credits_kept}
        back = {"back_to_card": self.refund, "back_to_account": self.to_account, "back_to_pass": self.credits}
        return all_of(" ", (phrase(name, settlement=self) for name, amount in (kept | back).items() if amount))


def together(one: Settlement, other: Settlement) -> Settlement:
    def both(first: Money | None, second: Money | None) -> Money:
        return Money(sum(each.minor for each in (first, second) if each), one.refund.currency)

    return replace(
        one,
        refund=both(one.refund, other.refund),
        to_account=both(one.to_account, other.to_account),
        credits=one.credits + other.credits,
        kept=both(one.kept, other.kept),
        credits_kept=one.credits_kept + other.credits_kept,
        already_refunded=both(one.already_refunded, other.already_refunded) or None,
    )


def goes_to_card(turn: ActionContext, cover: Cover, reason: Reason) -> bool:
    """What the business calls off is refunded, whatever its policy. What a dispute may return never becomes credit."""
    if cover.payment is None:
        return False
    return not cover.policy["as_credit"] or reason == "called off" or _is_disputed(turn, cover)


def _is_disputed(turn: ActionContext, cover: Cover) -> bool:
    return cover.payment is not None and remainders.is_disputed(turn.contact, cover.payment)


class Reckoning:
    """It changes nothing, but remembers what it has counted, so that one refund is not set against two dates."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.ahead: dict[str, int] = {}  # By payment, what was refunded ahead and is still to be counted.
        self._in_seats: dict[str, int] = {}  # What each pays towards seats that have not been given up.

    def work_out(
        self, visit: Visit, divisions: Sequence[Division], reason: Reason, at: datetime
    ) -> tuple[Settlement, list[Division]]:
        """Gives the divisions too, less whatever has been refunded before."""
        net = [self._return_less(each) for each in divisions]
        if reason != "moved":  # What stays with a moved booking is no fee.
            net = [self._keep_less(each) for each in net]
        counted = sum(each.cover.amount for each in divisions) - sum(each.cover.amount for each in net)
        return self._settlement(visit, net, reason, at, already_refunded=counted), net

    def _settlement(
        self, visit: Visit, net: Sequence[Division], reason: Reason, at: datetime, *, already_refunded: int
    ) -> Settlement:
        in_money, in_credits = ([each for each in net if bool(each.cover.credits) == kind] for kind in (False, True))
        undisputed = [each for each in in_money if not _is_disputed(self.turn, each.cover)]
        to_card = [each for each in undisputed if goes_to_card(self.turn, each.cover, reason)]

        def money(amounts: Iterable[int]) -> Money:
            return Money(sum(amounts), visit.price_each.currency)

        return Settlement(
            reason=reason,
            title=visit.title,
            when=visit.when,
            at=at,
            refund=money(each.returned for each in to_card),
            to_account=money(each.returned for each in undisputed if each not in to_card),
            credits=sum(each.returned for each in in_credits),
            kept=money(each.kept for each in in_money),
            credits_kept=sum(each.kept for each in in_credits),
            already_refunded=money([already_refunded]) or None,
        )

    def _return_less(self, division: Division) -> Division:
        cover, kept = division
        if cover.payment is None:
            return Division(replace(cover, credits=0), 0) if self._is_of_a_refunded_pass(cover) else division
        if cover.payment not in self.ahead:
            left = remainders.of(self.turn.db, self.turn.contact, cover.payment)
            self.ahead[cover.payment] = left.ahead
            self._in_seats[cover.payment] = sum(each.amount for each in left.seats)
        counted = min(division.returned, self.ahead[cover.payment])
        self.ahead[cover.payment] -= counted
        self._in_seats[cover.payment] = max(0, self._in_seats[cover.payment] - cover.amount)
        return Division(replace(cover, amount=cover.amount - counted), kept)

    def _keep_less(self, division: Division) -> Division:
        """A fee comes only out of what is still held, so it bears as much of a refund as no other seat can."""
        cover, kept = division
        if cover.payment is None:
            return division
        counted = min(kept, max(0, self.ahead[cover.payment] - self._in_seats[cover.payment]))
        self.ahead[cover.payment] -= counted
        return Division(replace(cover, amount=cover.amount - counted), kept - counted)

    def _is_of_a_refunded_pass(self, cover: Cover) -> bool:
        """Whether its credits are from a pass that has ended, and whose whole price has gone back."""
        db = self.turn.db
        held = passes.get(db, cover.pass_id) if cover.pass_id and cover.credits else None
        if not (held and held.payment and wallet.has_ended(held, self.turn.now)):
            return False
        payment = payments.get(db, held.payment)
        assert payment
        return not remainders.of(db, contacts.get(db, payment.contact), payment.id).in_use
