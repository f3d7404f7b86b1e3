"""Which contacts hear of other people, so that masking and erasure look for a name in their threads."""

from collections.abc import Sequence

from bot.business.addresses import BY_PHONE
from bot.business.settings import Business
from bot.features.records.consent_basis import Consent
from storage.contacts import Contact

_GUEST = "meetings"  # The scope of a guest's consent.


class Circle:
    def __init__(self, business: Business) -> None:
        self._staff = {*map(business.address_of, business.alerts), *business.people_by_address}

    def is_colleague(self, contact: Contact) -> bool:
        return contact.channel not in BY_PHONE or contact.address in self._staff

    def hears_of_anyone(self, contact: Contact, consents: Sequence[Consent]) -> bool:
        """Staff, teammates and their guests may be told of any other person."""
        return self.is_colleague(contact) or any(each.get("scope") == _GUEST for each in consents)


def has_friends(contact: Contact) -> bool:
    return "friends" in contact.profile


def are_friends(one: Contact, other: Contact) -> bool:
    return one.id in other.profile.get("friends", ()) or other.id in one.profile.get("friends", ())
