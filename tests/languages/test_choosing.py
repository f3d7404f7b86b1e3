"""Which language a client is answered in."""

import pytest

ALL = "languages: [en, es, fr, pt, de]\n"


def test_switching_asks_the_open_question_again_in_the_new_language(talk):
    chat = talk(ALL)
    chat.play("""
        ana> yoga tomorrow 6pm
        ana< Reply Y to book
        ana> español
        ana< escribiré en español ... Yoga con Ines, jue, 11 de mar ... Responde S para reservar
        ana> sí
        expect ana booking.confirmed service=yoga start=2027-03-11T18:00
        ana< Reserva confirmada
    """)
    assert len(chat.events("hold.placed")) == 1


def test_a_side_question_in_another_language_brings_the_open_question_with_it(talk):
    talk(ALL).play("""
        ana> yoga tomorrow 6pm
        ana> wo ist das Studio, wie ist die Adresse?
        ana< Du findest uns hier ... Antworte mit JA
    """)


def test_the_latest_clear_evidence_wins_and_later_messages_follow_it(talk):
    talk(ALL).play("""
        ana> je voudrais réserver le yoga vendredi à 18h
        ana< Réponds OUI
        ana> yes please, that works for me
        ana< You're booked
        ana> muchas gracias
        now 2027-03-11 18:05
        expect ana message.sent flow=still_coming_question language=es
        ana< ¿Confirmas que vienes a Yoga el vie, 12 de mar
    """)


@pytest.mark.parametrize("choice", ["français", "LANG FR", "in French please"])
def test_an_explicit_choice_sticks_until_the_next(talk, choice):
    talk(ALL).play(f"""
        ana> {choice}
        ana< je t'écris en français
        ana> can I book yoga tomorrow at 6pm please
        ana< Réponds OUI pour réserver
        ana> English
        ana< I'll write in English ... Reply Y to book
    """)


@pytest.mark.parametrize(
    ("language", "greeting"),
    [("en", "hello"), ("es", "hola"), ("fr", "bonjour"), ("pt", "bom dia"), ("de", "guten Tag")],
)
def test_words_that_belong_to_no_language_switch_nothing(talk, language, greeting):
    chat = talk(ALL)
    for text in (greeting, "yoga", "2", "ok", "María José Müller"):
        chat.play(f"ana> {text}")
    chat.play("expect ana booking.confirmed\nexpect ana name.saved")
    assert [entry["language"] for entry in chat.events("message.sent")] == [language] * 5


def test_a_language_with_no_pack_gets_the_first_and_the_ledger_names_it(talk):
    chat = talk("languages: [es, en]\n")
    chat.play("""
        ola> Dzień dobry, czy mogę zarezerwować zajęcia na jutro wieczorem?
        expect ola message.received language=pl
        expect ola message.sent language=es
        ola< no lo he entendido
    """)


def test_a_language_that_the_business_has_not_listed_is_not_spoken(talk):
    chat = talk("languages: [en, es]\n")
    chat.play("lena> Guten Tag, ich möchte gerne wissen, ob morgen noch etwas frei ist")
    assert [entry["language"] for entry in chat.events("message.sent")] == ["en"]
