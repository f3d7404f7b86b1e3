import pytest

CARRIER_WORDS = (
    "STOP,StopAll,unsubscribe,unsub,Cancel.,end,quit,revoke,optout,opt-out,Arrêt,alto,baja,parar,cancelar,stopp"
)


@pytest.mark.parametrize("language", ["en", "es", "fr", "pt", "de"])
def test_every_pack_knows_the_carriers_words(business, language):
    understand = business(languages=(language,))
    assert {word: understand(word, language).intent for word in CARRIER_WORDS.split(",")} == dict.fromkeys(
        CARRIER_WORDS.split(","), "opt_out"
    )


@pytest.mark.parametrize("expect", [None, "yes_no", "choice", "name", "text"])
@pytest.mark.parametrize(
    "text",
    [
        "Stop. Thanks",
        "pls quit texting me",
        "sotp",
        "not interested, stop",
        "lose my number",
        "cancel my class and stop texting me",
        "I'm driving, stop texting me",
        'Loved "yoga", but no more texts',
        "bórrenme de la lista",
        "dejen de escribirme",
        "arrêtez de m'envoyer des sms",
        "me tira da lista",
        "meldet mich bitte ab",
    ],
)
def test_a_plain_request_to_stop_opts_out_at_any_step(understand, text, expect):
    meaning = understand(text, expect=expect)
    assert (meaning.intent, meaning.answer, meaning.name) == ("opt_out", None, None)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "why am I still getting these"),
        ("es", "ya no soy clienta, bórrenme"),
        ("fr", "je ne suis plus cliente, merci de me retirer"),
        ("pt", "não sou mais aluna, pode me remover"),
        ("de", "Sie haben sich verwählt"),
    ],
)
def test_an_indirect_request_to_stop_opts_out(understand, language, text):
    assert understand(text, language).intent == "opt_out"


def test_a_polite_text_that_may_ask_to_stop_is_not_taken_for_thanks(understand):
    assert understand("thanks but that is enough").intent not in ("thanks", "acknowledge", "opt_out")


@pytest.mark.parametrize(
    ("language", "text", "intent"),
    [
        ("en", "sorry wrong person, that was for my mom", None),
        ("en", "Can I stop by at 5?", "book"),
        ("en", "cancel my class", "cancel"),
        ("en", "don't stop texting me", None),
        ("en", "why did the texts stop", None),
        ("en", "stop, I meant friday", "reschedule"),
        ("en", "take me off the waitlist", "leave_waitlist"),
        ("en", "unsubscribe me from the 6pm class", "cancel"),
        ("en", "stop sending reminders", "fewer_reminders"),
        ("es", "dame de baja de la clase del viernes", "cancel"),
        ("fr", "désinscrivez-moi du yoga de jeudi", "cancel"),
        ("pt", "me tira da lista de espera", "leave_waitlist"),
        ("de", "ich möchte mich vom Yoga abmelden", "cancel"),
    ],
)
def test_the_same_words_about_something_else_do_not(understand, language, text, intent):
    assert understand(text, language).intent == intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("START", "opt_in"),
        ("unstop", "opt_in"),
        ("start over", "start_over"),
        ("Ayuda", "help"),
        ("help me book", "book"),
    ],
)
def test_start_and_help_count_only_as_the_whole_message(understand, text, intent):
    assert understand(text).intent == intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Liked “Reply Y or N. STOP to opt out”", "reaction"),
        ("Emphasized “Yoga at 6. Reply STOP to", "reaction"),
        ('\u200b👍\u200b to "Reply Y"', "reaction"),
        ("Reaccionó con 😂 a “Hola”", "reaction"),
        ("A ri de « Bonjour »", "reaction"),
        ("Gostou de “Responda S”", "reaction"),
        ("Hat mit 👍 auf „Antworte J“ reagiert", "reaction"),
        ("Auto-reply: yes, I'm away until Monday", "auto_reply"),
        ("I'm driving - Sent from My Car", "auto_reply"),
        ("Respuesta automática: estoy de vacaciones", "auto_reply"),
    ],
)
def test_what_a_phone_sends_answers_nothing(understand, text, intent):
    meaning = understand(text, expect="yes_no")
    assert (meaning.intent, meaning.answer, meaning.switches_language) == (intent, None, False)


def test_quotation_marks_alone_make_no_tapback(understand):
    assert understand('pls gimme "vinyasa"').intent == "book"


def test_a_tapback_in_a_language_without_a_pack_is_no_opt_out(business):
    assert business(languages=("en",))("Le gustó “Reply STOP to opt out”").intent == "reaction"
