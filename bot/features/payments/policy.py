"""What is kept of a seat that is given up late or missed. A seat keeps the policy under which it was booked."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from typing_extensions import TypedDict

from bot.business.payments import Cancellation
from bot.business.settings import Business
from bot.features.booking.values import Occasion
from storage.bookings import Booking
from storage.covers import Cover

DISRUPTED_UNTIL = "disrupted_until"  # The note on a booking that weather or an absence has ruled out.


class Policy(TypedDict):
    """Amounts are minor units for one seat, and lengths are seconds."""

    fees: list[list[int]]  # Each notice, the longest first, with the fee for giving less.
    no_show: int
    grace: int
    as_credit: bool
    waive_if_refilled: bool
    wording: str


class Division(NamedTuple):
    cover: Cover
    kept: int  # Of its credits if it has any, and otherwise of its amount.

    @property
    def returned(self) -> int:
        return (self.cover.credits or self.cover.amount) - self.kept


def cancellation_for(business: Business, service: str) -> Cancellation:
    return business.services[service].cancellation or business.cancellation


def policy_for(business: Business, visit: Occasion) -> Policy:
    rules, price = cancellation_for(business, visit.service), visit.price_each
    fees = [[int(notice.total_seconds()), fee.of(price)] for notice, fee in rules.fees.items()]
    return Policy(
        fees=sorted(fees, reverse=True),
        no_show=rules.no_show.of(price),
        grace=int(rules.grace.total_seconds()),
        as_credit=rules.give_back == "credit",
        waive_if_refilled=rules.waive_if_refilled,
        wording="",
    )


def late_fee(cover: Cover, row: Booking, at: datetime) -> int:
    """Notice of exactly a tier's length is enough. It is free to leave what the business has moved or cannot hold."""
    if row.start != cover.start or row.start.timestamp() < row.notes.get(DISRUPTED_UNTIL, 0):
        return 0
    fees = [fee for notice, fee in cover.policy["fees"] if row.start - at < timedelta(seconds=notice)]
    return int(max([*fees[-1:], cover.policy.get("least_fee", 0)]))


def divide(covers: Sequence[Cover], fee_for: Callable[[Cover], int]) -> Iterator[Division]:
    """A fee comes only out of what was paid. Credits cannot be split, so any fee takes all of a seat's."""
    for _, group in groupby(covers, key=lambda cover: cover.seat):
        seat = list(group)
        owing = fee_for(seat[0])
        for cover in seat:
            kept = cover.credits if cover.credits and owing else min(owing, cover.amount)
            owing -= kept
            yield Division(cover, kept)
