from statistics import mean

import pytest

from bench.understanding import catalogue, misspellings, service_names, unrelated_words
from nlu import Match, Option, Term

SERVICES = (
    Term(id="yoga", names=("Yoga",), keywords=("flow",), exclude=("chair",)),
    Term(id="hot", names=("Hot Yoga",)),
    Term(id="little", names=("Little Stretchers",), keywords=("yoga",), audiences=("kids",)),
    Term(id="morning", names=("Morning Mobility",)),
    Term(id="swedish", names=("Swedish Massage",)),
    Term(id="thai", names=("Thai Massage",)),
    Term(id="spin", names=("Spin",)),
    Term(id="photo", names=("Photography",)),
    Term(id="cut", names=("Women's Cut",)),
    Term(id="both", names=("Cut & Color",)),
    Term(id="color", names=("Color",)),
    Term(id="works", names=("Wash, Trim and Dry",)),
    Term(id="stone", names=("Warm Stones (60 min)",)),
    Term(id="walk", names=("Pack Walk",)),
)
VARIANTS = (Term(id="small", names=("Small dog",)), Term(id="large", names=("Large dog",), keywords=("big",)))


@pytest.fixture(scope="module")
def salon(business):
    shared = (Term(id="morning", keywords=("flow", "cycling")),)
    return business(services=SERVICES, variants=VARIANTS, shared_keywords=shared)


@pytest.mark.parametrize(
    ("text", "matches"),
    [
        ("yoga", {"yoga": 1}),
        ("hot yoga", {"hot": 1}),
        ("hto yoga", {"hot": 0.93}),
        ("ho tyoga", {"hot": 1}),
        ("swedsh masage", {"swedish": 0.86}),
        ("fotografy", {"photo": 0.86}),
        ("womens cut", {"cut": 1}),
        ("CUT & COLOR", {"both": 1}),
        ("cut and color tomorrow", {"both": 1}),
        ("cut n colr", {"both": 0.93}),
        ("cut+color", {"both": 1}),
        ("cut color", {"both": 1}),
        ("wash, trim, and dry", {"works": 1}),
        ("wash trim & dry", {"works": 1}),
        ("warm stones", {"stone": 0.95}),
        ("a massage", {"swedish": 0.7, "thai": 0.7}),
        ("a walk", {"walk": 0.6}),
        ("kids yoga", {"little": 1}),
        ("something for kids", {"little": 0.7}),
        ("flow", {"yoga": 0.95}),  # Its own keyword beats the business's,
        ("cycling", {"morning": 0.9}),  # which beats the pack's.
        ("spinning", {"spin": 0.85}),
        ("chair yoga", {}),
        ("not yoga", {}),
        ("my spine aches", {}),
        ("I will walk over from the station after lunch", {}),
    ],
)
def test_services(salon, text, matches):
    assert salon(text).services == tuple(Match(*pair) for pair in matches.items())


def test_a_time_word_inside_a_name_is_no_time(salon):
    assert not salon("morning mobility").when


def test_what_is_ruled_out(understand):
    meaning = understand("anything but spin or barre, and not with ben")
    assert (meaning.services, meaning.excluded_services, meaning.excluded_staff) == ((), ("spin", "barre"), ("Ben",))


def test_staff_and_place(understand):
    meaning = understand("yoga w/ okafor in the loft")
    assert (meaning.staff, meaning.place) == ("Ben", "loft")


def test_a_guest_is_not_the_teacher_of_that_name(understand):
    meaning = understand("yoga for me and Ben")
    assert (meaning.staff, meaning.attendees) == (None, ("Ben",))


@pytest.mark.parametrize(("text", "choice"), [("small", 1), ("he's big", 2), ("dog", None)])
def test_choice_of_variant(salon, text, choice):
    options = tuple(Option(variant=variant.id) for variant in VARIANTS)
    assert salon(text, expect="choice", options=options).choice == choice


def test_a_common_word_from_another_name_does_not_undo_a_yes(salon):
    assert salon("yes I'll walk", expect="yes_no").answer == "yes"


def test_misspellings_of_a_large_catalogue(business):
    names = service_names()
    understand = business(services=catalogue(names).services, staff=(), places=(), topics=())

    def found(text):
        return [match.id for match in understand(text).services]

    results = [(name, found(typed)) for edits in (1, 2) for name, typed in misspellings(names, edits)]
    assert mean(ids[:1] == [name] for name, ids in results) >= 0.92
    assert mean(name in ids[:3] for name, ids in results) >= 0.98
    assert mean(not found(word) for word in unrelated_words(names)) >= 0.98
