"""Calls to the provider about one payment, each between two turns. A crash between any two steps loses nothing."""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from bot.channels.gateway import (
    Attempt,
    DisputeNews,
    Gateway,
    PracticeGateway,
    RefundNews,
    RefundState,
    Refusal,
    Rejected,
    Unanswered,
)
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.payments import receiving, refunding, refunds
from bot.features.payments.gateways import gateway_for
from bot.features.payments.payment_problems import report_refusal
from bot.runtime.runtime import Runtime
from storage import payments
from storage.payments import Payment, Refund

_CARD_HAS = timedelta(seconds=40)  # After which the client is sent a link instead.


class Charging:
    def __init__(self, runtime: Runtime, tenant: Tenant, payment: Payment) -> None:
        self.runtime, self.tenant, self.payment = runtime, tenant, payment

    def checkout_url(self, title: str, card_consent: str | None) -> str | None:
        """Where the client can pay. None if there is no longer anything to pay. Raises Unanswered."""
        self._turn(lambda turn: receiving.begin_checkout(turn, self.payment.id, title, card_consent))
        self._settle_earlier()
        if self._is_open("link") and not self.payment.attempt:
            request = self.payment.request
            try:
                self._keep(gateway_for(self.runtime, self.payment.business).open_checkout(request), request["key"])
            except Unanswered as error:
                report_refusal(self.runtime, self.payment.business, "open a checkout", error)
                # Stripe would answer that key with the same error for a day.
                self._fail(request["key"], None)
                raise
        return self.payment.checkout_url if self._is_open("link") else None

    def catch_up(self) -> None:
        """Do whatever the payment's state calls for at the provider, and act on the answer. Raises Unanswered."""
        is_overdue = self.payment.method == "card" and self.runtime.clock() >= self.payment.created + _CARD_HAS
        if self._is_open("card") and not self.payment.attempt:
            self._prepare_charge(is_overdue=is_overdue)
        if attempt := self.payment.attempt:
            gateway = gateway_for(self.runtime, self.payment.business)
            if self.payment.state != "open" or is_overdue or self.runtime.clock() >= self.payment.expires:
                self.hear(gateway.close(attempt), gateway.name)
            elif self._is_open("card"):
                self.hear(self._charge(gateway, attempt), gateway.name)
            else:
                self.hear(gateway.look_up(attempt), gateway.name)

    def tell_of_delay(self) -> None:
        self._turn(lambda turn: receiving.note_delay(turn, self.payment.id))

    def hear(self, news: Attempt, provider: str) -> None:
        """Only news of the stored attempt counts: anyone can put a payment's id on some other checkout."""
        id, charge = self.payment.id, news.charge
        if news.id != self.payment.attempt:
            return
        if charge:
            self._turn(lambda turn: receiving.receive(turn, id, charge, provider))
        elif news.state == "closed":
            self._fail("", news.id)

    def pay_for_practice(self, card_ending: str) -> None:
        assert self.runtime.is_practice
        id = self.payment.id
        self._turn(lambda turn: receiving.receive(turn, id, f"{id}-{card_ending}", PracticeGateway.name))

    def _prepare_charge(self, *, is_overdue: bool) -> None:
        request = self.payment.request
        if is_overdue:
            self._fail(request["key"], None)
            return
        self._settle_earlier()
        if self._is_open("card"):
            try:
                self._keep(gateway_for(self.runtime, self.payment.business).prepare_charge(request), request["key"])
            except Refusal as error:
                report_refusal(self.runtime, self.payment.business, "charge a saved card", error)
                self._fail(request["key"], None)

    def _charge(self, gateway: Gateway, attempt: str) -> Attempt:
        try:
            return gateway.charge(attempt)
        except Rejected as error:
            closed = gateway.close(attempt)
            if closed.state == "closed":
                report_refusal(self.runtime, self.payment.business, "charge a saved card", error)
            return closed

    def _settle_earlier(self) -> None:
        """The client may already have paid for this, under a link whose news has not come."""
        with self.runtime.database.read() as db:
            earlier = [each for each in payments.in_doubt(db, self.payment.contact) if each.id != self.payment.id]
        for each in earlier:
            Charging(self.runtime, self.tenant, each).catch_up()
        self._reload()

    def _is_open(self, method: str) -> bool:
        return (self.payment.state, self.payment.method) == ("open", method) and bool(self.payment.request)

    def _keep(self, made: Attempt, key: str) -> None:
        self._turn(lambda turn: receiving.note_attempt(turn, self.payment.id, key, made.id, made.url))

    def _fail(self, key: str, attempt: str | None) -> None:
        self._turn(lambda turn: receiving.note_failure(turn, self.payment.id, key, attempt))

    def _turn(self, work: Callable[[Turn], None]) -> None:
        self.runtime.turn_for(self.tenant, self.payment.contact, Act(work))
        self._reload()

    def _reload(self) -> None:
        with self.runtime.database.read() as db:
            self.payment = payments.get(db, self.payment.id) or self.payment


def hear_of_refund(
    runtime: Runtime, tenant: Tenant, refund: Refund, state: RefundState, reason: str = "the card would not take it"
) -> None:
    if state == "sent":
        runtime.turn_for(tenant, refund.contact, Act(lambda turn: refunds.note_sent(turn, refund.id)))
    elif state == "failed":
        runtime.turn_for(tenant, refund.contact, Act(lambda turn: refunds.note_failed(turn, refund.id, reason)))


def dashboard_refund_id(news: RefundNews) -> str:
    """Each event about it must name the same row."""
    return hashlib.sha256(news.id.encode()).hexdigest()[:24]


def hear_of_dashboard_refund(runtime: Runtime, tenant: Tenant, payment: Payment, news: RefundNews) -> None:
    id = dashboard_refund_id(news)

    def note(turn: Turn) -> None:
        refunding.note_made_elsewhere(turn, payment, id, news.amount)
        if news.state == "failed":
            refunds.note_failed(turn, id, "the card would not take it")

    runtime.turn_for(tenant, payment.contact, Act(note))


def ask_for_dashboard_refunds(runtime: Runtime, tenant: Tenant, payment: Payment) -> None:
    """Call it before staff return any of a payment, since an event can be late or lost. Raises Unanswered."""
    assert payment.charge
    for news in gateway_for(runtime, payment.business).refunds_of(payment.charge):
        if news.refund is None:
            hear_of_dashboard_refund(runtime, tenant, payment, news)


def hear_of_dispute(runtime: Runtime, tenant: Tenant, payment: Payment, news: DisputeNews) -> None:
    def note(turn: Turn) -> None:
        refunds.note_dispute(turn, payment, news.id, news.amount)

    runtime.turn_for(tenant, payment.contact, Act(note))
