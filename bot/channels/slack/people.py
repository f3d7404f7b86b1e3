"""What Slack knows about its users, kept with their contacts."""

import logging
from datetime import datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING
from zoneinfo import available_timezones

from bot.business import addresses
from bot.business.addresses import SLACK
from bot.channels.channel import Undelivered
from bot.channels.slack.payloads import Person
from bot.engine.tenant import Tenant
from bot.messaging.transaction import ContactTransaction
from bot.runtime.runtime import Runtime
from nlu import base_of
from storage import contacts
from storage.database import Connection

if TYPE_CHECKING:
    from bot.channels.slack.client import SlackChannel

log = logging.getLogger(__name__)

_KNOWN_FOR = timedelta(hours=6)

_known_zones = cache(available_timezones)


def slack_for(runtime: Runtime, tenant: Tenant) -> "SlackChannel":
    from bot.channels.slack.client import SlackChannel  # Only those who use Slack wait for its SDK to load.

    return SlackChannel(runtime.environment, tenant.business.id)


def is_known(contact: contacts.Contact, now: datetime) -> bool:
    return now.timestamp() - contact.tally.get("looked_up", 0) < _KNOWN_FOR.total_seconds()


def name_of(runtime: Runtime, tenant: Tenant, member: str) -> str | None:
    """Gives None for a bot or for nobody. While Slack cannot be asked, what was last known of them will do."""
    address = addresses.on(SLACK, member)
    with runtime.database.read() as db:
        contact = contacts.find(db, tenant.business.id, address)
    if contact and is_known(contact, runtime.clock()):
        return contact.name or ""
    try:
        person = slack_for(runtime, tenant).look_up(member)
    except Undelivered as failure:
        log.warning("A member could not be looked up: %s", failure.reason, extra={"business": tenant.business.id})
        if failure.trouble == "unreachable":
            return None
        runtime.database.write(lambda db: ContactTransaction.at_address(db, tenant.business, address, runtime.clock()))
        return (contact and contact.name) or ""
    if person.is_bot:
        return None
    note_person(runtime, tenant, address, person)
    return person.name or ""


def note_person(runtime: Runtime, tenant: Tenant, address: str, person: Person) -> None:
    """Stores what Slack says of a member, except where they have chosen otherwise in Textdesk itself."""

    def note(db: Connection) -> None:
        transaction = ContactTransaction.at_address(db, tenant.business, address, runtime.clock())
        contact, profile, languages = transaction.contact, transaction.contact.profile, tenant.business.languages
        contact.tally["looked_up"] = transaction.now.timestamp()
        if person.name:
            contact.name = person.name
            profile["personal"] = list(dict.fromkeys([*profile.get("personal", ()), person.name]))
        if person.zone in _known_zones() and not profile.get("chose_zone"):
            contact.zone = person.zone
        if person.locale and contact.language is None:
            alike = [tag for tag in languages if base_of(tag) == base_of(person.locale)]
            contact.language = person.locale if person.locale in languages else next(iter(alike), None)
        transaction.save()

    runtime.database.write(note)
