"""Stripe's webhook. An event is acknowledged only once it is committed, and repeating it changes nothing."""

import logging
from contextlib import suppress

from flask import Blueprint, Response, abort, request

from bot.channels.gateway import Attempt, DisputeNews, PaymentNews, RefundNews
from bot.features.payments import payment_problems
from bot.features.payments.charging import Charging, hear_of_dashboard_refund, hear_of_dispute, hear_of_refund
from bot.features.payments.gateways import WEBHOOK_SECRET
from bot.runtime.runtime import Runtime
from storage import payments
from storage.payments import Payment

log = logging.getLogger(__name__)


def stripe_webhook(runtime: Runtime) -> Blueprint:
    routes = Blueprint("stripe", __name__, url_prefix="/stripe")

    @routes.post("/events")
    def event() -> Response:
        from bot.channels.stripe.objects import read_event  # Only those who take payments wait for it to load.

        secrets = {id: runtime.environment.get(WEBHOOK_SECRET, id) for id in runtime.tenants}
        body, signature, signed = request.get_data(), request.headers.get("Stripe-Signature", ""), {}
        for secret in set(filter(None, secrets.values())):
            with suppress(ValueError):
                signed[secret] = read_event(body, signature, secret)
        if not signed:
            log.warning("Refused a Stripe event with a bad signature. Check %s.", WEBHOOK_SECRET)
            abort(400, "The signature is missing, wrong or old.")
        [(secret, news), *_] = signed.items()
        # One business's secret says nothing about another's payments.
        businesses = [id for id in secrets if secrets[id] == secret]
        if isinstance(news, PaymentNews):
            _take_payment(runtime, businesses, news)
        elif isinstance(news, DisputeNews):
            _take_dispute(runtime, businesses, news)
        elif news:
            _take_refund(runtime, businesses, news)
        return Response("ok\n", mimetype="text/plain")

    return routes


def _take_payment(runtime: Runtime, businesses: list[str], news: PaymentNews) -> None:
    with runtime.database.read() as db:
        payment = payments.get(db, news.payment)
    if payment is None:
        concerned = [news.business] if news.business in businesses else businesses
    elif payment.business in businesses:
        Charging(runtime, runtime.tenants[payment.business], payment).hear(news.attempt, "Stripe")
        concerned = [] if _accounts_for(payment, news.attempt) else [payment.business]
    else:
        return
    for business in concerned if news.attempt.charge else ():
        payment_problems.report_unknown_payment(runtime, runtime.tenants[business], news)


def _accounts_for(payment: Payment, news: Attempt) -> bool:
    """A checkout's charge may be heard of before the checkout is, and only the checkout's event ties the two."""
    is_a_charge = news.id == news.charge
    awaits_checkout = payment.method == "link" and payment.attempt is not None
    return news.id == payment.attempt or news.charge == payment.charge or (is_a_charge and awaits_checkout)


def _take_refund(runtime: Runtime, businesses: list[str], news: RefundNews) -> None:
    with runtime.database.read() as db:
        refund = payments.get_refund(db, news.refund) if news.refund else None
        payment = payments.get(db, refund.payment) if refund else payments.with_charge(db, news.charge)
    if payment and payment.business not in businesses:
        return
    if news.refund is None:
        if payment:
            hear_of_dashboard_refund(runtime, runtime.tenants[payment.business], payment, news)
    elif refund is None:
        for business in [payment.business] if payment else businesses:
            payment_problems.report_unknown_refund(runtime, runtime.tenants[business], news)
    elif payment and news.charge == payment.charge:
        hear_of_refund(runtime, runtime.tenants[payment.business], refund, news.state)


def _take_dispute(runtime: Runtime, businesses: list[str], news: DisputeNews) -> None:
    with runtime.database.read() as db:
        payment = payments.with_charge(db, news.charge)
    if payment and payment.business in businesses:
        hear_of_dispute(runtime, runtime.tenants[payment.business], payment, news)
