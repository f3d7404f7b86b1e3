"""Bringing a database that was restored from a backup into line with what Stripe has done since."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from bot.business.phrase import Money
from bot.channels.gateway import PaymentNews, RefundNews
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.payments import bills, payment_problems, receiving, recovering
from bot.features.payments.charging import dashboard_refund_id, hear_of_dashboard_refund, hear_of_refund
from bot.features.payments.gateways import API_URL, SECRET_KEY, gateway_for
from bot.runtime.runtime import Runtime
from storage import businesses, contacts, erasure, payments
from storage.contacts import Contact
from storage.database import Connection
from storage.payments import Payment

T = TypeVar("T")

_BEGUN_BEFORE = timedelta(hours=1)  # Something may be made at Stripe before the backup, and stored after it.
_REFUND_CAN_FAIL_FOR = timedelta(days=30)


def reconcile_payments(
    runtime: Runtime, tenant: Tenant, since: datetime, retrace: Callable[[], None] = lambda: None
) -> list[str]:
    """Gives a sentence for each thing that a person must settle. Raises Unanswered, and can then be run again.

    Call it while no server runs. `retrace` puts the lost messages back. It ends conversations, so it comes after the
    known payments, which would otherwise be refunded instead of booked. The messages then show who made the others.
    """
    has_key = runtime.environment.get(SECRET_KEY, tenant.business.id) is not None
    if runtime.is_practice or not (has_key or tenant.business.needs_stripe):
        retrace()
        return []
    reconciling = _Reconciling(runtime, tenant, since)
    sentences = reconciling.settle_known_payments()
    retrace()
    return [*sentences, *reconciling.settle_unknown_payments()]


class _Reconciling:
    def __init__(self, runtime: Runtime, tenant: Tenant, since: datetime) -> None:
        from bot.channels.stripe.account import StripeAccount  # Only those who take payments wait for it to load.

        self.runtime, self.tenant, self.business, self.since = runtime, tenant, tenant.business.id, since
        self.gateway, settings = gateway_for(runtime, self.business), runtime.environment
        key, api_url = settings.get(SECRET_KEY, self.business) or "", settings.web_address(API_URL, self.business)
        self.account = StripeAccount(key, api_url)
        self.start = since - _BEGUN_BEFORE
        with runtime.database.read() as db:
            self.other_businesses = businesses.current_versions(db).keys() - {self.business}
        self.refunds: list[RefundNews] = []
        self.newly_paid: dict[str, Payment] = {}  # By charge.
        self.unknown: dict[str, PaymentNews] = {}
        self.others_charges: set[str] = set()

    def settle_known_payments(self) -> list[str]:
        # Nothing can be paid once this is done, so the lists that follow it are complete.
        self._close_attempts()
        self._sort_charges()
        self.refunds = self.account.refunds(self.since - _REFUND_CAN_FAIL_FOR)
        # Refunds come first, so that a payment which can no longer be used is not returned twice.
        sentences = [sentence for news in self.refunds for sentence in self._settle_refund(news)]
        sentences += [*self._receive_payments(), *self._settle_unsent_refunds()]
        self._give_up_unpaid()
        return sentences

    def _is_ours(self, news: PaymentNews) -> bool:
        """Several businesses may share an account."""
        payment = self._read(payments.get, news.payment)
        return (payment.business if payment else news.business) not in self.other_businesses

    def _close_attempts(self) -> None:
        for news in self.account.open_checkouts(self.start):
            if self._is_ours(news) and news.business in (None, self.business):
                self.gateway.close(news.attempt.id)
        for payment in self._read(payments.unsettled, self.business):
            if payment.attempt and (charge := self.gateway.close(payment.attempt).charge):
                self.newly_paid[charge] = payment

    def _sort_charges(self) -> None:
        """A charge's marks can be set only with the account's key, so they stand in for the attempt that was lost."""
        for news in self.account.charges(self.start):
            payment, charge = self._read(payments.get, news.payment), str(news.attempt.charge)
            if not self._is_ours(news):
                self.others_charges.add(charge)
                continue
            if charge in self.newly_paid or (payment and payment.charge == charge):
                continue
            is_unpaid = payment and payment.charge is None and payment not in self.newly_paid.values()
            if payment and is_unpaid and news.amount == Money(payment.amount, payment.currency):
                self.newly_paid[charge] = payment
            else:
                self.unknown[charge] = news

    def _settle_refund(self, news: RefundNews) -> Iterator[str]:
        if news.charge in self.unknown:
            return
        if news.refund is None:
            yield from self._restore_dashboard_refund(news)
            return
        if news.at >= self.start and self._read(payments.get_refund, news.refund) is None:
            yield from self._restore_refund(news, news.refund)
        refund = self._read(payments.get_refund, news.refund)
        if refund and refund.business == self.business and refund.state != news.state:
            hear_of_refund(self.runtime, self.tenant, refund, news.state)

    def _restore_dashboard_refund(self, news: RefundNews) -> Iterator[str]:
        payment = self._payment_behind(news.charge)
        if payment is None or payment.business != self.business:
            return
        if payment.charge is None and self._returned(news.charge) >= payment.amount:
            payment = replace(payment, state="refunded")  # It is about to be stored so, and will book nothing.
        is_new = self._read(payments.get_refund, dashboard_refund_id(news)) is None
        hear_of_dashboard_refund(self.runtime, self.tenant, payment, news)
        if is_new and news.state != "failed" and payment.state != "refunded":
            yield (
                f"A refund of {payment_problems.describe(self.tenant, news.amount, news.at, news.id)} was made in "
                f"Stripe's dashboard for {payment.reference}, so check that what it paid for should still stand."
            )

    def _restore_refund(self, news: RefundNews, id: str) -> Iterator[str]:
        payment = self._payment_behind(news.charge)
        if news.charge in self.others_charges or (payment and payment.business != self.business):
            return
        if payment and news.state != "failed":
            restore = partial(
                recovering.restore_refund, payment=payment, id=id, amount=news.amount, taken=self._accepted_refunds()
            )
            self._turn(payment, restore)
        if not (payment and payment.charge is None and self._returned(news.charge) >= payment.amount):
            yield payment_problems.report_unknown_refund(self.runtime, self.tenant, news)

    def _receive_payments(self) -> Iterator[str]:
        for charge, payment in self.newly_paid.items():
            is_all_returned = self._returned(charge) >= payment.amount
            receive = recovering.note_paid_and_refunded if is_all_returned else receiving.receive
            self._turn(payment, partial(receive, id=payment.id, charge=charge, provider=self.gateway.name))
            basket = bills.basket_of(payment)
            if not is_all_returned and basket and basket.hold and basket.hold.when <= self.runtime.clock():
                yield payment_problems.report_late_refund(self.runtime, self.tenant, payment, charge)

    def settle_unknown_payments(self) -> Iterator[str]:
        for charge, news in self.unknown.items():
            returned = self._returned(charge)
            if not returned and (payer := self._payer_of(news)):
                credit = partial(
                    recovering.credit_lost_payment, id=news.payment, charge=charge, amount=news.amount, at=news.at
                )
                self.runtime.turn_for(self.tenant, payer.id, Act(credit))
                paid = payment_problems.describe(self.tenant, news.amount, news.at, charge)
                yield f"{payer.address} paid {paid} for something that was lost. It is now credit on their account."
            elif returned < news.amount.minor:
                refunded = Money(returned, news.amount.currency)
                yield payment_problems.report_unknown_payment(self.runtime, self.tenant, news, refunded)

    def _payer_of(self, news: PaymentNews) -> Contact | None:
        """Gives whoever was sent the payment's link or its receipt."""
        with self.runtime.database.read() as db:
            naming = erasure.entries_holding(db, self.business, [bills.link_to("", news.payment)], ())
            told = {entry.contact for entry in naming if entry.facts["event"] == "message.sent"}
            return contacts.get(db, told.pop()) if len(told) == 1 and not payments.get(db, news.payment) else None

    def _settle_unsent_refunds(self) -> Iterator[str]:
        outstanding = self._read(payments.refunds_outstanding, self.business)
        for refund in (each for each in outstanding if each.id not in self._accepted_refunds()):
            payment = self._read(payments.get, refund.payment)
            assert payment and payment.charge
            if refund.state == "owed":
                self._turn(payment, partial(recovering.count_as_asked_for, refund=refund.id, since=self.since))
            else:
                owed = Money(refund.amount, refund.currency)
                yield (
                    f"The refund of {payment_problems.describe(self.tenant, owed, refund.created, payment.charge)} "
                    "failed or was never confirmed, so check that nobody has repaid it, and settle it under Payments."
                )

    def _give_up_unpaid(self) -> None:
        """The client may since have paid for the same thing, under a payment that the database has lost."""
        for payment in self._read(payments.unsettled, self.business):
            if payment.state == "open":
                self._turn(payment, partial(bills.give_up, id=payment.id))

    def _accepted_refunds(self) -> set[str]:
        return {each.refund for each in self.refunds if each.refund and each.state != "failed"}

    def _returned(self, charge: str) -> int:
        return sum(each.amount.minor for each in self.refunds if each.charge == charge and each.state != "failed")

    def _read(self, query: Callable[[Connection, str], T], key: str) -> T:
        with self.runtime.database.read() as db:
            return query(db, key)

    def _payment_behind(self, charge: str) -> Payment | None:
        return self.newly_paid.get(charge) or self._read(payments.with_charge, charge)

    def _turn(self, payment: Payment, work: Callable[[Turn], None]) -> None:
        self.runtime.turn_for(self.tenant, payment.contact, Act(work))
