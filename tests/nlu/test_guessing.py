import pytest
from pydantic import ValidationError

from nlu import Pack
from nlu.language import Language

UNRULY_OPT_OUTS = [
    ("en", "I would like nothing further sent to this phone"),
    ("es", "que no me llegue ningún aviso más de ustedes"),
    ("fr", "je ne veux plus aucune alerte de votre part à l'avenir"),
    ("pt", "que não me chegue mais nenhum aviso de vocês"),
    ("de", "von euch möchte ich künftig keinerlei Hinweise"),
]


def is_guessed(meaning):
    return any(reason.startswith("like the examples of") for reason in meaning.reasons)


@pytest.mark.parametrize("expect", [None, "yes_no", "choice"])
@pytest.mark.parametrize(("language", "text"), UNRULY_OPT_OUTS)
def test_a_request_to_stop_that_no_rule_knows_is_obeyed_and_says_why(understand, language, text, expect):
    meaning = understand(text, language, expect)
    assert (meaning.intent, meaning.answer, is_guessed(meaning)) == ("opt_out", None, True)


@pytest.mark.parametrize(
    "context", [{"expect": "text"}, {"expect": "name"}, {"takes_any_text": True}, {"carrier_words": False}]
)
def test_nothing_is_guessed_of_a_free_answer_or_in_slack(understand, context):
    meaning = understand(UNRULY_OPT_OUTS[0][1], **context)
    assert (meaning.intent, is_guessed(meaning)) == (None, False)


def test_a_doubtful_guess_only_tells_staff(understand):
    meaning = understand("could there be nothing further sent to this phone?")
    assert (meaning.intent, meaning.may_opt_out, is_guessed(meaning)) == (None, True, True)


def test_no_example_of_something_else_is_guessed_to_opt_out(understand, packs):
    for language, layers in packs.items():
        for text in (
            text for layer in layers for texts in layer.examples.get("other", ()) for text in texts.split("\n")
        ):
            meaning = understand(text, language)
            assert not (meaning.intent == "opt_out" and is_guessed(meaning)), text


def test_another_request_is_guessed_only_with_no_question_open(understand):
    text = "awful traffic, the bus is crawling"
    assert (understand(text).intent, understand(text, expect="yes_no").intent) == ("running_late", None)


def test_a_guess_at_cancelling_only_shows_the_bookings(understand):
    text = "flu and a fever, my place is free"
    assert understand(text).intent == "my_bookings"
    assert understand(text, expect="yes_no", confirming="cancel").answer != "yes"


@pytest.mark.parametrize("text", ["Y", "yoga tomorrow at 6", "no thanks", "please cancel my class", "stop texting me"])
def test_a_text_that_the_rules_understand_needs_no_learning(understand, monkeypatch, text):
    monkeypatch.setattr(Language, "guesser", property(lambda _: pytest.fail("asked for a guess")))
    understand(text, expect="yes_no")


def test_a_language_learns_from_its_own_examples_and_works_with_none(business):
    examples = {"price": [f"quanto viene {what}" for what in "abcdefghij"], "other": ["che bello", "che tempo fa"] * 5}
    for layer, intent in ((Pack(examples=examples), "price"), (Pack(), None)):
        assert business({"it": [layer]}, languages=("it",))("quanto viene questo", "it").intent == intent


def test_examples_cannot_teach_a_booking():
    with pytest.raises(ValidationError, match="'book' is never guessed"):
        Pack(examples={"book": "sign me up"})
