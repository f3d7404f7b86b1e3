import pytest


def cases(by_language):
    return [(language, text) for language, texts in by_language.items() for text in texts]


YES = {
    "en": ["Y", "yesss", "k", "yup thats the one", "no worries, that works", "can't wait", "yes 6pm thursday", "👍🏿"],
    "es": ["Sii", "dale", "claro, sin problema", "sí, el jueves a las 6"],
    "fr": ["ouais", "ça me va très bien", "ok ça roule"],
    "pt": ["blz", "pode marcar sim", "tá ótimo"],
    "de": ["passt mir gut", "na klar", "ja, kein Problem"],
}
NO = {
    "en": ["N", "yeah no", "I'm good", "no can do", "don't book it", "that's too expensive", "nvm", "cancel that"],
    "es": ["no me viene bien", "claro que no"],
    "fr": ["bien sûr que non", "pas cette fois"],
    "pt": ["não vai dar", "melhor não"],
    "de": ["passt mir nicht", "nö"],
}
NEITHER = {
    "en": [
        "yes?",
        "ok let me check",
        "yes if it's free",
        "yes once I get paid",
        "ok how much is it",
        "y is it so dear",
        "good to know",
        "I have to work",
        "did I say yes",
        "thanks",
        "I don't know",
    ],
    "es": ["si hay sitio", "vale, si no llueve"],
    "fr": ["oui si c'est gratuit", "je sais pas"],
    "pt": ["pode ser que sim", "vou ver"],
    "de": ["ja wenn es kostenlos ist", "mal sehen"],
}


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [(*case, answer) for answer, texts in (("yes", YES), ("no", NO), (None, NEITHER)) for case in cases(texts)],
)
def test_answer_to_a_proposal(understand, language, text, answer):
    meaning = understand(text, language, "yes_no")
    assert (meaning.answer, meaning.corrects) == (answer, False)


@pytest.mark.parametrize(
    ("language", "text"),
    cases(
        {
            "en": ["yes but make it 7", "7 instead", "actually friday", "pilates?", "sure, with ben", "yes for 2"],
            "es": ["vale pero el viernes"],
            "fr": ["oui mais à 19h"],
            "pt": ["sim mas com o Ben"],
            "de": ["lieber Freitag"],
        }
    ),
)
def test_other_details_correct_the_proposal(understand, language, text):
    meaning = understand(text, language, "yes_no")
    assert (meaning.answer, meaning.corrects) == ("no", True)


def test_changing_the_proposal_is_not_moving_a_booking(understand):
    assert understand("change it to friday", expect="yes_no").intent is None
    assert understand("move my pilates to friday", expect="yes_no").intent == "reschedule"


@pytest.mark.parametrize(
    ("text", "answer", "asked"),
    [
        ("how much is pilates?", None, "price"),
        ("is there parking on friday?", None, "parking"),
        ("yes, and is there parking?", "yes", "parking"),
        ("yes! are you open sunday?", "yes", "hours"),
    ],
)
def test_a_side_question_corrects_nothing(understand, text, answer, asked):
    meaning = understand(text, expect="yes_no")
    question = meaning.questions[0] if answer else meaning
    assert (meaning.answer, meaning.corrects, question.topic or question.intent) == (answer, False, asked)


@pytest.mark.parametrize(
    ("text", "confirming", "answer"),
    [
        ("cancel it", "cancel", "yes"),
        ("yes cancel it", "cancel", "yes"),
        ("don't cancel it", "cancel", "no"),
        ("cancel it", "book", "no"),
        ("yes cancel it", "book", "no"),
    ],
)
def test_cancel_it_depends_on_the_question(understand, text, confirming, answer):
    assert understand(text, expect="yes_no", confirming=confirming).answer == answer


def test_a_bare_answer_counts_with_no_question_open(understand):
    assert [understand(text).answer for text in ("y", "no", "can't make it thursday")] == ["yes", "no", None]


@pytest.mark.parametrize("expect", [None, "yes_no", "choice"])
@pytest.mark.parametrize(
    ("language", "text"),
    cases(
        {
            "en": ["hang on, let me check", "ok give me 5", "great, I'll confirm tonight", "one sec"],
            "es": ["vale, lo consulto con mi marido"],
            "fr": ["bon je vous confirme ce soir"],
            "pt": ["blz depois confirmo"],
            "de": ["ok sag dir später Bescheid"],
        }
    ),
)
def test_playing_for_time_neither_answers_nor_asks(understand, language, text, expect):
    meaning = understand(text, language, expect)
    assert (meaning.stalls, meaning.answer, meaning.choice, meaning.corrects) == (True, None, None, False)


@pytest.mark.parametrize("text", ["hang on, make it 7", "hold on, you sent me the wrong thing", "wait?", "give me 2"])
def test_what_comes_with_a_hang_on_is_not_passed_over(understand, text):
    assert not understand(text, expect="choice").stalls


@pytest.mark.parametrize(
    ("text", "choice", "several"),
    [
        ("Its a big one", None, False),
        ("first, how much is it", None, False),
        ("one please", 1, False),
        ("number one", 1, False),
        ("the one w ben", 2, False),
        ("1 and 2", None, True),
        ("1 or 2", None, False),
    ],
)
def test_a_number_at_a_list_is_not_always_a_pick(understand, text, choice, several):
    meaning = understand(text, expect="choice")
    assert (meaning.choice, bool(meaning.also)) == (choice, several)
