"""What is left of a payment. Every way of giving money back goes by this, so that none is returned twice."""

from dataclasses import dataclass

from bot.business.phrase import Money
from bot.features.payments import wallet
from storage import covers, passes, payments
from storage.contacts import Contact
from storage.covers import Cover
from storage.database import Connection
from storage.passes import Pass
from storage.payments import Payment, Refund

REFUNDED = ("owed", "sent", "repaid")  # The states of a refund whose money has gone, or is on its way.
LEFT_TO_STAFF = ("failed", "unknown")


def total(refunds: list[Refund], *states: str) -> int:
    return sum(each.amount for each in refunds if each.state in states)


def is_disputed(payer: Contact, payment: str) -> bool:
    return payment in payer.tally.get("disputes", {}).values()


@dataclass(frozen=True)
class Remainder:
    """Whole numbers are minor units."""

    payment: Payment
    payer: Contact
    refunds: list[Refund]  # The earliest first.
    covers: list[Cover]  # The seats and fees that it pays for, the earliest first.
    bought: Pass | None
    account: int  # The payer's credit, from whatever source.

    def money(self, minor: int) -> Money:
        return Money(minor, self.payment.currency)

    @property
    def refunded(self) -> int:
        return total(self.refunds, *REFUNDED)

    @property
    def left_to_staff(self) -> int:
        return total(self.refunds, *LEFT_TO_STAFF)

    @property
    def unreturned(self) -> int:
        """What has neither gone back nor is owed."""
        return max(0, self.payment.amount - self.refunded - self.left_to_staff)

    @property
    def is_disputed(self) -> bool:
        return is_disputed(self.payer, self.payment.id)

    @property
    def fees(self) -> list[Cover]:
        return [cover for cover in self.covers if cover.kept_for]

    @property
    def seats(self) -> list[Cover]:
        return [cover for cover in self.covers if not cover.kept_for]

    @property
    def _spent(self) -> int:
        is_for_a_pass = self.bought or self.payment.basket.get("pass_kind")
        if is_for_a_pass and self.payment.state == "paid":
            return self.payment.amount
        return sum(cover.amount for cover in self.covers)

    @property
    def ahead(self) -> int:
        """What was refunded while the seats or the pass still stood. It counts towards whatever next goes back."""
        noted = self.payer.tally.get("refunded_ahead", {}).get(self.payment.id, 0)
        return max(noted, self._spent - self.unreturned)  # Erasure empties the tally.

    @property
    def in_use(self) -> int:
        """What is still held for seats, fees or a pass."""
        return max(0, self._spent - self.ahead)

    @property
    def credited(self) -> int:
        """What became credit on the payer's account."""
        return self.unreturned - self.in_use if self.payment.charge else 0

    @property
    def as_credit(self) -> int:
        """As much of that as is unspent."""
        return min(self.credited, self.account)

    @property
    def refundable(self) -> int:
        return 0 if self.is_disputed else self.in_use + self.as_credit


def of(db: Connection, payer: Contact, id: str) -> Remainder:
    payment = payments.get(db, id)
    assert payment and payment.contact == payer.id
    account = passes.get(db, wallet.account_id(payer.id, payment.currency))
    return Remainder(
        payment,
        payer,
        refunds=[each for each in reversed(payments.refunds_of(db, payer.id)) if each.payment == id],
        covers=covers.of_payment(db, payment),
        bought=passes.bought_with(db, payment),
        account=(account.balance or 0) if account else 0,
    )


def set_ahead(payer: Contact, payment: str, amount: int) -> None:
    if amount > 0:
        payer.tally.setdefault("refunded_ahead", {})[payment] = amount
    else:
        payer.tally.get("refunded_ahead", {}).pop(payment, None)
