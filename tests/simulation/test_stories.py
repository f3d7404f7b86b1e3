import os
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.simulation.playing import account_of, cut_down, play
from tests.simulation.provider import MISHAPS
from tests.simulation.rules import Broken
from tests.simulation.stories import make_story
from tests.support.databases import on_postgresql

STORIES = int(os.environ.get("TEXTDESK_SIMULATION_STORIES", "20"))

MUST_BE_MET = (
    "booking.confirmed flow=booking",
    "booking.confirmed flow=waitlist_offer",
    "booking.cancelled by=client",
    "booking.cancelled by=business",
    "booking.moved flow=booking",
    "booking.moved by=business",
    "booking.staff_changed",
    "standing week booked",
    "hold.extended",
    "hold.released reason=expired",
    "waitlist.joined",
    "offer.made",
    "consent.revoked reason=text",
    "consent.granted reason=text",
    "handoff.opened",
    "message.sent flow=opt_out",
    "message.sent flow=help",
    "message.sent flow=marketing_consent",
    "message.sent flow=reminder",
    "message.sent flow=rescue",
    "message.sent flow=still_coming_question",
    "message.deferred reason=quiet hours",
    "message.deferred reason=another question is open",
    "message.withheld reason=opted out",
    "message.delivered",
    "message.undelivered",
    "message.failed",
    "reply in quiet hours",
    "notice in quiet hours",
    "clock change",
    "crash before a commit",
    "crash after a commit",
    "webhook retried",
    "webhook repeated",
    "webhook late",
    "provider: search",
    *(f"provider: {mishap}" for mishap in MISHAPS),
)


def simulate(database, stories):
    played, failures = [], []

    # Hypothesis would shrink only the seed, which makes a story no shorter.
    @settings(max_examples=stories, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(st.randoms(use_true_random=True))
    def no_rule_breaks(random):
        story = make_story(random)
        try:
            played.append(play(database, story))
        except Broken as broken:
            failures.append((story, broken.rule))
            raise

    try:
        no_rule_breaks()
    except Broken as broken:
        broken.add_note(account_of(database, cut_down(database, *failures[-1])))
        raise
    return sum(played, Counter())


@pytest.mark.slow
def test_no_rule_breaks_in_stories_that_reach_every_hard_case(database):
    met = simulate(database, STORIES)
    print(*(f"{met[what]:8} {what}" for what in ("stories", "steps", "message.received", *MUST_BE_MET)), sep="\n")
    assert [what for what in MUST_BE_MET if not met[what]] == []


@on_postgresql
def test_no_rule_breaks_on_postgresql(database):
    assert simulate(database, max(2, STORIES // 10))["booking.confirmed"]
