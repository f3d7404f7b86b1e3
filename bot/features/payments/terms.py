"""What a held booking will cost and from where, and how the client is told."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import blake2s

from bot.business.phrase import Money, Phrase
from bot.engine.actions import event
from bot.engine.turn import FlowError, Turn
from bot.features.booking.values import Hold
from bot.features.payments.policy import Policy

GOES_BACK = -1  # In place of the amount that a cover carries over in a move.


@dataclass(frozen=True)
class Share:
    """What one source gives for one seat. With no pass, the source is the payment."""

    visit: int
    seat: int
    pass_id: str | None
    amount: int = 0
    credits: int = 0


@dataclass(frozen=True)
class Tier:
    notice: timedelta
    fee: Money


@dataclass(frozen=True)
class Item:
    """One of several things that are paid for together."""

    price: int
    seats: int
    policy: Policy


@dataclass(frozen=True, kw_only=True)
class Terms:
    shares: tuple[Share, ...]
    carried: dict[str, int]  # In a move, how much of each old cover's amount goes on: 0 for a pass, or GOES_BACK.
    late_fee_stands: int  # For one seat: what cancelling, instead of this move, would have cost. It is the least fee.
    policy: Policy
    currency: str
    price: int
    seats: int
    membership: Phrase | None
    credits_left: int
    card: str | None
    repeats: bool
    items: tuple[Item, ...] = ()  # One for each visit, if they are different things. They replace `policy` and `price`.

    def policy_of(self, visit: int) -> Policy:
        return self.items[visit].policy if self.items else self.policy

    @property
    def _policies(self) -> list[Policy]:
        """Those that the stated fees come from: each service's, or only the first date's."""
        return [item.policy for item in self.items] or [self.policy]

    def _money(self, minor: int) -> Money:
        return Money(minor, self.currency)

    @property
    def credits(self) -> int:
        return sum(share.credits for share in self.shares)

    @property
    def due(self) -> Money:
        return self._money(sum(share.amount for share in self.shares if share.pass_id is None))

    @property
    def from_account(self) -> Money:
        return self._money(sum(share.amount for share in self.shares if share.pass_id))

    @property
    def carries_over(self) -> bool:
        return any(amount != GOES_BACK for amount in self.carried.values())

    @property
    def rest(self) -> Money:
        """What is left to pay at the door."""
        prices = [item.price for item in self.items]
        total = sum(item.price * item.seats for item in self.items) if prices else self.price * self.seats
        shared = sum(share.amount or (prices[share.visit] if prices else self.price) for share in self.shares)
        carried = sum(each or self.price for each in self.carried.values() if each != GOES_BACK)
        return self._money(total - shared - carried)

    @property
    def fees(self) -> list[Tier]:
        notices = sorted({notice for policy in self._policies for notice, _ in policy["fees"]}, reverse=True)
        tiers = [
            Tier(timedelta(seconds=notice), self._kept_of([_fee_within(policy, notice) for policy in self._policies]))
            for notice in notices
        ]
        return [tier for at, tier in enumerate(tiers) if tier.fee.minor != (tiers[at - 1].fee.minor if at else 0)]

    @property
    def no_show_fee(self) -> Money:
        return self._kept_of([policy["no_show"] for policy in self._policies])

    @property
    def credit_kept_within(self) -> timedelta | None:
        notices = [notice for policy in self._policies for notice, fee in policy["fees"] if fee]
        return timedelta(seconds=max(notices)) if notices and self.credits else None

    @property
    def returns_as_credit(self) -> bool:
        return any(policy["as_credit"] for policy in self._policies) and bool(self.due)

    def _kept_of(self, fees: list[int]) -> Money:
        """`fees` are for one seat, by visit."""
        paid = Counter[tuple[int, int]]()
        for share in (share for share in self.shares if share.visit < len(fees) and share.amount):
            paid[share.visit, share.seat] += share.amount
        # A top-up shares its seat with what was carried over, and the fee comes out of both.
        seats = self.items[0].seats if self.items else self.seats
        carried = sum(each for each in self.carried.values() if each > 0) // seats
        return self._money(sum(min(fees[visit], each + (0 if visit else carried)) for (visit, _), each in paid.items()))


def _fee_within(policy: Policy, notice: int) -> int:
    return next((fee for longest, fee in reversed(policy["fees"]) if longest >= notice), 0)


QUOTED = event("terms.quoted", terms=Terms)


def needs_a_yes(terms: Terms) -> bool:
    """A link's page states the terms before anything is spent. Any other spending waits for a yes to them."""
    return bool(terms.card) if terms.due else bool(terms.credits or terms.from_account or terms.late_fee_stands)


def fingerprint(terms: Terms) -> str:
    stated = (terms.shares, terms.carried, terms.late_fee_stands, terms.policy, terms.card, *terms.items)
    return blake2s(repr(stated).encode(), digest_size=8).hexdigest()


def stating(turn: Turn, hold: Hold, terms: Terms | None) -> Hold:
    """The hold, with its terms put into the client's language by the flow that `terms.quoted` starts."""
    if terms is None:
        return hold
    assert turn.acting
    sentences = [each for flow in turn.tenant.dialogue.started_by(QUOTED) for each in flow.statements()]
    wording = " ".join(filter(None, (turn.word(turn.acting, each, terms=terms) for each in sentences)))
    if not wording and needs_a_yes(terms):
        raise FlowError(f"no flow that starts on {QUOTED} states the cost")
    since = hold.since or turn.now
    return replace(hold, terms=wording, quoted=fingerprint(terms), since=since, spends=needs_a_yes(terms))
