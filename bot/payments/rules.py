"""Which of the owner's `payment:` rules fit a client and a time."""

from collections.abc import Iterator
from datetime import timedelta

from bot.booking.values import Occasion
from bot.business.payments import NOTHING, Portion, Rule
from bot.business.settings import Business
from bot.engine.conversation import Conversation
from bot.messaging.hours import is_within
from storage import bookings


def is_new(conversation: Conversation) -> bool:
    missed = conversation.contact.tally.get("no_shows", [])
    return not bookings.has_been(conversation.db, conversation.contact.id, conversation.now, besides=missed)


def _fits(conversation: Conversation, rule: Rule, slot: Occasion) -> bool:
    if rule.starts_within and slot.when - conversation.now >= rule.starts_within:
        return False
    if rule.hours and not is_within(conversation.business.home, rule.hours, slot.when):
        return False
    return _fits_client(conversation, rule)


def _fits_client(conversation: Conversation, rule: Rule) -> bool:
    if rule.clients == "past no-shows":
        return bool(conversation.contact.tally.get("no_shows"))
    return rule.clients == "all" or is_new(conversation) == (rule.clients == "new")


def _rules_for(business: Business, service: str) -> tuple[Rule, ...]:
    """The service's own rules come before the business's."""
    own = business.services[service].payment if service in business.services else ()
    return (*own, *business.payment)


def _fitting(conversation: Conversation, slot: Occasion) -> Iterator[Rule]:
    return (rule for rule in _rules_for(conversation.business, slot.service) if _fits(conversation, rule, slot))


def may_be_due(conversation: Conversation, service: str) -> Iterator[Portion]:
    """Each portion that this client could be asked for ahead, at one time or another."""
    for rule in _rules_for(conversation.business, service):
        if rule.ahead and _fits_client(conversation, rule):
            yield rule.ahead
            if not (rule.starts_within or rule.hours):
                return
    yield NOTHING


def due_ahead(conversation: Conversation, slot: Occasion) -> int:
    """For one seat, in minor units."""
    portion = next((rule.ahead for rule in _fitting(conversation, slot) if rule.ahead), None)
    return portion.of(slot.price_each) if portion else 0


def hold_length(conversation: Conversation, slot: Occasion) -> timedelta:
    rules = _fitting(conversation, slot) if conversation.business.varies_holds else ()
    return next((rule.hold for rule in rules if rule.hold), conversation.business.hold)
