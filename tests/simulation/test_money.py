import os
from collections import Counter
from random import Random

import pytest

from bot.channels.stripe.client import StripeGateway
from bot.features.payments import wallet
from bot.features.payments.remainders import Remainder
from tests.simulation.money import NEVER_BELOW_ZERO, REFUNDED_ONCE, SEAT_OR_MONEY
from tests.simulation.money_stories import make_story
from tests.simulation.playing import account_of, broken_rule, cut_down, play, seeds_from
from tests.simulation.rules import Broken
from tests.support.databases import on_postgresql
from tests.support.stripe import MISHAPS, StripeStandIn

STORIES = int(os.environ.get("TEXTDESK_SIMULATION_STORIES", "8"))

MUST_BE_MET = (
    "seat paid for",
    "payment.requested method=card",
    "payment.declined",
    "payment.abandoned reason=lapsed",
    "payment.abandoned reason=dropped",
    "refund.started reason=too late",
    "refund.started reason=cancelled",
    "refund.started reason=called off",
    "refund.started reason=by staff",
    "staff refund refused",
    "fee.kept reason=cancelled",
    "fee.kept reason=no-show",
    "fee.waived by=staff",
    "fee.waived by=waitlist",
    "pass.granted by=purchase",
    "pass.spent",
    "pass.credited",
    "booking.moved flow=booking",
    "crash before a commit",
    "crash after a commit",
    *(f"stripe: {mishap}" for mishap in MISHAPS),
)


@pytest.fixture(scope="module")
def stripe():
    with StripeStandIn() as stand_in:
        yield stand_in


def simulate(database, stripe, seeds):
    met = Counter()
    for story in (make_story(Random(seed), stripe=stripe) for seed in seeds):
        try:
            met += play(database, story)
        except Broken as broken:
            broken.add_note(account_of(database, cut_down(database, story, broken.rule)))
            raise
    return met


@pytest.mark.slow
def test_no_rule_breaks_when_the_studio_takes_money(database, stripe):
    met = simulate(database, stripe, range(STORIES))
    print(*(f"{met[what]:8} {what}" for what in ("stories", "steps", "payment.received", *MUST_BE_MET)), sep="\n")
    assert [what for what in MUST_BE_MET if not met[what]] == []


@on_postgresql
def test_no_rule_about_money_breaks_on_postgresql(database, stripe):
    assert simulate(database, stripe, range(max(1, STORIES // 10)))["payment.received"]


@pytest.mark.parametrize(
    ("owner", "guard", "stand_in", "rule", "likeliest"),
    [
        (StripeGateway, "refund", lambda *_: "sent", SEAT_OR_MONEY, 0),
        (wallet, "change_balance", lambda *_, **__: None, NEVER_BELOW_ZERO, 3),
        (Remainder, "ahead", 0, REFUNDED_ONCE, 9),
    ],
    ids=["no refund is sent", "no credit is taken", "a cancellation overlooks a refund"],
)
def test_a_missing_guard_is_noticed(database, stripe, monkeypatch, owner, guard, stand_in, rule, likeliest):
    monkeypatch.setattr(owner, guard, stand_in)
    stories = (make_story(Random(seed), scenes=12, stripe=stripe) for seed in seeds_from(likeliest, 30))
    assert any(broken_rule(database, story) == rule for story in stories)
