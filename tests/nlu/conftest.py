from dataclasses import replace
from datetime import datetime, time

import pytest

from bench.understanding import LANGUAGES, shipped_packs
from nlu import Context, Option, Term, Understander, Vocabulary

WEDNESDAY = datetime(2027, 3, 10, 9, 30)
LISTED = (
    Option(service="yoga", start=datetime(2027, 3, 11, 18), staff="Ana"),
    Option(service="yoga", start=datetime(2027, 3, 12, 7), staff="Ben"),
    Option(service="pilates", start=datetime(2027, 3, 13, 10), staff="Ana"),
)
BOOKED = replace(LISTED[0], finish=datetime(2027, 3, 11, 19), is_booked=True)
HAS_A_BOOKING = {"bookings": lambda: (BOOKED,)}
REMINDED = HAS_A_BOOKING | {"expect": "yes_no", "options": (BOOKED,)}
SHOWN = {"yes_no": LISTED[:1], "choice": LISTED}
STUDIO = {
    "languages": LANGUAGES,
    "opens": time(6),
    "closes": time(21),
    "services": (
        Term(id="yoga", names=("Yoga",), keywords=("vinyasa",)),
        Term(id="pilates", names=("Pilates",), keywords=("reformer",)),
        Term(id="spin", names=("Spin",)),
        Term(id="barre", names=("Barre",)),
    ),
    "staff": (Term(id="Ana", names=("Ana",)), Term(id="Ben", names=("Ben Okafor",))),
    "places": (Term(id="loft", names=("The Loft",)),),
    "topics": (Term(id="parking", keywords=("parking", "park")),),
}


@pytest.fixture(scope="session")
def packs():
    return shipped_packs()


@pytest.fixture(scope="session")
def business(packs):
    """Makes a function that understands texts to the studio, with any of its vocabulary or packs replaced."""

    def make(own_packs=None, **changes):
        vocabulary = Vocabulary(**STUDIO | changes)
        own_packs = own_packs or {}
        layers = {tag: [*packs.get(tag[:2], ()), *own_packs.get(tag, ())] for tag in vocabulary.languages}
        understander = Understander(vocabulary, layers)

        def understand(text, language="en", expect=None, **context):
            context = {"now": WEDNESDAY, "options": SHOWN.get(expect, ())} | context
            return understander.understand(text, Context(language=language, expect=expect, **context))

        return understand

    return make


@pytest.fixture(scope="session")
def understand(business):
    return business()
