import os
from collections import Counter
from random import Random

import pytest

from bot.features.restore import restoring
from bot.messaging.transaction import ContactTransaction
from bot.runtime.sending import delivery
from bot.runtime.sending.delivery import Delivery
from tests.simulation.bad_week import NOTHING_REPEATED, TRIED_TO_THE_END, make_story
from tests.simulation.playing import account_of, broken_rule, cut_down, play, seeds_from
from tests.simulation.provider import FROZEN, OUTAGE
from tests.simulation.rules import Broken
from tests.support.databases import on_postgresql

STORIES = int(os.environ.get("TEXTDESK_SIMULATION_STORIES", "8"))

MUST_BE_MET = (
    "downtime",
    "message.sent flow=missed_text",
    f"provider: {OUTAGE}",
    "provider: log hidden",
    f"provider: {FROZEN}",
    "frozen between calls",
    "restore that lost messages",
    "booking.confirmed flow=booking",
    "crash before a commit",
    "crash after a commit",
)


def simulate(database, seeds):
    met = Counter()
    for story in (make_story(Random(seed)) for seed in seeds):
        try:
            met += play(database, story)
        except Broken as broken:
            broken.add_note(account_of(database, cut_down(database, story, broken.rule)))
            raise
    return met


@pytest.mark.slow
def test_no_rule_breaks_in_a_bad_week(database):
    met = simulate(database, range(STORIES))
    print(*(f"{met[what]:8} {what}" for what in ("stories", "steps", *MUST_BE_MET)), sep="\n")
    assert [what for what in MUST_BE_MET if not met[what]] == []


@on_postgresql
def test_nor_on_postgresql(database):
    assert simulate(database, range(max(2, STORIES // 10)))["restore that lost messages"]


@pytest.mark.parametrize(
    ("owner", "guard", "stand_in", "rule", "likeliest"),
    [
        (delivery, "fetch_missed_stops", lambda *_: None, "no text after STOP", 11),
        (Delivery, "_failed", Delivery._give_up, TRIED_TO_THE_END, 0),
        (ContactTransaction, "has_entry_from", lambda *_: False, "no message is recorded twice", 8),
        (restoring, "retrace", lambda *_: None, NOTHING_REPEATED, 22),
    ],
    ids=["downtime", "a long outage", "a frozen process", "a restore"],
)
def test_a_missing_guard_is_noticed(database, monkeypatch, owner, guard, stand_in, rule, likeliest):
    monkeypatch.setattr(owner, guard, stand_in)
    stories = (make_story(Random(seed), scenes=5) for seed in seeds_from(likeliest, 60))
    story = next(story for story in stories if broken_rule(database, story) == rule)
    monkeypatch.undo()
    assert broken_rule(database, story) is None
