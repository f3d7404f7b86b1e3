"""The owner's own words, by which a request is labelled. Nothing else that a client typed is ever kept."""

import re
from collections.abc import Sequence

from bot.engine.tenant import Tenant
from nlu import fold

_SERVICE_REASON = re.compile(r"service (.+?): '(.*)'")


def booking_words(tenant: Tenant) -> list[str]:
    """Gives the words that are each a whole request by themselves."""
    business = tenant.business
    names = (name for each in business.services.values() for name in (*each.name.texts.values(), *each.keywords))
    return list(dict.fromkeys(word.lower() for word in (*names, *business.keywords)))


class Keywords:
    def __init__(self, tenant: Tenant) -> None:
        self._of_flows = tenant.dialogue.by_keyword
        # Of two alike, the first stands.
        self._written = {fold(word): word for word in reversed(booking_words(tenant))}

    def of_service(self, reasons: Sequence[str]) -> str | None:
        """A misspelling, or a word that only the language pack knows, counts under the service's own name."""
        found = next(filter(None, map(_SERVICE_REASON.match, reasons)), None)
        return self._written.get(fold(found[2]), found[1]) if found else None

    def of_flow(self, text: str) -> str | None:
        return folded if (folded := fold(text)) in self._of_flows else None
