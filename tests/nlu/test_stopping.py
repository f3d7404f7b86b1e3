"""A clear request to stop is obeyed, a doubtful one pauses, and a look-alike does neither."""

import pytest

from nlu import opening_of

OURS = "Still coming to Yoga Thu, Mar 11, 6:00 PM? Reply Y or N."
FREELY_WORDED = [
    ("en", "I would like nothing further sent to this phone"),
    ("es", "que no me llegue ningún aviso más de ustedes"),
    ("fr", "je ne veux plus aucune alerte de votre part à l'avenir"),
    ("pt", "que não me chegue mais nenhum aviso de vocês"),
    ("de", "von euch möchte ich künftig keinerlei Hinweise"),
]


@pytest.mark.parametrize("expect", [None, "yes_no", "choice", "name", "text"])
@pytest.mark.parametrize(("language", "text"), FREELY_WORDED)
def test_a_guess_pauses_and_never_unsubscribes(understand, language, text, expect):
    meaning = understand(text, language, expect)
    assert (meaning.may_opt_out, meaning.intent == "opt_out", meaning.answer == "yes") == (True, False, False)


@pytest.mark.parametrize("text", ["I want you to find someone else", "no, get another one please"])
def test_asking_for_another_option_pauses_nothing(understand, text):
    meaning = understand(text, expect="choice")
    assert (meaning.intent, meaning.may_opt_out) == ("more", False)


def test_nothing_is_guessed_in_slack(understand):
    assert not understand(FREELY_WORDED[0][1], carrier_words=False).may_opt_out


@pytest.mark.parametrize("expect", [None, "name"])
@pytest.mark.parametrize("text", ["STOP STOP STOP", "STOP - Dana", "Stop\n\nSent from my iPhone", "Stop Jenny Lee"])
def test_stop_counts_when_it_is_repeated_or_signed(understand, text, expect):
    assert understand(text, expect=expect).intent == "opt_out"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "oops wrong person sorry, see you Saturday"),
        ("en", "so many texts, one is plenty"),
        ("en", "I unsubscribed by accident, please keep texting me"),
        ("fr", "mauvais numéro de porte, je suis au 14"),
        ("de", "Habe die SMS aus Versehen abbestellt"),
    ],
)
def test_a_look_alike_unsubscribes_nobody(understand, language, text):
    assert understand(text, language).intent != "opt_out"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "please stop sending me so many texts, one is plenty"),
        ("es", "son demasiados mensajes, con uno basta"),
        ("de", "so viele Nachrichten, eine reicht"),
    ],
)
def test_one_is_plenty_asks_for_fewer(understand, language, text):
    meaning = understand(text, language)
    assert (meaning.intent, meaning.may_opt_out) == ("fewer_reminders", False)


def test_what_a_client_types_after_pasting_our_message_counts(understand):
    sent = [opening_of(OURS)]
    assert understand(f'"{OURS}" please stop texting me "thanks"', sent=sent).intent == "opt_out"
    assert understand(f'"{OURS}" yes', expect="yes_no", sent=sent).answer == "yes"


@pytest.mark.parametrize(
    "text", [f"A réagi avec 👍 à « {OURS} »", f"Gefällt mir: „{OURS}“", f"Ha messo mi piace a “{OURS[:30]}…”"]
)
def test_a_reaction_that_quotes_us_is_ignored_in_any_language(understand, text):
    meaning = understand(text, expect="yes_no", sent=[opening_of(OURS)])
    assert (meaning.intent, meaning.answer) == ("reaction", None)
