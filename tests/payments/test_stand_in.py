"""The other tests are worth only as much as the stand-in is strict."""

import time

import pytest
from stripe import IdempotencyError, InvalidRequestError

from bot.channels.stripe.client import client_for
from tests.support.stripe import SECRET_KEY, StripeStandIn

CHECKOUT = {"mode": "payment", "success_url": "https://texts.example"}


def costing(amount, currency="usd", **more):
    price = {"unit_amount": amount, "currency": currency, "product_data": {"name": "Yoga"}}
    return CHECKOUT | {"line_items": [{"quantity": 1, "price_data": price | more}]}


@pytest.fixture
def api(stripe):
    stripe.reset()
    yield client_for(SECRET_KEY, stripe.url).v1
    stripe.malformed.clear()


@pytest.mark.parametrize(
    ("parameters", "at_fault"),
    [
        (costing(900) | {"payment_method_types": ["card"]}, "payment_method_types"),
        (costing(900, colour="red"), "line_items[0][price_data][colour]"),
        (costing(900, product_data={"description": "Yoga"}), "line_items[0][price_data][product_data][name]"),
        (costing(9.5), "line_items[0][price_data][unit_amount]"),
        (costing(900) | {"locale": "xx"}, "locale"),
        (costing(900) | {"managed_payments": {"enabled": "no"}}, "managed_payments[enabled]"),
        (costing(999, "mxn"), "line_items"),
        (costing(900) | {"expires_at": int(time.time()) + 60}, "expires_at"),
        (costing(900) | {"expires_at": int(time.time()) + 48 * 3600}, "expires_at"),
    ],
)
def test_a_checkout_is_refused_for(api, parameters, at_fault):
    with pytest.raises(InvalidRequestError) as refused:
        api.checkout.sessions.create(parameters)
    assert refused.value.param == at_fault


def test_a_key_stands_for_one_request(api):
    def create(amount):
        return api.checkout.sessions.create(costing(amount), {"idempotency_key": "one"})

    assert create(900).id == create(900).id
    with pytest.raises(IdempotencyError):
        create(901)


def test_no_more_goes_back_than_was_paid(api, stripe):
    stripe.pay(api.checkout.sessions.create(costing(900)).url)
    [paid] = stripe.all("payment_intent")
    api.refunds.create({"payment_intent": paid["id"], "amount": 500})
    with pytest.raises(InvalidRequestError, match="amount_too_large"):
        api.refunds.create({"payment_intent": paid["id"], "amount": 500})


def test_a_malformed_request_fails_the_tests_though_its_refusal_is_caught():
    fails = pytest.raises(AssertionError, match="parameter_unknown colour")
    with fails, StripeStandIn() as stand_in, pytest.raises(InvalidRequestError):
        client_for(SECRET_KEY, stand_in.url).v1.refunds.list({"colour": "red"})
