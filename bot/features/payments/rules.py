"""Which of the owner's `payment:` rules fit a client and a time."""

from collections.abc import Iterator
from datetime import timedelta

from bot.business.payments import NOTHING, Portion, Rule
from bot.business.settings import Business
from bot.engine.turn import Turn
from bot.features.booking.values import Occasion
from bot.messaging.hours import is_within
from storage import bookings


def is_new(turn: Turn) -> bool:
    missed = turn.contact.tally.get("no_shows", [])
    return not bookings.has_been(turn.db, turn.contact.id, turn.now, besides=missed)


def _fits(turn: Turn, rule: Rule, slot: Occasion) -> bool:
    if rule.starts_within and slot.when - turn.now >= rule.starts_within:
        return False
    if rule.hours and not is_within(turn.business.home, rule.hours, slot.when):
        return False
    return _fits_client(turn, rule)


def _fits_client(turn: Turn, rule: Rule) -> bool:
    if rule.clients == "past no-shows":
        return bool(turn.contact.tally.get("no_shows"))
    return rule.clients == "all" or is_new(turn) == (rule.clients == "new")


def _rules_for(business: Business, service: str) -> tuple[Rule, ...]:
    """The service's own rules come before the business's."""
    own = business.services[service].payment if service in business.services else ()
    return (*own, *business.payment)


def _fitting(turn: Turn, slot: Occasion) -> Iterator[Rule]:
    return (rule for rule in _rules_for(turn.business, slot.service) if _fits(turn, rule, slot))


def may_be_due(turn: Turn, service: str) -> Iterator[Portion]:
    """Each portion that this client could be asked for ahead, at one time or another."""
    for rule in _rules_for(turn.business, service):
        if rule.ahead and _fits_client(turn, rule):
            yield rule.ahead
            if not (rule.starts_within or rule.hours):
                return
    yield NOTHING


def due_ahead(turn: Turn, slot: Occasion) -> int:
    """For one seat, in minor units."""
    portion = next((rule.ahead for rule in _fitting(turn, slot) if rule.ahead), None)
    return portion.of(slot.price_each) if portion else 0


def hold_length(turn: Turn, slot: Occasion) -> timedelta:
    rules = _fitting(turn, slot) if turn.business.varies_holds else ()
    return next((rule.hold for rule in rules if rule.hold), turn.business.hold)
