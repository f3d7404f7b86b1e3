"""What Slack knows about its users, kept with their contacts."""

import logging
from datetime import datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING
from zoneinfo import available_timezones

from bot.business import addresses
from bot.business.addresses import SLACK
from bot.channels.channel import Undelivered
from bot.channels.slack_payloads import Person
from bot.engine.desk import Desk
from bot.messaging.thread import Thread
from bot.office.office import Office
from nlu import base_of
from storage import contacts
from storage.database import Connection

if TYPE_CHECKING:
    from bot.channels.slack import SlackChannel

log = logging.getLogger(__name__)

_KNOWN_FOR = timedelta(hours=6)

_known_zones = cache(available_timezones)


def slack_for(office: Office, desk: Desk) -> "SlackChannel":
    from bot.channels.slack import SlackChannel  # Only those who use Slack wait for its SDK to load.

    return SlackChannel(office.environment, desk.business.id)


def is_known(contact: contacts.Contact, now: datetime) -> bool:
    return now.timestamp() - contact.tally.get("looked_up", 0) < _KNOWN_FOR.total_seconds()


def name_of(office: Office, desk: Desk, member: str) -> str | None:
    """None for a bot or for nobody. While Slack cannot be asked, what was last known of them will do."""
    address = addresses.on(SLACK, member)
    with office.database.read() as db:
        contact = contacts.find(db, desk.business.id, address)
    if contact and is_known(contact, office.clock()):
        return contact.name or ""
    try:
        person = slack_for(office, desk).look_up(member)
    except Undelivered as failure:
        log.warning("A member could not be looked up: %s", failure.reason, extra={"business": desk.business.id})
        if failure.trouble == "unreachable":
            return None
        office.database.write(lambda db: Thread.at_address(db, desk.business, address, office.clock()))
        return (contact and contact.name) or ""
    if person.is_bot:
        return None
    note_person(office, desk, address, person)
    return person.name or ""


def note_person(office: Office, desk: Desk, address: str, person: Person) -> None:
    """What they have chosen in Textdesk itself stands."""

    def note(db: Connection) -> None:
        thread = Thread.at_address(db, desk.business, address, office.clock())
        contact, profile, languages = thread.contact, thread.contact.profile, desk.business.languages
        contact.tally["looked_up"] = thread.now.timestamp()
        if person.name:
            contact.name = person.name
            profile["personal"] = list(dict.fromkeys([*profile.get("personal", ()), person.name]))
        if person.zone in _known_zones() and not profile.get("chose_zone"):
            contact.zone = person.zone
        if person.locale and contact.language is None:
            alike = [tag for tag in languages if base_of(tag) == base_of(person.locale)]
            contact.language = person.locale if person.locale in languages else next(iter(alike), None)
        thread.save()

    office.database.write(note)
