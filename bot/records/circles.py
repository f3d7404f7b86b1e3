"""Whose threads speak of other people, so that masking and erasure look there for a name."""

from collections.abc import Sequence

from bot.business import addresses
from bot.business.settings import Business
from bot.records.consent_basis import Consent
from storage.contacts import Contact

_GUEST = "meetings"  # The scope of a guest's consent.
_FRIENDS = "friends"  # In the profile of a client who held a seat for a friend, or came by one: who held it.


class Circle:
    def __init__(self, business: Business) -> None:
        written = [*(each.to for each in business.alerts), *(at for each in business.people.values() for at in each)]
        self._staff = {*(addresses.from_person(at, business.country) for at in written), *business.team.people.values()}

    def is_colleague(self, contact: Contact) -> bool:
        return contact.channel not in addresses.BY_PHONE or contact.address in self._staff

    def hears_of_anyone(self, contact: Contact, consents: Sequence[Consent]) -> bool:
        """Staff, teammates and their guests."""
        return self.is_colleague(contact) or any(each.get("scope") == _GUEST for each in consents)


def has_friends(contact: Contact) -> bool:
    return _FRIENDS in contact.profile


def are_friends(one: Contact, other: Contact) -> bool:
    return one.id in other.profile.get(_FRIENDS, ()) or other.id in one.profile.get(_FRIENDS, ())
