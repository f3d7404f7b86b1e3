from datetime import date, time

import pytest
import yaml
from pydantic import ValidationError

from nlu import Pack, Understander, Vocabulary, fold


def pack(text):
    return Pack.model_validate(yaml.load(text, yaml.CBaseLoader))


ITALIAN = """
shorthand:
  domani: dmn
values:
  days_ahead: {1: domani}
  daypart: {evening: sera}
grammar:
  yes: sì | va bene
  date: <days_ahead> | <weekday>
  clock: alle <hour>
  part_of_day: di? <daypart>
intents:
  opt_out:
    phrases: non scrivetemi più
"""


def test_a_new_language_takes_only_data(business):
    understand = business({"it": [pack(ITALIAN)]}, languages=("en", "it"))
    meaning = understand("yoga venerdì alle 7 di sera")
    assert (meaning.language, meaning.intent) == ("it", "book")
    assert (meaning.when.dates, meaning.when.times) == ((date(2027, 3, 12),), (time(19),))
    assert understand("dmn", "it").when.dates == (date(2027, 3, 11),)
    assert understand("va bene", "it", "yes_no").answer == "yes"
    assert understand("non scrivetemi piu", "it").intent == "opt_out"


OWN_WORDS = """
shorthand:
  tomorrow: tmz2
grammar:
  yes: namaste
intents:
  gift_card:
    phrases: <want> buy ... (gift card|voucher) | can't find my voucher
    unless: don't <want>
"""


def test_own_words_and_intents_belong_to_one_business(business, understand):
    own = business({"en": [pack(OWN_WORDS)]})
    assert own("namaste", expect="yes_no").answer == "yes"
    assert own("tmz2").when.dates == (date(2027, 3, 11),)
    assert own("I'd like to buy a nice gift card").intent == own("cant find my voucher").intent == "gift_card"
    assert own("I don't want to buy a voucher").intent is None
    assert understand("namaste", expect="yes_no").answer is None
    assert understand("I'd like to buy a nice gift card").intent is None


def test_own_intents_cannot_take_the_carriers_words(business):
    assert business({"en": [pack("intents: {halt: {keywords: stop}}")]})("stop").intent == "opt_out"


def test_lists_in_two_files_that_contain_each_other_do_no_harm(business):
    layers = [pack("lists: {booking: <my> <my>?}"), pack("lists: {my: <booking> <booking>?}")]
    understand = business({"en": layers})
    assert understand("cancel " + "my " * 60 + "class").language == "en"
    assert understand("cancel my my class").intent == "cancel"


def test_every_shipped_language_has_every_intent_and_rule(packs):
    def names(language):
        intents = Understander(Vocabulary(languages=(language,)), {language: packs[language]}).intents
        return intents | {role for layer in packs[language] for role in layer.grammar}

    assert {language: names("en") - names(language) for language in packs} == {language: set() for language in packs}


@pytest.mark.parametrize(
    ("text", "where", "advice"),
    [
        ("intents: {a: {phrases: [fine, (b|c]}}", ("intents", "a", "phrases", 1), "never closed"),
        ("grammar: {yes: a | }", ("grammar", "yes", 0), "empty alternative"),
        ("grammar: {yes: gift*}", ("grammar", "yes", 0), "not a word"),
        ("grammar: {yes: ... b}", ("grammar", "yes", 0), "cannot come first"),
        (f"grammar: {{yes: {'(' * 999}a{')' * 999}}}", ("grammar", "yes", 0), "nested"),
        ("grammar: {yes: <bookng>}", ("grammar", "yes", 0), "did you mean <booking>?"),
        ("grammar: {yess: a}", ("grammar", "yess"), "did you mean yes?"),
        ("lists: {a: x <a>}", ("lists", "a"), "cannot contain itself"),
        ("lists: {hour: x}", ("lists", "hour"), "built in"),
        ("values: {weekday: {8: x}}", ("values", "weekday", "8"), "not a possible weekday"),
        ("intent: {}", ("intent",), "Extra inputs"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_reported_with_its_place(text, where, advice):
    with pytest.raises(ValidationError) as caught:
        pack(text)
    (error,) = caught.value.errors()
    assert error["loc"] == where
    assert advice in error["msg"]


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("  ¡Sí,   SEÑOR! ", "si senor"),
        ("Don’t", "dont"),
        ("ＳＴＯＰ 🙏", "stop"),
        ("e\u0301t\u200bé", "ete"),
        ("🎉!", "🎉"),
    ],
)
def test_fold(text, folded):
    assert fold(text) == folded
