"""Playing a story to its end, and cutting down one that breaks a rule."""

import random
import secrets
import time
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from bot.channels.twilio import message_log
from storage import ledger
from tests.simulation import bad_week, money, rules, steps
from tests.simulation.studio import ZONE
from tests.simulation.world import World

_LONG_AFTER = timedelta(days=12)
_SECONDS_FOR_CUTTING = 30


def play(database, story):
    """Raises rules.Broken, or else counts what the story met with."""
    # Ids decide the order of ties, and retries have jitter: both must be the same when a story is played again.
    dice = random.Random(0)
    with (
        patch.multiple(secrets, token_hex=lambda size: dice.randbytes(size).hex(), randbits=dice.getrandbits),
        patch.object(random, "uniform", dice.uniform),
        patch.object(message_log, "_logs", lambda runtime, tenant: [(world.provider, tenant.business.phone)]),
    ):
        world = World(database, story.start, story.stripe)
        for step in story.steps:
            step.play(world)
            rules.check_seats(world)
            bad_week.end_fetching(world)
        world.deliver_stuck()
        bad_week.catch_up(world)
        world.met["clock change"] += world.now.astimezone(ZONE).utcoffset() != story.start.utcoffset()
        world.run_for(_LONG_AFTER)
        database.disarm()
        world.provider.mishaps.clear()
        if story.stripe:
            story.stripe.finish_failed_calls()
            world.run_for(timedelta(hours=2))
        steps.WaitsUntil("15:30").play(world)
    if story.stripe:
        world.met.update({f"stripe: {mishap}": times for mishap, times in story.stripe.met.items()})
        money.check_credits(world)
        money.check_money(world)
        money.check_refunds(world)
    bad_week.check_retries(world)
    rules.check_ledger(world)
    rules.check_nothing_is_left(world)
    return _what_was_met(world) + Counter(stories=1, steps=len(story.steps))


def _what_was_met(world):
    met = world.met + Counter({f"provider: {what}": times for what, times in world.provider.met.items()})
    for entry in rules.entries_of(world):
        met[entry["event"]] += 1
        met["standing week booked"] += entry["event"] == "booking.confirmed" and "flow" not in entry
        met.update(
            f"{entry['event']} {fact}={entry[fact]}"
            for fact in ("flow", "reason", "by", "resent", "method")
            if fact in entry
        )
    return met


def seeds_from(likeliest, count):
    """All of them, from one that is known to show a fault. If it stops doing so, the search only takes longer."""
    return [*range(likeliest, count), *range(likeliest)]


def broken_rule(database, story):
    try:
        play(database, story)
    except rules.Broken as broken:
        return broken.rule
    return None


def cut_down(database, story, rule):
    """Leave out ever smaller stretches, while the same rule still breaks."""
    stop_at, size = time.monotonic() + _SECONDS_FOR_CUTTING, len(story.steps)
    while size > 1:
        size = (size + 1) // 2
        for at in reversed(range(0, len(story.steps), size)):
            shorter = replace(story, steps=story.steps[:at] + story.steps[at + size :])
            if time.monotonic() < stop_at and broken_rule(database, shorter) == rule:
                story = shorter
    return story


def account_of(database, story):
    """The steps, and the ledger that they leave."""
    lines = [f"From {story.start}:", *(f"  {step}" for step in story.steps)]
    try:
        play(database, story)
    except rules.Broken as broken:
        lines.append(str(broken))
    with database.read() as db:
        for entry in ledger.read(db):
            facts = entry.facts | entry.personal
            shown = (repr(facts[name]) for name in ("kind", "flow", "reason", "text") if name in facts)
            lines.append(f"  {facts['at']} {entry.contact[:4]} {facts['event']} {' '.join(shown)}")
    return "\n".join(lines)
