"""Stripe's webhook. An event is acknowledged only once it is committed, and repeating it changes nothing."""

import logging
from contextlib import suppress

from flask import Blueprint, Response, abort, request

from bot.jobs.outside.payments import hear_of_refund
from bot.office.charging import Charging
from bot.office.gateways import WEBHOOK_SECRET
from bot.office.office import Office
from storage import payments

log = logging.getLogger(__name__)


def stripe_webhook(office: Office) -> Blueprint:
    routes = Blueprint("stripe", __name__, url_prefix="/stripe")

    @routes.post("/events")
    def event() -> Response:
        from bot.channels import stripe  # Only those who take payments wait for it to load.

        secrets = {id: office.environment.get(WEBHOOK_SECRET, id) for id in office.desks}
        body, signature, signed = request.get_data(), request.headers.get("Stripe-Signature", ""), {}
        for secret in set(filter(None, secrets.values())):
            with suppress(ValueError):
                signed[secret] = stripe.read_event(body, signature, secret)
        if not signed:
            log.warning("Refused a Stripe event with a bad signature. Check %s.", WEBHOOK_SECRET)
            abort(400, "The signature is missing, wrong or old.")
        [(secret, news), *_] = signed.items()

        with office.database.read() as db:
            refund = payments.get_refund(db, news.refund) if isinstance(news, stripe.RefundNews) else None
            about = news.payment if isinstance(news, stripe.PaymentNews) else refund.payment if refund else None
            payment = payments.get(db, about) if about else None
        # One business's secret says nothing about another's payments.
        if payment and secrets.get(payment.business) == secret:
            desk = office.desks[payment.business]
            if isinstance(news, stripe.PaymentNews):
                Charging(office, desk, payment).hear(news.attempt, stripe.StripeGateway.name)
            elif news and refund and news.charge == payment.charge:
                hear_of_refund(office, desk, refund, news.state)
        return Response("ok\n", mimetype="text/plain")

    return routes
