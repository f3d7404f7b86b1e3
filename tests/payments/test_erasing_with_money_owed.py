"""Erasure stops, with nothing changed, while the business owes the person anything."""

import pytest

from bot.features.payments import refunding, staff_payments, wallet
from bot.runtime.staff_turns import in_turn
from storage import passes, payments
from tests.support.console import words_of


def do(shop, work):
    in_turn(shop.runtime, shop.tenant, shop.contact("ana").id, work)


def erase(shop):
    return words_of(shop.client("compliance").submit(erasure_page(shop), understood="yes"))


def erasure_page(shop):
    return f"/console/compliance/people/{shop.contact('ana').id}/erase"


def held(shop):
    with shop.runtime.database.read() as db:
        return passes.open_to(db, shop.contact("ana").id, shop.stage.now)[0]


@pytest.mark.parametrize(
    ("kind", "owed"), [("three", "3-class pass has 3 unused credits"), ("monthly", "membership is still running")]
)
def test_a_pass_stops_it_until_the_pass_is_ended(shop, kind, owed):
    shop.play("ana> meditation tomorrow\nana> y\nana> Ana Quill")
    do(shop, lambda turn: staff_payments.grant_pass(turn, kind, by="Sam"))

    page = shop.client("compliance").read(erasure_page(shop))
    assert owed in page and "refund it, or end it" in page and "Erase for good" not in page
    assert "Nothing was erased" in erase(shop)
    assert len(shop.bookings("ana")) == 1

    do(shop, lambda turn: staff_payments.end_pass(turn, held(shop).id, by="Sam"))
    assert "They are erased" in erase(shop)


def test_the_last_credit_counts_though_it_is_on_a_booking_ahead(shop):
    shop.play("ana> hi")
    do(shop, lambda turn: wallet.grant(turn, "three", by="Sam", credits=1))
    shop.play("ana> yoga friday\nana> y")
    assert held(shop).balance == 0

    said = erase(shop)
    assert "has 1 unused credit." in said and "upcoming bookings. Cancel those first" in said
    assert (len(shop.bookings("ana")), held(shop).balance) == (1, 0)
    shop.play("wait 3 days")
    assert "They are erased" in erase(shop)


def test_a_refund_stops_it_while_it_is_on_its_way_has_failed_or_is_on_account(shop, stripe):
    shop.play("ana> yoga friday\nana> y")
    shop.pay("ana")
    assert "erases nothing yet" in shop.client("compliance").read(erasure_page(shop))
    assert len(shop.bookings("ana")) == 1
    assert "Their bookings are cancelled, but nothing is erased" in erase(shop)
    shop.play("wait 1 minute")
    stripe.settle_refund(stripe.all("refund")[0], "failed")
    shop.post_events()
    assert "A refund of 10.00 USD" in erase(shop)

    with shop.runtime.database.read() as db:
        [failed] = payments.refunds_outstanding(db, shop.tenant.business.id)
    do(shop, lambda turn: refunding.make_good(turn, failed.id, "credit", by="Sam"))
    assert "They have 10.00 USD on account. Pay it back" in erase(shop)
    do(shop, lambda turn: staff_payments.adjust_balance(turn, held(shop).id, -1000, by="Sam"))
    assert "They are erased" in (report := erase(shop))
    assert "Bookings cancelled: 1. Refunds made for those: 1." in report


def test_a_pass_that_is_only_shared_with_them_does_not_stop_it(shop):
    shop.play("person ana is 212 555 0188\nben> hi")
    in_turn(
        shop.runtime,
        shop.tenant,
        shop.contact("ben").id,
        lambda turn: staff_payments.grant_pass(turn, "three", by="Sam"),
    )
    shop.play("ben> share my pass\nben> Ana\nben> 212 555 0188")
    assert held(shop).balance == 3

    assert "They are erased" in erase(shop)
