"""The money that came in and went back in a span of time, each on the day that it did."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from bot.business.phrase import Money
from bot.features.payments.remainders import REFUNDED
from storage import payments
from storage.database import Connection
from storage.payments import Payment, Refund


@dataclass(frozen=True)
class Movement:
    """A payment, or a refund of one."""

    payment: Payment
    refund: Refund | None = None

    @property
    def at(self) -> datetime:
        return (self.refund or self.payment).created

    @property
    def paid(self) -> Money:
        return Money(0 if self.refund else self.payment.amount, self.payment.currency)

    @property
    def refunded(self) -> Money:
        return Money(self.refund.amount if self.refund else 0, self.payment.currency)

    @property
    def net(self) -> Money:
        return Money(self.paid.minor - self.refunded.minor, self.payment.currency)


@dataclass(frozen=True)
class Total:
    paid: Money
    refunded: Money
    net: Money


def movements(db: Connection, business: str, since: datetime, until: datetime) -> list[Movement]:
    """The earliest first. A refund that failed is not one, since its money is still here."""
    found = [Movement(payment) for payment in payments.received(db, business, since, until)]
    refunds = payments.refunds_between(db, business, since, until)
    found += [Movement(payment, refund) for refund, payment in refunds if refund.state in REFUNDED]
    return sorted(found, key=lambda each: each.at)


def totals(found: Iterable[Movement], usual_currency: str) -> list[Total]:
    """One for each currency, since a business may have changed its own."""
    sums = {usual_currency: (0, 0)}
    for each in found:
        paid, refunded = sums.get(each.payment.currency, (0, 0))
        sums[each.payment.currency] = paid + each.paid.minor, refunded + each.refunded.minor
    return [
        Total(Money(paid, currency), Money(refunded, currency), Money(paid - refunded, currency))
        for currency, (paid, refunded) in sums.items()
    ]
