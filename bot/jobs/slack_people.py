"""What Slack knows about its users, kept with their contacts."""

from functools import cache
from zoneinfo import available_timezones

from bot.channels.slack_payloads import Person
from bot.engine.desk import Desk
from bot.jobs.office import Office
from bot.messaging.thread import Thread
from nlu import base_of
from storage.database import Connection

_known_zones = cache(available_timezones)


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
