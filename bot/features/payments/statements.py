"""What one booking's money now comes to, for its client's page and for the console."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from bot.business.phrase import Money
from bot.features.payments import covering, remainders
from bot.features.payments.policy import divide, late_fee
from storage import covers, passes, payments
from storage.bookings import Booking
from storage.contacts import Contact
from storage.covers import Cover
from storage.database import Connection
from storage.payments import Refund

_MOMENT = timedelta(microseconds=1)


@dataclass(frozen=True)
class Worth:
    money: Money
    credits: int

    def __bool__(self) -> bool:
        return bool(self.money or self.credits)


@dataclass(frozen=True)
class Statement:
    booking: Booking
    seats: list[Cover]  # What covers the seats that it still has.
    held: list[Cover]  # The same, less what has been refunded of them.
    fees: list[Cover]
    refunds: list[Refund]
    to_account: Money
    credits_returned: int

    def _worth(self, found: list[Cover]) -> Worth:
        money = Money(sum(cover.amount for cover in found), self.booking.currency)
        return Worth(money, sum(cover.credits for cover in found))

    @property
    def paid(self) -> Money:
        return self._worth(self.held).money

    @property
    def uses_a_pass(self) -> bool:
        return any(not cover.amount for cover in self.seats)

    @property
    def at_the_door(self) -> Money:
        """A refund makes a booking cheaper, and so adds nothing to this."""
        return covering.at_the_door(self.booking, self.seats)

    @property
    def was_missed(self) -> bool:
        """Whether all that was paid has been kept for missing it. A fee from before it was moved does not count."""
        return not self.seats and any(each.kept_at and each.kept_at >= self.booking.start for each in self.fees)

    @property
    def fee(self) -> Worth:
        return self._worth(self.fees)

    @property
    def refunded(self) -> Money:
        return Money(remainders.total(self.refunds, *remainders.REFUNDED), self.booking.currency)

    @property
    def still_owed(self) -> Money:
        return Money(remainders.total(self.refunds, *remainders.LEFT_TO_STAFF), self.booking.currency)

    @property
    def accepted_terms(self) -> str:
        return next((cover.policy["wording"] for cover in self.seats + self.fees if cover.policy["wording"]), "")

    @property
    def is_as_accepted(self) -> bool:
        """Whether the amounts in the accepted terms still hold."""
        return not (self.booking.revision or self.refunds or self.fees) and self.held == self.seats

    @property
    def late_fees(self) -> list[tuple[timedelta | None, Worth]]:
        """What cancelling with less than each notice would cost. None: at any notice, after a late move."""
        notices = sorted({notice for cover in self.held for notice, _ in cover.policy["fees"]}, reverse=True)
        start, lengths = self.booking.start, [timedelta(seconds=each) for each in notices]
        moments = {None: start - max(lengths, default=_MOMENT)} | {each: start - each + _MOMENT for each in lengths}
        tiers: list[tuple[timedelta | None, Worth]] = []
        for notice, at in moments.items():
            fee = self._kept(partial(late_fee, row=self.booking, at=at))
            if fee and fee not in (each for _, each in tiers):
                tiers.append((notice, fee))
        return tiers

    @property
    def no_show_fee(self) -> Worth:
        return self._kept(lambda cover: cover.policy["no_show"])

    def _kept(self, fee_for: Callable[[Cover], int]) -> Worth:
        divisions = list(divide(self.seats, fee_for))
        money = min(self.paid.minor, sum(each.kept for each in divisions if not each.cover.credits))
        return Worth(Money(money, self.booking.currency), sum(each.kept for each in divisions if each.cover.credits))


def of_booking(db: Connection, client: Contact, booking: Booking) -> Statement:
    found = covers.of_booking(db, booking.id)
    seats = [cover for cover in found if not cover.kept_for]
    refunded: dict[str, int] = {}
    for payment in {cover.payment for cover in seats if cover.payment}:
        refunded |= _refunded_of_each_seat(remainders.of(db, client, payment))
    given_back = passes.given_back(db, client.id, booking.reference)
    return Statement(
        booking,
        seats=seats,
        held=[replace(cover, amount=cover.amount - refunded.get(cover.id, 0)) for cover in seats],
        fees=[cover for cover in found if cover.kept_for],
        refunds=[each for each in reversed(payments.refunds_of(db, client.id)) if each.reference == booking.reference],
        to_account=Money(given_back.get(booking.currency, 0), booking.currency),
        credits_returned=given_back.get(None, 0),
    )


def _refunded_of_each_seat(left: remainders.Remainder) -> dict[str, int]:
    """A payment for several dates shows a refund against the earliest."""
    ahead, shares = left.ahead, {}
    for cover in left.seats:
        shares[cover.id] = min(ahead, cover.amount)
        ahead -= shares[cover.id]
    return shares
