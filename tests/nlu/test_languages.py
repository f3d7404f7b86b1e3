import subprocess
import sys
from datetime import datetime

import pytest

from nlu import Context, Understander, Vocabulary


@pytest.mark.parametrize(
    ("thread", "text", "language"),
    [
        ("en", "hola", "es"),
        ("en", "quiero yoga", "es"),
        ("es", "thanks", "en"),
        ("en", "Meine Nachbarin empfiehlt euer Studio", "de"),
        ("en", "Mes genoux craquent pendant les flexions", "fr"),
    ],
)
def test_clear_evidence_switches_the_thread(understand, thread, text, language):
    meaning = understand(text, thread)
    assert (meaning.language, meaning.switches_language) == (language, True)


@pytest.mark.parametrize("thread", ["en", "es", "de"])
@pytest.mark.parametrize("text", ["ok", "2", "yoga", "Y", "STOP", "Ana", "Giulia Rossi", "6pm", "👍"])
def test_these_switch_nothing(understand, thread, text):
    assert not understand(text, thread).switches_language


@pytest.mark.parametrize(
    ("text", "language"), [("español", "es"), ("LANG DE", "de"), ("in english please", "en"), ("lang pt-BR", "pt")]
)
def test_an_explicit_choice(understand, text, language):
    meaning = understand(text, "fr")
    assert (meaning.intent, meaning.language, meaning.switches_language) == ("set_language", language, True)


def test_choosing_a_language_that_is_not_offered(business):
    meaning = business(languages=("en", "es"))("LANG FR")
    assert (meaning.language, meaning.switches_language, meaning.foreign_language) == ("en", False, "fr")


def test_a_regional_tag_answers_to_its_language(business):
    assert business(languages=("en", "pt-BR"))("obrigado").language == "pt-BR"


@pytest.mark.parametrize(
    ("text", "foreign"), [("vorrei prenotare una lezione per domani", "it"), ("我想预约明天的瑜伽课", "zh")]
)
def test_a_language_without_a_pack_is_named(business, text, foreign):
    meaning = business(languages=("en",))(text)
    assert (meaning.language, meaning.switches_language, meaning.foreign_language) == ("en", False, foreign)


def test_a_business_may_offer_a_language_without_a_pack(business):
    meaning = business(languages=("en", "it"))("vorrei prenotare una lezione per domani")
    assert (meaning.language, meaning.switches_language) == ("it", True)


def test_a_pack_beyond_the_business_languages_is_understood_but_not_followed(packs):
    understander = Understander(Vocabulary(languages=("en",)), packs)
    meaning = understander.understand("dejen de escribirme", Context(now=datetime(2027, 3, 10), language="en"))
    assert (meaning.intent, meaning.language, meaning.foreign_language) == ("opt_out", "en", "es")


def test_an_everyday_text_loads_no_model():
    script = (
        "import sys; from bench.understanding import *;"
        "Understander(catalogue(['Yoga']), shipped_packs()).understand(*SHORT_TEXTS[2]);"
        "print({'fasttext', 'langdetect'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
