"""A business that stops taking payments still honours what its clients have paid."""

import pytest

from bot.workspace import editing
from bot.workspace.publishing import Edit
from bot.workspace.versions import PublishingError
from tests.support.databases import on_each_database
from tests.support.workspaces import BUSINESS, PHONE, SCHEDULE

PAYING = "payment: 50% deposit\npasses:\n  three: {name: Three classes, credits: 3, lasts: 30 days}\n"


@pytest.fixture
def shop(open_shop, database):
    return open_shop({"business.yaml": BUSINESS + PAYING, "schedule.csv": SCHEDULE}, database=database)


def stop_asking(shop, settings=""):
    files = editing.latest(shop.runtime, PHONE)[1] | {"business.yaml": BUSINESS + settings}
    editing.publish(shop.runtime, PHONE, files, Edit())


@on_each_database
def test_a_paid_booking_keeps_its_refund_and_the_word_of_it(shop, stripe):
    shop.play("ana> spin thursday\nana> y")
    with pytest.raises(PublishingError, match="payments under way"):
        stop_asking(shop)
    shop.pay("ana")
    with pytest.raises(PublishingError, match=r"paid bookings.*extras: \[payments\]"):
        stop_asking(shop)

    stop_asking(shop, "extras: [payments]\n")
    shop.play("ben> spin thursday\nben> y\nexpect ben booking.confirmed\nana> cancel my class\nana> y\nwait 1 minute")
    assert stripe.refunded == [925] and "$9.25" in shop.sent("ana")[-1]
    stop_asking(shop)
    assert not shop.tenant.business.takes_money


def test_a_pass_still_covers_a_seat_until_it_expires(shop):
    shop.play("ana> hi\nstaff grant ana three")
    with pytest.raises(PublishingError, match="passes or credit"):
        stop_asking(shop)

    stop_asking(shop, "extras: [payments]\n")
    shop.play("ana> spin thursday\nana> y\nexpect ana pass.spent\nwait 32 days")
    stop_asking(shop)
    assert not shop.tenant.business.takes_money
