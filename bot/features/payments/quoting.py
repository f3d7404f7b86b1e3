"""Working out what covers each held seat: a membership, credits, the client's account, and then a payment."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.engine.turn import Turn
from bot.features.booking.values import Hold, Visit
from bot.features.payments import wallet
from bot.features.payments.currencies import least_charge
from bot.features.payments.policy import late_fee, policy_for
from bot.features.payments.rules import due_ahead
from bot.features.payments.terms import GOES_BACK, Item, Share, Terms
from storage import bookings, covers, passes, payments
from storage.bookings import Booking
from storage.covers import Cover
from storage.passes import Pass

_NEVER = datetime.max.replace(tzinfo=UTC)


def covers_of_part(turn: Turn, row: Booking, seats: int) -> list[Cover]:
    """The covers of a booking's last few seats, which are the first to leave it. Those seats are numbered from 0."""
    if not turn.contact.tally.get("has_paid"):
        return []
    first, found = max(0, row.seats - seats), covers.of_booking(turn.db, row.id)
    return [replace(cover, seat=cover.seat - first) for cover in found if cover.seat >= first and not cover.kept_for]


def quote(turn: Turn, hold: Hold) -> Terms | None:
    """None if it is all to be paid at the door."""
    business = turn.business
    if not business.takes_money or any(visit.service not in business.services for visit in hold.visits):
        return None
    return _Quoter(turn, hold).terms()


class _Quoter:
    def __init__(self, turn: Turn, hold: Hold) -> None:
        self.turn, self.hold = turn, hold
        self.db, self.business, self.now = turn.db, turn.business, turn.now
        self.contact, self.price = turn.contact.id, hold.price_each
        self.cost = self.business.services[hold.service].credits
        self.shares: list[Share] = []
        self.carried: dict[str, int] = {}
        self.late_fee = 0
        # Memberships first, then whatever expires soonest. Their balances fall as seats are covered.
        self.passes = sorted(
            passes.open_to(self.db, self.contact, self.now),
            key=lambda held: (held.balance is not None, held.expires or _NEVER, held.id),
        )

    def terms(self) -> Terms | None:
        self._cover_each_seat()
        due = sum(share.amount for share in self.shares if share.pass_id is None)
        if due < least_charge(self.price.currency).minor:  # Stripe would refuse it, so it is left for the door.
            self.shares, due = [share for share in self.shares if share.pass_id], 0
        return self._as_terms(is_anything_due=due > 0) if self.shares or self.carried else None

    def _cover_each_seat(self) -> None:
        moved = self._move(self.hold.replaces) if self.hold.replaces else 0
        for index, visit in enumerate(self.hold.visits):
            for seat in range(0 if index else moved, visit.seats if visit.price_each else 0):
                if not self._use_pass(index, seat):
                    self._use_money(index, seat, due_ahead(self.turn, visit))

    def _as_terms(self, *, is_anything_due: bool) -> Terms:
        used = {share.pass_id for share in self.shares}
        membership = next((held for held in self.passes if held.id in used and held.balance is None), None)
        card = payments.card_of(self.db, self.contact) if is_anything_due else None
        return Terms(
            shares=tuple(self.shares),
            carried=self.carried,
            late_fee_stands=self.late_fee,
            policy=policy_for(self.business, self.hold),
            currency=self.price.currency,
            price=self.price.minor,
            seats=sum(visit.seats for visit in self.hold.visits),
            membership=wallet.name_of(self.business, membership) if membership else None,
            credits_left=sum(
                held.balance or 0 for held in self.passes if any(self._is_good(held, each) for each in self.hold.visits)
            ),
            card=card.ending if card else None,
            repeats=self.hold.series is not None,
            items=tuple(
                Item(visit.price_each.minor, visit.seats, policy_for(self.business, visit))
                for visit in (self.hold.visits if self.hold.is_several else ())
            ),
        )

    def _is_good(self, held: Pass, visit: Visit) -> bool:
        return wallet.is_good_for(self.business, held, visit, self.now)

    def _use_pass(self, index: int, seat: int) -> bool:
        visit = self.hold.visits[index]
        cost = self.business.services[visit.service].credits
        for held in (held for held in self.passes if self._is_good(held, visit)):
            if held.balance is None and not self._has_a_seat(held, index):
                self.shares.append(Share(index, seat, held.id))
                return True
            if held.balance is not None and held.balance >= cost:
                held.balance -= cost
                self.shares.append(Share(index, seat, held.id, credits=cost))
                return True
        return False

    def _has_a_seat(self, membership: Pass, index: int) -> bool:
        """A membership seats its holder, not their guests."""
        if any((share.visit, share.pass_id) == (index, membership.id) for share in self.shares):
            return True
        start = self.hold.visits[index].when
        return any(
            cover.pass_id == membership.id and self.carried.get(cover.id) != GOES_BACK
            for cover in covers.between(self.db, self.contact, start, start)
        )

    def _use_money(self, index: int, seat: int, amount: int) -> None:
        for account in (held for held in self.passes if held.currency == self.price.currency):
            if (taken := min(amount, account.balance or 0)) > 0:
                account.balance, amount = (account.balance or 0) - taken, amount - taken
                self.shares.append(Share(index, seat, account.id, taken))
        if amount > 0:
            self.shares.append(Share(index, seat, None, amount))

    def _move(self, old: Visit) -> int:
        """Carry over what was paid, and ask only for what the new time needs besides. Gives the seats dealt with."""
        row = bookings.get_confirmed(self.db, old.id)
        if row is None:
            return 0
        had = covers_of_part(self.turn, row, old.seats)
        seats = min(old.seats, row.seats, self.hold.seats)
        self.carried = {cover.id: GOES_BACK for cover in had if cover.seat >= seats}
        self.late_fee = max((late_fee(cover, row, self.now) for cover in had), default=0)
        is_alike = (old.service, old.variant) == (self.hold.service, self.hold.variant)
        # A booking that staff made without a deposit does not come to need one by being moved.
        excused = due_ahead(self.turn, old) if is_alike else 0
        for seat in range(seats):
            own = [cover for cover in had if cover.seat == seat]
            if own and not own[0].amount:
                if not self._carry_pass(own[0]) and self.price and not self._use_pass(0, seat):
                    self._use_money(0, seat, due_ahead(self.turn, self.hold))
                continue
            paid = self._carry_money(own)
            owed = due_ahead(self.turn, self.hold) - max(paid, excused)
            if paid or not self.price or (is_alike and owed <= 0) or not self._use_pass(0, seat):
                self._use_money(0, seat, owed)
        return seats

    def _carry_pass(self, cover: Cover) -> bool:
        held = next((held for held in self.passes if held.id == cover.pass_id), None)
        goes_on = bool(held and self.price and self._is_good(held, self.hold) and cover.credits in (0, self.cost))
        self.carried[cover.id] = 0 if goes_on else GOES_BACK
        if held and held.balance is not None and not goes_on:
            held.balance += cover.credits
        return goes_on

    def _carry_money(self, seat: list[Cover]) -> int:
        paid = 0
        for cover in seat:
            amount = min(cover.amount, self.price.minor - paid)
            self.carried[cover.id], paid = amount or GOES_BACK, paid + amount
        return paid
