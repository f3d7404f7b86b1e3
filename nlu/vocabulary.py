"""What a business calls things: the words that understanding adds to its language packs."""

from dataclasses import dataclass
from datetime import time


@dataclass(frozen=True, slots=True, kw_only=True)
class Term:
    """A service, variant, person, place or topic, and the words that name it."""

    id: str
    names: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    audiences: tuple[str, ...] = ()
    is_appointment: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Vocabulary:
    languages: tuple[str, ...]  # The first is the default. A tag may have a region, as in "pt-BR".
    locale: str = "en_US"  # Decides whether 3/4 is in March or April.
    opens: time = time.min
    closes: time = time.max
    services: tuple[Term, ...] = ()
    # The business's own words for services: each id is a service's. They yield to a service's own keywords.
    shared_keywords: tuple[Term, ...] = ()
    variants: tuple[Term, ...] = ()
    staff: tuple[Term, ...] = ()
    places: tuple[Term, ...] = ()
    topics: tuple[Term, ...] = ()
