"""The list is: 1. yoga, Thursday 6pm, Ana; 2. yoga, Friday 7am, Ben; 3. pilates, Saturday 10am, Ana."""

import pytest

from nlu import Option

PICKS = {
    1: ["one", "top one", "tmrw", "6", "earliest", "el primero"],
    2: ["2️⃣", "no. 2 pls", "secnod", "not 1, 2", "the friday one", "the one with ben", "anyone but ana", "a segunda"],
    3: ["last one", "10", "not yoga", "le troisième", "Samstag"],
    None: [
        "1 or 2",
        "4",
        "ana",
        "2 people",
        "one sec",
        "how much is 2",
        "who teaches the friday one",
        "maybe 2",
        "yes",
    ],
}


@pytest.mark.parametrize(("text", "choice"), [(text, choice) for choice, texts in PICKS.items() for text in texts])
def test_choice(understand, text, choice):
    meaning = understand(text, expect="choice")
    assert (meaning.choice, meaning.corrects) == (choice, False)


@pytest.mark.parametrize("text", ["monday", "2pm", "spin", "later", "1 on saturday"])
def test_a_description_that_fits_no_option_corrects(understand, text):
    meaning = understand(text, expect="choice")
    assert (meaning.choice, meaning.corrects) == (None, True)


def test_yes_picks_the_only_option(understand):
    assert understand("yes please", expect="choice", options=(Option(service="yoga"),)).choice == 1


@pytest.mark.parametrize(
    ("text", "choice"), [("a friend", 1), ("saw you on instagram", 2), ("Other", 3), ("not instagram", None)]
)
def test_choice_among_plain_labels(understand, text, choice):
    options = tuple(Option(label=label) for label in ("From a friend", "Instagram", "Other"))
    assert understand(text, expect="choice", options=options).choice == choice


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("it's ana lopez", "ana lopez"),
        ("Priya, thanks", "Priya"),
        ("my name is Jean-Luc O'Neil", "Jean-Luc O'Neil"),
        ("me llamo Lucía", "Lucía"),
        *((name, name) for name in ("May", "Ben", "Barry", "Rich Brown", "Ana María de la Cruz", "李明")),
        *(
            (text, None)
            for text in ("no", "thanks", "CANCEL", "START", "yoag", "tomorrow", "Ana?", "im excited", "R2D2")
        ),
    ],
)
def test_name(understand, text, name):
    assert understand(text, expect="name").name == name


@pytest.mark.parametrize(
    ("text", "number"),
    [("0", 0), ("twenty five", 25), ("about 35 lbs", 35), ("me and 2 friends", 3), ("3 or 4", None), ("9" * 50, None)],
)
def test_number(understand, text, number):
    assert understand(text, expect="number").number == number


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("none", None),
        ("French", None),
        ("5 Stop Street", None),
        ("he hates the dryer, please stop if he cries", None),
        ("a friend of mine at work told me about your schedule", None),
        ("I need to cancel my booking", "cancel"),
        ("skip", "skip"),
    ],
)
def test_a_free_answer_is_a_request_only_when_plainly_so(understand, text, intent):
    assert understand(text, expect="text").intent == intent
