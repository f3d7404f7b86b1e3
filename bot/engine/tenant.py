"""A tenant: one business as it is published, with its settings, flows and understanding, ready to take turns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.engine.flow import Dialogue
from nlu import Understander
from storage.database import Connection


@dataclass(frozen=True, slots=True)
class BusinessFacts:
    """What a flow knows as `business`."""

    name: str
    phone: str
    contact: str
    address: str | None
    services: tuple[Phrase, ...]


def facts_of(business: Business) -> BusinessFacts:
    services = tuple(service.name for service in business.services.values())
    return BusinessFacts(business.name, business.phone, business.contact, business.address, services)


@dataclass
class Tenant:
    business: Business
    timetable: tuple[ClassTime, ...]
    understander: Understander
    version: int
    dialogue: Dialogue
    shipped_dialogue: Callable[[], Dialogue]
    load_dialogue: Callable[[Connection, int], Dialogue]
    public_url: str
    _earlier: dict[int, Dialogue] = field(default_factory=dict)

    def dialogue_of(self, db: Connection, version: int) -> Dialogue:
        if version == self.version:
            return self.dialogue
        if version not in self._earlier:
            self._earlier[version] = self.load_dialogue(db, version)
        return self._earlier[version]

    @cached_property
    def facts(self) -> BusinessFacts:
        return facts_of(self.business)
