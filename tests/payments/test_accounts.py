"""Stripe accounts that differ: in their currency, their settings and their key's permissions."""

import re

import pytest

from tests.payments.test_stripe import ASKS, BY_CARD, with_a_card
from tests.support.shop import STUDIO
from tests.support.stripe import SECRET_KEY


def test_an_account_with_managed_payments_takes_a_payment(shop, stripe):
    stripe.has_managed_payments = True
    shop.play(ASKS)
    shop.pay("ana")
    assert (len(shop.bookings("ana")), stripe.charges) == (1, [900])


def priced_in(open_shop, currency, price):
    settings = (STUDIO / "business.yaml").read_text().replace("USD", currency)
    return open_shop({"business.yaml": re.sub(r"price: [\d.]+", f"price: {price}", settings)})


@pytest.mark.parametrize(
    ("currency", "price", "at_stripe"),
    [
        ("HUF", 5000, 250_000),
        ("COP", 40_000, 2_000_000),
        ("IDR", 150_000, 7_500_000),
        ("ISK", 3000, 150_000),
        ("JPY", 3000, 1500),
        ("MXN", 20, 1000),
        ("GBP", 0.6, 30),
    ],
)
def test_a_deposit_is_charged_and_refunded_in_stripes_units(open_shop, stripe, currency, price, at_stripe):
    shop = priced_in(open_shop, currency, price)
    shop.play("ana> yoga friday\nana> y")
    shop.pay("ana", save_card="on")
    shop.play("ana> skip\nana> cancel my class\nana> y\nana> yoga friday\nana> y\nana< You're booked")
    assert (stripe.charges, stripe.refunded) == ([at_stripe] * 2, [at_stripe])


@pytest.mark.parametrize(("currency", "price"), [("MXN", 19), ("CZK", 29), ("SEK", 5), ("HUF", 348)])
def test_less_than_the_currencys_least_charge_is_left_for_the_door(open_shop, stripe, currency, price):
    priced_in(open_shop, currency, price).play("ana> yoga friday\nana> y\nana< You're booked")
    assert stripe.calls == []


def test_a_refused_checkout_reaches_staff_and_the_log_with_its_cause(open_shop, caplog):
    shop = priced_in(open_shop, "IDR", 4_000_000)
    shop.play("ana> yoga friday\nana> y")
    assert [shop.web.post(shop.pay_link("ana")).status_code for _ in range(2)] == [503, 503]
    cause = "over eight digits (code amount_too_large, parameter line_items, request req_2)"
    [problem] = shop.problems()
    assert cause in problem and cause in caplog.text


def test_a_key_that_may_not_charge_gives_a_link_at_once(shop, stripe):
    with_a_card(shop)
    stripe.forbidden = {"POST payment_intents"}
    shop.play(f"{BY_CARD}\nana> y\nana< Pay $10 here")
    [problem] = shop.problems()
    assert "refused to charge a saved card: the key lacks a permission" in problem


def test_a_refund_that_the_key_may_not_make_reaches_staff_and_goes_once_the_key_is_mended(shop, stripe, caplog):
    shop.play(ASKS)
    shop.pay("ana")
    stripe.forbidden = {"POST refunds"}
    shop.play("ana> cancel my spin\nana> y")
    [problem] = shop.problems()
    assert "refused to send a refund" in problem and "POST refunds" in problem
    assert SECRET_KEY not in problem + caplog.text

    stripe.forbidden = set()
    shop.play("wait 1 minute\nexpect ana refund.sent")
    assert stripe.refunded == [900]
